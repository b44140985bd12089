// The board of the queens katas. It reads a grid, a flat grid, a list of squares, or what queens_columns.js reads.
"use strict";

/**
 * A search that goes column by column has the same values as one that goes row by row. A reading that cannot
 * tell them apart has a second caption, for the other way.
 * @typedef {object} QueensReading
 * @property {(value: any, moment: Moment) => number[][] | null} queensOf
 * @property {string} caption
 * @property {string} [captionByColumns]
 */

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
  // An array of columns may have n * n entries by chance. Then some of its values are no grid.
  const isFlat = n > 1 && grids.length === seen.filter((value) => rowsOfFlat(value, n, n)).length;
  if (grids.length === 0 || !(isGrid || isFlat)) return null;
  const all = grids.flatMap(queensIn);
  const from = grids[0].length > n && all.length > 0 && all.every(([row, column]) => row > 0 && column > 0) ? 1 : 0;
  const queensOf = (/** @type {any} */ value) => {
    const rows = gridOf(value);
    return rows && queensIn(rows).map(([row, column]) => [row - from, column - from]);
  };
  return { queensOf, caption: from === 1 ? "Its rows and columns count from 1." : "" };
}

/**
 * @param {number[][]} queens
 * @param {number} row
 * @param {number} column
 */
function isAttacked(queens, row, column) {
  const others = queens.filter(([r, c]) => r !== row || c !== column);
  return others.some(([r, c]) => r === row || c === column || Math.abs(r - row) === Math.abs(c - column));
}

/**
 * @param {number[][]} queens
 * @param {number} n
 * @param {string[]} given The rows of a board that has blocked squares and given queens.
 * @param {string} caption
 * @returns {Drawing}
 */
function drawQueens(queens, n, given, caption) {
  const rows = squares(n, n, (row, column) => {
    const isBlocked = given[row]?.[column] === "*";
    if (queens.some(([r, c]) => r === row && c === column))
      return { text: "♛", look: isBlocked || isAttacked(queens, row, column) ? "clash" : "" };
    // A given queen is hollow until the search has placed it.
    return given[row]?.[column] === "Q" ? { text: "♕" } : { look: isBlocked ? "wall" : "" };
  });
  const isSolved = queens.length === n && rows.flat().every((square) => square.look !== "clash");
  return { rows, isChessboard: true, caption, isSolved };
}

/**
 * @param {any[]} seen
 * @param {Run} run
 * @param {number} n
 * @param {string[]} given
 * @returns {ReturnType<BoardReader>}
 */
function readQueens(seen, run, n, given = []) {
  const largest = 32;
  if (n > largest) return null;
  /** @type {QueensReading | null} */
  const asPlaces = holdsPlaces(seen, n, n) ? { queensOf: placesOf, caption: "" } : null;
  const reading = queensAsGrid(seen, n) ?? queensAsColumns(seen, run, n) ?? asPlaces ??
    queensAsSetOfColumns(run, n, "taken") ?? queensAsSetOfColumns(run, n, "free");
  if (!reading) return null;
  const { queensOf, caption, captionByColumns } = reading;

  /** @type {Drawer} */
  const byRows = (value, moment) => {
    const queens = queensOf(value, moment);
    return queens && drawQueens(queens, n, given, caption);
  };
  if (!captionByColumns) return byRows;
  /** @type {Drawer} */
  const byColumns = (value, moment) => {
    const queens = queensOf(value, moment)?.map(([row, column]) => [column, row]);
    return queens ? drawQueens(queens, n, given, captionByColumns) : null;
  };
  return { "": byRows, "by columns": byColumns };
}
