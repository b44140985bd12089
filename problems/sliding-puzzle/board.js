// Draws the tiles in a replay: from a grid, a list, a string, or a number with four bits for each square.
"use strict";

defineBoard((seen, { board }) => {
  const height = board.length;
  const width = board[0].length;
  const count = height * width;
  const start = String(board.flat());

  /**
   * @param {any} value
   * @param {number} margin
   */
  function listed(value, margin = 0) {
    // An array may have room for the largest board.
    const rows = boardIn(value, height, width, margin) ?? rowsOfFlat(value?.slice?.(0, count), height, width);
    return rows && rows.flat().map((tile) => (typeof tile === "string" ? parseInt(tile, 16) : tile));
  }

  /**
   * @param {any} value
   * @param {number} base
   */
  function digitsOf(value, base) {
    if (typeof value !== "bigint" && !Number.isInteger(value)) return null;
    const digits = value.toString(base).padStart(count, "0");
    return digits.length === count ? listed(digits) : null;
  }

  /** @type {((value: any) => number[] | null)[]} */
  const readings = [listed, (value) => listed(value, 1), (value) => digitsOf(value, 16)?.reverse() ?? null,
    (value) => digitsOf(value, 16), (value) => digitsOf(value, 10)];
  const isBoard = (/** @type {number[] | null} */ tiles) =>
    tiles !== null && new Set(tiles).size === count && tiles.every((tile) => tile >= 0 && tile < count);
  // A number can be read in several ways. Only the one that gives the start, or a neighbour of it, is sure.
  const isNearStart = (/** @type {number[] | null} */ tiles) =>
    isBoard(tiles) && start.split(",").filter((tile, square) => Number(tile) !== tiles?.[square]).length <= 2;
  const tilesOf = readings.find((reading) => seen.some((value) => isNearStart(reading(value))));
  if (!tilesOf) return null;

  return (value) => {
    const tiles = tilesOf(value);
    if (!tiles || !isBoard(tiles)) return null;
    const rows = squares(height, width, (row, column) => {
      const tile = tiles[row * width + column];
      if (tile === 0) return { look: "blank" };
      return { text: String(tile), look: tile === row * width + column + 1 ? "good" : "dark" };
    });
    return { rows, caption: "The green tiles are at home." };
  };
});
