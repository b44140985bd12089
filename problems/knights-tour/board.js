// Draws the tour in a replay: from a grid of move numbers, or from a list of squares.
"use strict";

defineBoard((seen, { m, n, r, c }) => {
  /** @param {(row: number, column: number) => number | undefined} numberAt */
  function drawTour(numberAt) {
    const numbers = squares(m, n, (row, column) => ({ text: String(numberAt(row, column) ?? "") }));
    const last = Math.max(...numbers.flat().map(({ text }) => (text ? Number(text) : -1)));
    const lookOf = (/** @type {string} */ text) => (text === String(last) ? "good" : "path");
    const rows = numbers.map((cells) => cells.map(({ text }) => (text ? { text, look: lookOf(text) } : {})));
    return { rows, isChessboard: true, caption: "The highest number is green." };
  }

  const margin = marginOf(seen, [r, c], m, n);
  const gridOf = (/** @type {any} */ value) => boardIn(value, m, n, margin);
  const grids = seen.map(gridOf).filter((rows) => rows !== null);
  const cells = grids.flat(2);
  if (grids.length > 0 && cells.every((cell) => cell == null || Number.isInteger(cell))) {
    const hasOtherMark = cells.some((cell) => cell === null || cell < 0);
    const isVisited = (/** @type {any} */ cell) => cell != null && cell >= (hasOtherMark ? 0 : 1);
    // A table of each square's ways on has numbers too, but they repeat. So do those of a board whose rows
    // are all one list, and that mistake is worth seeing.
    const hasRepeats = (/** @type {any[][]} */ rows) => {
      const isOneList = rows.every((row) => String(row) === String(rows[0]));
      const numbers = (isOneList ? rows[0] : rows.flat()).filter((cell) => cell > 0);
      return new Set(numbers).size < numbers.length;
    };
    if (grids.filter(hasRepeats).length > grids.length / 2) return null;
    return (value) => {
      const rows = gridOf(value);
      return rows ? drawTour((row, column) => (isVisited(rows[row][column]) ? rows[row][column] : undefined)) : null;
    };
  }
  if (!holdsPlaces(seen, m, n) || !seen.some(Array.isArray)) return null;
  return (value) => {
    const places = placesOf(value);
    if (!places) return null;
    const numbers = new Map(places.map((place, number) => [String(place), number]));
    return drawTour((row, column) => numbers.get(String([row, column])));
  };
});
