// Shows a variable on the problem's own board. The problem's board.js says how; docs/replay.md describes that.
"use strict";

/**
 * @typedef {{text?: string, look?: string}} Square
 * @typedef {{rows: Square[][], box?: number, isChessboard?: boolean, caption?: string}} GridDrawing
 * @typedef {{vertices: Square[], edges: number[][], caption?: string}} GraphDrawing
 * @typedef {GridDrawing | GraphDrawing} Drawing
 *
 * In a recursive search: how many calls of it are open above the running one, and the value as that began.
 * @typedef {{depth?: number, atEntry?: any}} Moment
 * @typedef {(value: any, moment: Moment) => Drawing | null} Drawer
 * @typedef {(seen: any[], input: any) => Drawer | null} BoardReader
 *
 * A variable, or one part of it.
 * @typedef {{label: string, name: string, part: string | number | null, seen: number[]}} Candidate
 */

/** @type {BoardReader | null} */
let boardReader = null;

/** @param {BoardReader} reader */
function defineBoard(reader) {
  boardReader = reader;
}

/** @type {Map<number, any>} */
const plainValues = new Map();

/**
 * As a board's script gets it.
 * @param {number} id
 * @returns {any}
 */
function plainValue(id) {
  if (id < 0) return undefined;
  if (!plainValues.has(id)) plainValues.set(id, unpackValue(values[id]));
  return plainValues.get(id);
}

/** @param {Value} value */
function unpackValue(value) {
  const items = value.items.map(plainValue);
  if (value.kind === "number") return /^\d{16,}$/.test(value.text) ? BigInt(value.text) : Number(value.text);
  if (value.kind === "flag") return value.text === "true";
  if (value.kind === "text") return value.text;
  if (value.kind === "null") return null;
  if (value.kind === "unknown") return undefined;
  if (value.kind === "set") return new Set(items);
  if (value.kind === "map") return new Map(inPairs(items));
  return value.kind === "record" ? Object.fromEntries(inPairs(items)) : items;
}

/**
 * A search often keeps its board in a field, or beside its cost in a tuple.
 * @param {number} id
 * @returns {[string | number, number][]}
 */
function partsOf(id) {
  const value = values[id];
  if (value.kind === "record") return inPairs(value.items).map(([key, item]) => [values[key].text, item]);
  return value.kind === "tuple" && value.items.length <= 4 ? [...value.items.entries()] : [];
}

/** Each with all its values, in the order in which the run showed them. */
function findCandidates() {
  /** @type {Map<string, Candidate>} */
  const found = new Map();
  const note = (/** @type {string} */ name, /** @type {string | number | null} */ part, /** @type {number} */ id) => {
    let label = name;
    if (part !== null) label += typeof part === "number" ? `[${part}]` : `.${part}`;
    const candidate = found.get(label) ?? { label, name, part, seen: [] };
    found.set(label, candidate);
    if (candidate.seen.at(-1) !== id) candidate.seen.push(id);
  };
  for (const step of steps) {
    for (const [name, id] of step.changed) {
      if (id < 0) continue;
      note(name, null, id);
      for (const [part, item] of partsOf(id)) note(name, part, item);
    }
  }
  return [...found.values()];
}

/**
 * @param {Candidate} candidate
 * @param {number} now
 */
function valueOfCandidate(candidate, now) {
  const id = nearestValue(candidate.name, now);
  if (id < 0 || candidate.part === null) return id;
  return partsOf(id).find(([part]) => part === candidate.part)?.[1] ?? -1;
}

/**
 * @param {Candidate} candidate
 * @param {number} now
 * @returns {Moment}
 */
function momentAt(candidate, now) {
  const isSearch = (/** @type {Call} */ call) => packed.recursive.includes(call.name);
  for (let call = steps[now].call; call >= 0; call = calls[call].parent) {
    const { first, recursionDepth } = calls[call];
    if (isSearch(calls[call])) return { depth: recursionDepth, atEntry: plainValue(valueOfCandidate(candidate, first)) };
  }
  const isBeforeSearch = now < (calls.find(isSearch)?.first ?? 0);
  return isBeforeSearch ? { depth: 0, atEntry: plainValue(valueOfCandidate(candidate, now)) } : {};
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} text
 */
function shape(tag, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}

/**
 * @param {Square} square
 * @param {Square | undefined} before
 */
function classesOfSquare(square, before) {
  const isChanged = before !== undefined && (square.text ?? "") !== (before.text ?? "");
  return `square ${square.look ?? ""} ${isChanged ? "changed" : ""}`;
}

/**
 * @param {GridDrawing} drawing
 * @param {Square[][]} before
 */
function paintGrid({ rows, box, isChessboard }, before) {
  const size = 40;
  const width = size * Math.max(...rows.map((row) => row.length));
  const height = size * rows.length;
  const picture = shape("svg", { viewBox: `-2 -2 ${width + 4} ${height + 4}`, width: 1.4 * width, role: "img" });
  rows.forEach((row, r) => row.forEach((square, c) => {
    const shade = isChessboard && (r + c) % 2 === 1 ? " dark" : "";
    const group = shape("g", { class: classesOfSquare(square, before[r]?.[c]) + shade });
    const text = square.text ?? "";
    group.append(shape("rect", { x: size * c + 1, y: size * r + 1, width: size - 2, height: size - 2 }),
      shape("text", { x: size * (c + 0.5), y: size * (r + 0.5), "font-size": text.length > 2 ? 15 : 24 }, text));
    picture.append(group);
  }));
  for (let line = 0; box && line <= rows.length; line += box)
    picture.append(shape("path", { class: "box", d: `M0 ${size * line}H${width}M${size * line} 0V${height}` }));
  return picture;
}

/**
 * The vertices stand on a circle.
 * @param {GraphDrawing} drawing
 */
function paintGraph({ vertices, edges }) {
  const radius = Math.max(100, 6 * vertices.length);
  const places = vertices.map((_, vertex) => {
    const angle = (2 * Math.PI * vertex) / vertices.length;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
  const reach = radius + 22;
  const picture = shape("svg", { viewBox: `${-reach} ${-reach} ${2 * reach} ${2 * reach}`, width: 2 * reach, role: "img" });
  for (const [from, to, isClash] of edges)
    picture.append(shape("path", { class: isClash ? "edge clash" : "edge", d: `M${places[from]}L${places[to]}` }));
  vertices.forEach((vertex, number) => {
    const [x, y] = places[number];
    const group = shape("g", { class: classesOfSquare(vertex, undefined) });
    group.append(shape("circle", { cx: x, cy: y, r: 18 }), shape("text", { x, y, "font-size": 13 }, vertex.text));
    picture.append(group);
  });
  return picture;
}

class Board {
  /** @param {() => void} redraw */
  constructor(redraw) {
    this.choice = /** @type {HTMLSelectElement} */ (byId("board-variable"));
    /** @type {{candidate: Candidate, draw: Drawer, variety: number}[]} The likeliest first. */
    this.readings = [];
    this.complaint = "No variable of this run holds a state that the board can draw.";
    byId("board-panel").hidden = !boardReader || packed.input === null;
    try {
      if (boardReader && packed.input !== null) this.findReadings(boardReader);
    } catch (error) {
      this.complaint = `The problem's board.js failed: ${error}`;
    }
    this.choice.append(...this.readings.map(({ candidate }) => new Option(candidate.label)));
    this.choice.hidden = this.readings.length === 0;
    this.choice.addEventListener("change", redraw);
  }

  /**
   * The variable that gives the most different drawings is most likely the state of the search.
   * @param {BoardReader} reader
   */
  findReadings(reader) {
    const mostTried = 300;
    for (const candidate of findCandidates()) {
      const draw = reader(candidate.seen.map(plainValue), packed.input);
      if (!draw) continue;
      const drawings = [...new Set(candidate.seen)].slice(0, mostTried).map((id) => draw(plainValue(id), {}));
      const variety = new Set(drawings.filter(Boolean).map((drawing) => JSON.stringify(drawing))).size;
      if (variety > 0) this.readings.push({ candidate, draw, variety });
    }
    this.readings.sort((a, b) => b.variety - a.variety);
  }

  /** @param {number} now */
  drawingAt(now) {
    const { candidate, draw } = this.readings[this.choice.selectedIndex];
    const id = now < 0 ? -1 : valueOfCandidate(candidate, now);
    return id < 0 ? null : draw(plainValue(id), momentAt(candidate, now));
  }

  /** @param {number} now */
  partsAt(now) {
    if (this.readings.length === 0) return [remark(this.complaint)];
    // A variable in a loop's body is out of scope between two turns. Its last board stays, but pale.
    const mostStepsBack = 2000;
    let then = now;
    while (then > Math.max(0, now - mostStepsBack) && !this.drawingAt(then)) then--;
    const drawing = this.drawingAt(then);
    if (!drawing) return [remark(`${this.choice.value} holds no board at this step.`)];
    const before = this.drawingAt(now - 1);
    const picture = "rows" in drawing ? paintGrid(drawing, before && "rows" in before ? before.rows : []) : paintGraph(drawing);
    picture.setAttribute("aria-label", `The board in ${this.choice.value}`);
    picture.classList.toggle("earlier", then < now);
    return [picture, remark(then < now ? `As ${this.choice.value} was at step ${then + 1}.` : drawing.caption ?? "")];
  }

  /** @param {number} now */
  show(now) {
    try {
      byId("board").replaceChildren(...this.partsAt(now));
    } catch (error) {
      byId("board").replaceChildren(remark(`The problem's board.js failed: ${error}`));
    }
  }
}
