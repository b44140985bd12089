// Tools for a problem's board.js, which draws a variable in a replay.
"use strict";

/**
 * The rows of a grid, each as an array. Null unless it has at least this many rows and columns.
 * @param {any} value
 * @param {number} height
 * @param {number} width
 * @returns {any[][] | null}
 */
function rowsOf(value, height, width) {
  if (!Array.isArray(value) || value.length < height) return null;
  const rows = value.map((row) => (typeof row === "string" ? [...row] : row));
  const fits = (/** @type {any} */ row) => Array.isArray(row) && row.length >= width;
  return rows.slice(0, height).every(fits) ? rows : null;
}

/**
 * The board inside a grid whose first rows and columns are not used, as when they count from 1.
 * @param {any} value
 * @param {number} height
 * @param {number} width
 * @param {number} margin
 * @returns {any[][] | null}
 */
function boardIn(value, height, width, margin) {
  const rows = rowsOf(value, margin + height, margin + width) ?? (margin === 0 ? rowsOfFlat(value, height, width) : null);
  return rows && rows.slice(margin, margin + height).map((row) => row.slice(margin, margin + width));
}

/**
 * The margin of a grid in which a search marks its start before any other square. 0 if it shows none.
 * @param {any[]} seen
 * @param {number[]} start
 * @param {number} height
 * @param {number} width
 */
function marginOf(seen, [row, column], height, width) {
  const grids = seen.map((value) => rowsOf(value, height + 1, width + 1)).filter((rows) => rows !== null);
  // A knight needs a margin of two.
  const margins = [0, 1, 2];
  const markAt = (/** @type {any[][]} */ rows, /** @type {number} */ margin) => rows[row + margin]?.[column + margin];
  for (let i = 1; i < grids.length; i++) {
    const changed = margins.filter((margin) => markAt(grids[i], margin) !== markAt(grids[i - 1], margin));
    // A change from a value that was never set, or to a mark for "free", only prepares the grid.
    const marked = changed.filter((margin) => markAt(grids[i - 1], margin) !== undefined && markAt(grids[i], margin) >= 0);
    if (marked.length === 1) return marked[0];
  }
  return 0;
}

/**
 * Whether a variable is a grid of at least this size. A list of results has rows too, but it grows past it.
 * @param {any[]} seen
 * @param {number} height
 * @param {number} width
 */
function isGridOfSize(seen, height, width) {
  const lists = seen.filter(Array.isArray);
  // A list of pairs or of words has rows of another length.
  if (lists.some((value) => value.length > 0 && value.length < height && value[0]?.length !== width)) return false;
  const lengths = new Set(lists.filter((value) => rowsOf(value, height, width)).map((value) => value.length));
  const isExact = lists.some((value) => value.length === height && value[0]?.length === width);
  return lengths.size === 1 && (isExact || lists.every((value) => lengths.has(value.length)));
}

/**
 * A grid that is kept as one list, row after row.
 * @param {any} value
 * @param {number} height
 * @param {number} width
 * @returns {any[][] | null}
 */
function rowsOfFlat(value, height, width) {
  const items = typeof value === "string" ? [...value] : value;
  if (!Array.isArray(items) || items.length !== height * width || items.some(Array.isArray)) return null;
  return Array.from({ length: height }, (_, row) => items.slice(row * width, (row + 1) * width));
}

/**
 * A list or a set of pairs (row, column). Null for anything else.
 * @param {any} value
 * @returns {number[][] | null}
 */
function placesOf(value) {
  const items = value instanceof Set ? [...value] : value;
  const isPlace = (/** @type {any} */ item) => Array.isArray(item) && item.length === 2 && item.every(Number.isInteger);
  return Array.isArray(items) && items.every(isPlace) ? items : null;
}

/**
 * Whether a variable holds squares of this board. A table of moves has pairs too, but they never change.
 * @param {any[]} seen
 * @param {number} height
 * @param {number} width
 */
function holdsPlaces(seen, height, width) {
  const isOnBoard = (/** @type {number[]} */ [row, column]) => row >= 0 && row < height && column >= 0 && column < width;
  const lists = seen.map(placesOf).filter((places) => places !== null);
  return new Set(lists.map((places) => places.length)).size > 1 && lists.every((places) => places.every(isOnBoard));
}

/**
 * @param {number} height
 * @param {number} width
 * @param {(row: number, column: number) => Square} squareAt
 */
function squares(height, width, squareAt) {
  return Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, column) => squareAt(row, column)));
}
