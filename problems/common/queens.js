// The board of the queens katas. It reads a grid, a flat grid, a list of squares, or each row's column.
"use strict";

/** @typedef {{queensOf: (value: any, moment: Moment) => number[][] | null, caption: string}} QueensReading */

/** @param {any} cell */
function isQueen(cell) {
  return [1, true, "1", "Q", "q"].includes(cell);
}

/** @param {any} cell */
function isQueenOrEmpty(cell) {
  return isQueen(cell) || [0, false, undefined].includes(cell) || (typeof cell === "string" && cell.length === 1);
}

/** @param {any[][]} rows */
function queensIn(rows) {
  return rows.flatMap((cells, row) => [...(cells ?? [])].flatMap((cell, column) => (isQueen(cell) ? [[row, column]] : [])));
}

/**
 * @param {any[]} seen
 * @param {number} n
 * @returns {QueensReading | null}
 */
function queensAsGrid(seen, n) {
  const isGrid = isGridOfSize(seen, n, n);
  const gridOf = (/** @type {any} */ value) => {
    const rows = isGrid ? rowsOf(value, n, n) : rowsOfFlat(value, n, n);
    return rows?.every((row) => Array.isArray(row) && row.every(isQueenOrEmpty)) ? rows : null;
  };
  const grids = seen.map(gridOf).filter((rows) => rows !== null);
  if (grids.length === 0 || (!isGrid && n === 1)) return null;
  const all = grids.flatMap(queensIn);
  const from = grids[0].length > n && all.length > 0 && all.every(([row, column]) => row > 0 && column > 0) ? 1 : 0;
  const queensOf = (/** @type {any} */ value) => {
    const rows = gridOf(value);
    return rows && queensIn(rows).map(([row, column]) => [row - from, column - from]);
  };
  return { queensOf, caption: from === 1 ? "Its rows and columns count from 1." : "" };
}

/**
 * @param {any[]} seen
 * @param {number} n
 * @returns {QueensReading | null}
 */
function queensAsColumns(seen, n) {
  const isColumn = (/** @type {any} */ entry) => entry == null || (Number.isInteger(entry) && entry >= -1 && entry <= n);
  const lists = seen.filter(Array.isArray);
  if (lists.length === 0 || !lists.every((list) => list.every(isColumn))) return null;
  const highest = lists.reduce((most, list) => Math.max(most, ...list.map((entry) => entry ?? -1)), -1);
  const hasFixedLength = lists.every((list) => list.length === lists[0].length);
  const changesAt = (/** @type {number} */ index) => lists.some((list) => list[index] !== lists[0][index]);
  // Flags and counts for the columns or the diagonals are lists of small numbers too.
  if (highest < Math.min(n - 1, 2) || (hasFixedLength && lists[0].length < n)) return null;
  if (lists.some((list) => list.some((_, index) => index > n && changesAt(index)))) return null;

  const firstRow = hasFixedLength && lists[0].length > n && !changesAt(0) && changesAt(1) ? 1 : 0;
  const firstColumn = firstRow === 1 || highest === n ? 1 : 0;
  const isPlaced = (/** @type {any} */ entry) => entry != null && entry >= firstColumn;
  const isEverCleared = lists.some((list, i) => i > 0 && lists[i - 1].some((old, row) => isPlaced(old) && !isPlaced(list[row])));
  const keepsOldQueens = hasFixedLength && !isEverCleared;

  /** @type {QueensReading["queensOf"]} */
  const queensOf = (value, { depth, atEntry }) => {
    if (!Array.isArray(value)) return null;
    const entries = value.slice(firstRow, firstRow + n);
    const filled = keepsOldQueens ? filledEntries(entries, atEntry?.slice?.(firstRow), depth) : n;
    return entries.slice(0, filled).flatMap((entry, row) => (isPlaced(entry) ? [[row, entry - firstColumn]] : []));
  };
  const caption = `Entry i is the column, from ${firstColumn}, of the queen in row i.`;
  return { queensOf, caption: keepsOldQueens ? `${caption} Rows that the search has not reached are left empty.` : caption };
}

/**
 * @param {any[]} seen
 * @param {number} n
 * @param {string[]} given The rows of a board that has blocked squares.
 * @returns {Drawer | null}
 */
function readQueens(seen, n, given = []) {
  const largest = 32;
  if (n > largest) return null;
  /** @type {QueensReading | null} */
  const asPlaces = holdsPlaces(seen, n, n) ? { queensOf: placesOf, caption: "" } : null;
  const reading = queensAsGrid(seen, n) ?? queensAsColumns(seen, n) ?? asPlaces;
  if (!reading) return null;
  return (value, moment) => {
    const queens = reading.queensOf(value, moment);
    if (!queens) return null;
    const rows = squares(n, n, (row, column) => {
      const isBlocked = given[row]?.[column] === "*";
      const others = queens.filter(([r, c]) => r !== row || c !== column);
      if (others.length === queens.length) return { look: isBlocked ? "wall" : "" };
      const isAttacked = others.some(([r, c]) => r === row || c === column || Math.abs(r - row) === Math.abs(c - column));
      return { text: "♛", look: isAttacked || isBlocked ? "clash" : "" };
    });
    return { rows, isChessboard: true, caption: reading.caption };
  };
}
