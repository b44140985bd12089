// Draws the grid in a replay. The clues are bold, and a symbol that breaks a rule is marked.
"use strict";

defineBoard((seen, input) => {
  /** @type {string[][]} */
  const clues = input.board;
  const size = clues.length;
  const box = Math.sqrt(size);

  /** @param {any} cell */
  function symbolOf(cell) {
    if (Number.isInteger(cell) && cell > 0) return cell.toString(size + 1).toUpperCase();
    return typeof cell === "string" && !".0".includes(cell) ? cell : "";
  }

  /**
   * @param {any} value
   * @param {number} margin
   */
  function symbolsOf(value, margin) {
    return boardIn(value, size, size, margin)?.map((row) => row.map(symbolOf)) ?? null;
  }

  /** @param {string[][] | null} symbols */
  function hasTheClues(symbols) {
    return symbols && clues.every((cells, row) => cells.every((clue, column) => clue === "." || clue === symbols[row][column]));
  }

  /**
   * @param {string[][]} symbols
   * @param {number} row
   * @param {number} column
   */
  function clashes(symbols, row, column) {
    const boxOf = (/** @type {number} */ r, /** @type {number} */ c) => Math.floor(r / box) * box + Math.floor(c / box);
    const sees = (/** @type {number} */ r, /** @type {number} */ c) =>
      (r !== row || c !== column) && (r === row || c === column || boxOf(r, c) === boxOf(row, column));
    return symbols.some((cells, r) => cells.some((symbol, c) => symbol === symbols[row][column] && sees(r, c)));
  }

  const margin = [0, 1].find((tried) => seen.some((value) => hasTheClues(symbolsOf(value, tried))));
  if (margin === undefined) return null;
  return (value) => {
    const symbols = symbolsOf(value, margin);
    if (!symbols) return null;
    const rows = squares(size, size, (row, column) => {
      const text = symbols[row][column];
      if (text === "") return {};
      if (clashes(symbols, row, column)) return { text, look: "clash" };
      return { text, look: clues[row][column] === text ? "given" : "path" };
    });
    return { rows, box };
  };
});
