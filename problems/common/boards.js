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
