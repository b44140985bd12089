// Draws the variables: grids as grids, and each container in its own shape. What has just changed is marked.
"use strict";

/** @type {Record<string, string>} */
const BRACKETS = { tuple: "()", set: "{}", map: "{}", record: "{}" };
/** @type {Record<string, string>} */
const CAPTIONS = {
  set: "set", queue: "queue, front first", deque: "deque, front first", stack: "stack, top first",
  heap: "heap, top first", map: "map",
};
const FRONTIERS = ["queue", "deque", "stack", "heap"];
const UNSET = "not set yet";
// A longer run of one value, at the end of a list or a grid, is told in words.
const LONGEST_RUN = 12;

/**
 * @param {number} id
 * @param {number} width In characters. Anything longer is cut.
 * @returns {string}
 */
function oneLine(id, width) {
  const value = values[id];
  let text = value.text;
  if (value.kind === "null") text = "null";
  if (value.kind === "text") text = JSON.stringify(value.text) + (value.leftOut > 0 ? "…" : "");
  if (value.kind === "unknown") text = value.text === UNSET ? "?" : `<${value.text}>`;
  if (value.isContainer) text = itemsOnOneLine(value, width);
  return text.length > width ? text.slice(0, width - 1) + "…" : text;
}

/**
 * @param {Value} value
 * @param {number} width
 */
function itemsOnOneLine(value, width) {
  const [opening, closing] = BRACKETS[value.kind] ?? "[]";
  const hasPairs = value.kind === "map" || value.kind === "record";
  let text = opening;
  for (let i = 0; i < value.items.length && text.length <= width; i++) {
    const isKey = hasPairs && i % 2 === 0;
    if (i > 0) text += hasPairs && !isKey ? ":" : ",";
    text += isKey && value.kind === "record" ? values[value.items[i]].text : oneLine(value.items[i], width);
  }
  return text + (value.leftOut > 0 ? ",…" : "") + closing;
}

/** @param {number} id */
function itemsOf(id) {
  return id < 0 ? [] : values[id].items;
}

/**
 * @param {string} tag
 * @param {number} id
 * @param {boolean} isChanged
 */
function drawCell(tag, id, isChanged) {
  const value = values[id];
  const classes = ["cell", value.kind === "unknown" ? "unknown" : "", isChanged ? "changed" : ""];
  const cell = element(tag, classes.join(" "), oneLine(id, 60));
  cell.title = value.kind === "unknown" ? value.text : oneLine(id, 1000);
  return cell;
}

/** @param {string} text */
function remark(text) {
  return element("div", "remark", text);
}

/**
 * @param {number} count
 * @param {string} what
 */
function leftOutRemarks(count, what = "more") {
  return count > 0 ? [remark(`${count.toLocaleString("en")} ${what} left out`)] : [];
}

/**
 * How many items to draw, so that a long run of one value at the end is folded.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => boolean} isFiller
 */
function lengthBeforeRun(items, isFiller) {
  let length = items.length;
  while (length > 0 && isFiller(items[length - 1])) length--;
  return items.length - length > LONGEST_RUN ? length + 1 : items.length;
}

/**
 * The cells of each row, if the value is a grid: a list of lists of scalars, or of strings of one length.
 * @param {number} id
 * @returns {string[][] | null}
 */
function gridOf(id) {
  const rows = itemsOf(id).map((row) => values[row]);
  if (rows.length === 0 || values[id].kind !== "list") return null;
  // A list of words is no grid.
  const isDrawnRow = (/** @type {Value} */ row) => row.kind === "text" && row.text.length === rows.length;
  if (rows.every(isDrawnRow)) return rows.map((row) => [...row.text]);
  const isFlat = (/** @type {Value} */ row) =>
    row.kind === "list" && row.items.every((item) => !values[item].isContainer);
  if (!rows.every(isFlat) || rows.every((row) => row.items.length === 0)) return null;
  return rows.map((row) => row.items.map((item) => squareText(item)));
}

/** @param {number} id */
function squareText(id) {
  const value = values[id];
  if (value.kind === "flag") return value.text === "true" ? "T" : "F";
  return value.kind === "text" && value.text.length === 1 ? value.text : oneLine(id, 20);
}

/**
 * @param {Value} value
 * @param {string[][]} rows
 * @param {string[][]} before
 */
function drawGrid(value, rows, before) {
  const filler = rows.at(-1)?.at(-1);
  const columns = Array.from({ length: Math.max(...rows.map((row) => row.length)) }, (_, column) => column);
  const isFillerRow = (/** @type {string[]} */ row) =>
    filler === undefined ? row.length === 0 : row.length === columns.length && row.every((text) => text === filler);
  const height = lengthBeforeRun(rows, isFillerRow);
  const width = lengthBeforeRun(columns, (column) => rows.every((row) => row[column] === filler));
  const heading = columns.slice(0, width).map((column) => element("th", "", String(column)));
  const table = element("table", "grid", element("tr", "", element("th", ""), ...heading));
  rows.slice(0, height).forEach((row, r) => {
    const cells = row.slice(0, width).map((text, c) => element("td", text === before[r]?.[c] ? "" : "changed", text));
    table.append(element("tr", "", element("th", "", String(r)), ...cells));
  });
  const parts = [table];
  if (height < rows.length || width < columns.length)
    parts.push(remark(`the rest, up to ${rows.length} × ${columns.length}, is all ${filler ?? "empty"}`));
  const cutCells = Math.max(...value.items.map((row) => values[row].leftOut));
  return [...parts, ...leftOutRemarks(value.leftOut, "more rows"), ...leftOutRemarks(cutCells, "more columns")];
}

/**
 * @param {Value} value
 * @param {number[]} before
 */
function drawList(value, before) {
  const last = value.items.at(-1) ?? -1;
  const length = lengthBeforeRun(value.items, (item) => item === last);
  const cells = value.items.slice(0, length).map((item, index) =>
    element("span", "indexed", element("small", "", String(index)), drawCell("span", item, item !== before[index])));
  const parts = [element("div", "items", ...cells)];
  if (length < value.items.length) parts.push(remark(`and ${value.items.length - length} more like the last`));
  return [...parts, ...leftOutRemarks(value.leftOut)];
}

/**
 * Items move within these containers, so only one that was not there before is marked.
 * @param {number[]} items
 * @param {number[]} before
 */
function drawMembers(items, before) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const item of before) counts.set(item, (counts.get(item) ?? 0) + 1);
  return items.map((item) => {
    const count = counts.get(item) ?? 0;
    counts.set(item, count - 1);
    return drawCell("span", item, count <= 0);
  });
}

/**
 * Each level of the heap's tree is a row.
 * @param {HTMLElement[]} cells
 */
function heapLevels(cells) {
  const levels = [];
  for (let start = 0; start < cells.length; start = 2 * start + 1)
    levels.push(element("div", "items level", ...cells.slice(start, 2 * start + 1)));
  return levels;
}

/**
 * @param {Value} value
 * @param {number[]} before
 */
function drawCollection(value, before) {
  const cells = drawMembers(value.items, before);
  if (value.kind === "stack") cells.reverse();
  const body = value.kind === "heap" ? heapLevels(cells) : cells;
  const size = (value.items.length + value.leftOut).toLocaleString("en");
  const caption = remark(`${CAPTIONS[value.kind]}: ${size}`);
  return [caption, element("div", `items ${value.kind}`, ...body), ...leftOutRemarks(value.leftOut)];
}

/**
 * @param {Value} value
 * @param {number[]} before
 */
function drawPairs(value, before) {
  const old = new Map(inPairs(before));
  const caption = value.kind === "map" ? [remark(`map: ${value.items.length / 2 + value.leftOut}`)] : [];
  if (value.kind === "map" && inPairs(value.items).every(([, item]) => !values[item].isContainer)) {
    const cells = inPairs(value.items).map(([key, item]) =>
      element("span", item === old.get(key) ? "cell" : "cell changed", `${oneLine(key, 60)}: ${oneLine(item, 60)}`));
    return [...caption, element("div", "items", ...cells), ...leftOutRemarks(value.leftOut)];
  }
  const rows = inPairs(value.items).map(([key, item]) => {
    const label = value.kind === "record" ? values[key].text : oneLine(key, 40);
    return element("tr", "", element("th", "", label), element("td", "", ...drawValue(item, old.get(key) ?? -1)));
  });
  return [...caption, element("table", "pairs", ...rows), ...leftOutRemarks(value.leftOut)];
}

/**
 * @param {number} id
 * @param {number} before The value one step ago, or -1.
 * @returns {HTMLElement[]}
 */
function drawValue(id, before) {
  const value = values[id];
  const isEmpty = value.items.length + value.leftOut === 0;
  if (value.kind === "text") {
    const text = element("span", id === before ? "cell" : "cell changed", JSON.stringify(value.text));
    return [text, ...leftOutRemarks(value.leftOut, "more characters")];
  }
  if (value.kind in CAPTIONS && value.kind !== "map") return drawCollection(value, itemsOf(before));
  if (!value.isContainer || isEmpty) return [drawCell("span", id, id !== before)];
  if (value.kind === "map" || value.kind === "record") return drawPairs(value, itemsOf(before));
  const rows = gridOf(id);
  return rows ? drawGrid(value, rows, gridOf(before) ?? []) : drawList(value, itemsOf(before));
}

/**
 * @param {string} name
 * @param {number} value
 * @param {number} before
 */
function variableRow(name, value, before) {
  const label = element("th", value === before ? "" : "changed", name);
  return element("tr", "", label, element("td", "", ...drawValue(value, before)));
}

/**
 * The frontier comes first, since it is what a search with no recursion is about. Other containers come last,
 * since they would push the single values out of sight.
 * @param {ReturnType<typeof variablesOf>} variables
 */
function variableRows(variables) {
  const rankOf = (/** @type {{value: number}} */ { value }) => {
    if (FRONTIERS.includes(values[value].kind)) return 0;
    return values[value].isContainer ? 2 : 1;
  };
  const inOrder = [...variables].sort((a, b) => rankOf(a) - rankOf(b));
  return inOrder.map(({ name, value, before }) => variableRow(name, value, before));
}

/** @param {number} now */
function showVariables(now) {
  const call = calls[steps[now].call];
  const own = variablesOf(steps[now].call, now);
  const rows = variableRows(own);
  if (call?.last === now && !steps[now].yields && call.result >= 0 && values[call.result].kind !== "null")
    rows.unshift(variableRow("returns", call.result, -1));
  const parts = [rows.length > 0 ? element("table", "pairs", ...rows) : remark("none")];
  // While a helper runs, the state of the search stays in sight.
  const ofCaller = call && call.parent >= 0 && !isSearch(call) ? variablesOf(call.parent, now) : [];
  const others = ofCaller.filter(({ name }) => !own.some((variable) => variable.name === name));
  if (others.length > 0) {
    parts.push(element("h3", "", `in ${calls[call.parent].name}, as it made this call`),
      element("table", "pairs", ...variableRows(others)));
  }
  byId("variables").replaceChildren(...parts);
  byId("frame").textContent = call ? `in ${call.name}` : "outside any function";
}
