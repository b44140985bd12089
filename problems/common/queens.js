// The board of the queens katas. It reads a grid, a flat grid, a list of squares, each row's column,
// or the columns that are in use.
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
 * How many entries of an array the search has filled, if it fills one in each call and never clears it.
 * @param {any[]} entries
 * @param {any[][] | undefined} atEntries
 */
function filledEntries(entries, atEntries) {
  if (!atEntries) return entries.length;
  const depth = atEntries.length - 1;
  return entries[depth] === atEntries[depth][depth] ? depth : depth + 1;
}

/**
 * @param {any[]} seen
 * @param {number} n
 * @returns {QueensReading | null}
 */
function queensAsColumns(seen, n) {
  const isColumn = (/** @type {any} */ entry) => entry == null || (Number.isInteger(entry) && entry >= -1 && entry <= n);
  // A list is often empty until it is given its size.
  const lists = seen.filter((value) => Array.isArray(value) && value.length > 0);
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
  const queensOf = (value, { atEntries }) => {
    if (!Array.isArray(value)) return null;
    const entries = value.slice(firstRow, firstRow + n);
    const earlier = atEntries?.map((list) => (Array.isArray(list) ? list.slice(firstRow) : []));
    const filled = keepsOldQueens ? filledEntries(entries, earlier) : n;
    return entries.slice(0, filled).flatMap((entry, row) => (isPlaced(entry) ? [[row, entry - firstColumn]] : []));
  };
  const caption = `Entry i is the column, from ${firstColumn}, of the queen in row i.`;
  return { queensOf, caption: keepsOldQueens ? `${caption} Rows that the search has not reached are left empty.` : caption };
}

/**
 * The members of a set, the flags of a list that are on, or the bits of a number.
 * @param {any} value
 * @returns {any[] | null}
 */
function membersOf(value) {
  if (value instanceof Set) return [...value];
  const flags = Number.isInteger(value) && value >= 0 ? [...value.toString(2)].reverse().map(Number) : value;
  if (!Array.isArray(flags) || !flags.every((flag) => [0, 1, false, true].includes(flag))) return null;
  return flags.flatMap((flag, column) => (flag ? [column] : []));
}

/**
 * Many searches keep only which columns are taken. The column that a call added is the queen of its row.
 * @param {[any, Moment][]} samples
 * @param {number} n
 * @returns {QueensReading | null}
 */
function queensAsTakenColumns(samples, n) {
  /** @type {QueensReading["queensOf"]} */
  const queensOf = (value, { atEntries }) => {
    if (!atEntries) return null;
    const stages = [...atEntries, value].map(membersOf);
    if (stages[0]?.length !== 0) return null;
    const queens = [];
    for (let row = 0; row < atEntries.length; row++) {
      const [before, after] = [stages[row] ?? [], stages[row + 1]];
      if (!after || !before.every((column) => after.includes(column))) return null;
      const added = after.filter((column) => !before.includes(column));
      if (added.length === 0 && row === atEntries.length - 1) break;
      if (added.length !== 1 || !(added[0] >= 0 && added[0] < n)) return null;
      queens.push([row, added[0]]);
    }
    return queens;
  };
  // The diagonals are such sets too, so the reading must hold all through the search.
  const boards = samples.filter(([, moment]) => (moment.atEntries?.length ?? 0) > 1).map((sample) => queensOf(...sample));
  if (boards.includes(null) || !boards.some((queens) => queens && queens.length > 1)) return null;
  return { queensOf, caption: "It holds the columns in use. Each call added the queen of its row." };
}

/**
 * @param {any[]} seen
 * @param {[any, Moment][]} samples
 * @param {number} n
 * @param {string[]} given The rows of a board that has blocked squares.
 * @returns {Drawer | null}
 */
function readQueens(seen, samples, n, given = []) {
  const largest = 32;
  if (n > largest) return null;
  /** @type {QueensReading | null} */
  const asPlaces = holdsPlaces(seen, n, n) ? { queensOf: placesOf, caption: "" } : null;
  const reading = queensAsGrid(seen, n) ?? queensAsColumns(seen, n) ?? asPlaces ?? queensAsTakenColumns(samples, n);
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
    const isSolved = queens.length === n && rows.flat().every((square) => square.look !== "clash");
    return { rows, isChessboard: true, caption: reading.caption, isSolved };
  };
}
