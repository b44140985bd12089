// Finds the queens in a variable that holds only columns: that of each row, or the set of the taken or free ones.
"use strict";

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
 * The entries that the callers of the running call have filled, one each. These are surely queens.
 * @param {Moment} moment
 * @param {number} firstRow
 */
function entriesOfCallers({ atEntries = [] }, firstRow) {
  const list = atEntries.at(-1);
  return Array.isArray(list) ? list.slice(firstRow, firstRow + atEntries.length - 1) : [];
}

/**
 * @param {any[]} seen
 * @param {Run} run
 * @param {number} n
 * @returns {QueensReading | null}
 */
function queensAsColumns(seen, run, n) {
  // A loop may leave its counter one past the last column.
  const isColumn = (/** @type {any} */ entry) => entry == null || (Number.isInteger(entry) && entry >= -1 && entry <= n + 1);
  // A list is often empty until it is given its size.
  /** @type {any[][]} */
  const lists = seen.filter((value) => Array.isArray(value) && value.length > 0);
  if (lists.length === 0 || !lists.every((list) => list.every(isColumn))) return null;
  // The safe columns of a row, or the rows that are attacked, are always listed in order.
  const isAscending = (/** @type {any[]} */ list) => list.every((entry, index) => index === 0 || entry > list[index - 1]);
  if (n > 2 && lists.every(isAscending)) return null;
  const highest = lists.reduce((most, list) => Math.max(most, ...list.map((entry) => entry ?? -1)), -1);
  const hasFixedLength = lists.every((list) => list.length === lists[0].length);
  const changesAt = (/** @type {number} */ index) => lists.some((list) => list[index] !== lists[0][index]);
  // Flags and counts for the columns or the diagonals are lists of small numbers too.
  if (highest < Math.min(n - 1, 2) || (hasFixedLength && lists[0].length < n)) return null;
  if (lists.some((list) => list.some((_, index) => index > n && changesAt(index)))) return null;

  const firstRow = hasFixedLength && lists[0].length > n && !changesAt(0) && changesAt(1) ? 1 : 0;
  const placed = run.samples.flatMap(([, moment]) => entriesOfCallers(moment, firstRow));
  const countsFromOne = placed.includes(n) || (!placed.includes(0) && (firstRow === 1 || highest >= n));
  const firstColumn = countsFromOne ? 1 : 0;
  const isPlaced = (/** @type {any} */ entry) => entry != null && entry >= firstColumn;
  const isEverCleared = lists.some((list, i) => i > 0 && lists[i - 1].some((old, row) => isPlaced(old) && !isPlaced(list[row])));
  const isRecursive = run.samples.some(([, moment]) => moment.atEntries);
  const keepsOldQueens = isRecursive && hasFixedLength && !isEverCleared;

  /** @type {QueensReading["queensOf"]} */
  const queensOf = (value, { atEntries }) => {
    if (!Array.isArray(value)) return null;
    const entries = value.slice(firstRow, firstRow + n);
    const earlier = atEntries?.map((list) => (Array.isArray(list) ? list.slice(firstRow) : []));
    const filled = keepsOldQueens ? filledEntries(entries, earlier) : n;
    const queens = entries.slice(0, filled).flatMap((entry, row) => (isPlaced(entry) ? [[row, entry - firstColumn]] : []));
    return queens.filter(([, column]) => column < n);
  };
  const rest = keepsOldQueens ? " Entries that the search has not reached are left out." : "";
  return {
    queensOf,
    caption: `Entry i is taken for the column, from ${firstColumn}, of the queen in row i.${rest}`,
    captionByColumns: `Entry i is taken for the row, from ${firstColumn}, of the queen in column i.${rest}`,
  };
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
 * The column that each stage adds is the queen of the next row. The last stage may add none yet.
 * @param {(any[] | null)[]} stages The columns in use.
 * @param {number} n
 */
function queensOfStages(stages, n) {
  if (stages[0]?.length !== 0) return null;
  const queens = [];
  for (let row = 0; row + 1 < stages.length; row++) {
    const [before, after] = [stages[row] ?? [], stages[row + 1]];
    if (!after || !before.every((column) => after.includes(column))) return null;
    const added = after.filter((column) => !before.includes(column));
    if (added.length === 0 && row + 2 === stages.length) break;
    if (added.length !== 1 || !(added[0] >= 0 && added[0] < n)) return null;
    queens.push([row, added[0]]);
  }
  return queens;
}

/**
 * Many searches keep only which columns are taken, or which are free. The queens follow from how that changed.
 * @param {Run} run
 * @param {number} n
 * @param {"taken" | "free"} kept
 * @returns {QueensReading | null}
 */
function queensAsSetOfColumns(run, n, kept) {
  const allColumns = Array.from({ length: n }, (_, column) => column);
  const takenIn = (/** @type {any} */ value) => {
    const members = membersOf(value);
    if (!members || kept === "taken") return members;
    if (!members.every((column) => allColumns.includes(column))) return null;
    return allColumns.filter((column) => !members.includes(column));
  };
  /** @type {QueensReading["queensOf"]} */
  const queensOf = (value, { atEntries, latest }) => {
    if (atEntries) {
      const ofCalls = [...atEntries, value].map(takenIn);
      // A search that uses symmetry places its first queen before the recursion.
      return queensOfStages(ofCalls[0]?.length === 1 ? [[], ...ofCalls] : ofCalls, n);
    }
    // A loop may fill one board after another.
    const stages = (latest ?? []).map(takenIn);
    const start = stages.map((columns) => columns?.length).lastIndexOf(0);
    return start < 0 ? null : queensOfStages(stages.slice(start), n);
  };
  // The diagonals are such sets too, so the reading must hold all through the search.
  const isInSearch = (/** @type {[any, Moment]} */ [value, { atEntries, latest }]) =>
    atEntries ? atEntries.length > 1 : latest !== undefined && value !== undefined;
  const boards = run.samples.filter(isInSearch).map((sample) => queensOf(...sample));
  if (boards.includes(null) || !boards.some((queens) => queens && queens.length > 1)) return null;
  // A right search of this kind places only safe queens. So this one fills its rows in another order.
  const hasClash = boards.some((queens) => queens?.some(([row, column]) => isAttacked(queens, row, column)));
  if (hasClash && run.isAccepted) return null;
  return {
    queensOf,
    caption: `If it holds the ${kept} columns, and rows are filled from the top, these are the queens.`,
    captionByColumns: `If it holds the ${kept} rows, and columns are filled from the left, these are the queens.`,
  };
}
