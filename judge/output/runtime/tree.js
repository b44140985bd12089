// The tree of calls, twice: as a map of its shape, and as a list with arguments and results.
"use strict";

const ROW_HEIGHT = 22;
const OUTCOMES = ["", "success", "dead-end"];
const OUTCOME_SIGNS = ["", "✓", "✗"];

/**
 * A call's place in the tree. `x` counts the leaves to its left.
 * @typedef {{call: number, parent: TreeNode | null, children: TreeNode[], depth: number, x: number}} TreeNode
 */

/**
 * A helper is a call that is not recursive, and leads to none that is.
 * @param {boolean} withHelpers
 */
function wantedCalls(withHelpers) {
  const wanted = calls.map((call) => withHelpers || isSearch(call));
  for (let call = calls.length - 1; call >= 0; call--) {
    if (wanted[call] && calls[call].parent >= 0) wanted[calls[call].parent] = true;
  }
  return wanted;
}

/**
 * Each node comes before its children. This uses no recursion, since the tree may be very deep.
 * @param {boolean[]} wanted
 */
function layOutTree(wanted) {
  /** @type {Map<number, TreeNode>} */
  const nodes = new Map();
  calls.forEach((own, call) => {
    if (!wanted[call]) return;
    const parent = nodes.get(own.parent) ?? null;
    const node = { call, parent, children: [], depth: own.depth, x: 0 };
    nodes.set(call, node);
    parent?.children.push(node);
  });
  const inOrder = [];
  const waiting = [...nodes.values()].filter((node) => !node.parent).reverse();
  let leaves = 0;
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    inOrder.push(node);
    if (node.children.length === 0) node.x = leaves++;
    for (let child = node.children.length - 1; child >= 0; child--) waiting.push(node.children[child]);
  }
  for (const node of [...inOrder].reverse()) {
    if (node.children.length > 0) node.x = (node.children[0].x + node.children[node.children.length - 1].x) / 2;
  }
  return { nodes, inOrder, leaves, levels: inOrder.reduce((most, node) => Math.max(most, node.depth + 1), 1) };
}

/**
 * @param {Call} call
 * @param {number} now
 */
function hasEnded(call, now) {
  return call.last >= 0 && call.last <= now;
}

/** Each entry is "function parameter", for an argument that is not the same in all calls. */
function findVaryingArguments() {
  const firstValues = new Map();
  const varying = new Set();
  for (const call of calls) {
    for (const [name, value] of call.args) {
      const key = `${call.name} ${name}`;
      if (!firstValues.has(key)) firstValues.set(key, value);
      if (firstValues.get(key) !== value) varying.add(key);
    }
  }
  return varying;
}

const varyingArguments = findVaryingArguments();

/**
 * A row is narrow, so it keeps what tells one call from another: no constant argument, and no long container.
 * @param {Call} call
 */
function briefArguments(call) {
  const widest = 14;
  const varying = call.args.filter(([name]) => varyingArguments.has(`${call.name} ${name}`));
  const kept = varying.length > 0 ? varying : call.args;
  const brief = kept.map(([name, value]) => {
    const text = oneLine(value, widest + 2);
    const isBulky = values[value].isContainer || values[value].kind === "unknown";
    return text.length > widest && isBulky ? `${name}=…` : `${name}=${text}`;
  });
  if (kept.length < call.args.length) brief.push("…");
  return brief.join(", ");
}

class CallTree {
  /** @param {(step: number) => void} jump */
  constructor(jump) {
    this.jump = jump;
    this.list = byId("tree");
    this.map = /** @type {HTMLCanvasElement} */ (byId("map"));
    this.helpers = /** @type {HTMLInputElement} */ (byId("helpers"));
    this.helpers.checked = packed.recursive.length === 0;
    this.layout = layOutTree(wantedCalls(this.helpers.checked));
    this.now = 0;
    /** @type {TreeNode[]} Those that have begun. */
    this.shown = [];
    /** @type {TreeNode | undefined} */
    this.current = undefined;
    this.rows = element("div", "rows");
    this.list.append(this.rows);

    const hasHelpers = packed.recursive.length > 0 && wantedCalls(false).includes(false);
    if (!hasHelpers) this.helpers.parentElement?.setAttribute("hidden", "");
    this.helpers.addEventListener("change", () => {
      this.layout = layOutTree(wantedCalls(this.helpers.checked));
      this.show(this.now);
    });
    this.list.addEventListener("scroll", () => this.drawRows());
    this.map.addEventListener("click", (event) => this.jumpToNearest(event));
  }

  /** @param {number} now */
  show(now) {
    this.now = now;
    this.shown = this.layout.inOrder.filter((node) => calls[node.call].first <= now);
    let call = steps[now].call;
    while (call >= 0 && !this.layout.nodes.has(call)) call = calls[call].parent;
    this.current = this.layout.nodes.get(call);
    this.rows.style.height = `${this.shown.length * ROW_HEIGHT}px`;
    if (this.current) keepInView(this.list, this.shown.indexOf(this.current) * ROW_HEIGHT, ROW_HEIGHT);
    this.drawRows();
    this.drawMap();
  }

  /** The first step of the next call that the tree shows. */
  nextCall() {
    return calls.find((own, call) => own.first > this.now && this.layout.nodes.has(call))?.first;
  }

  // There may be a hundred thousand, so only those in view are made.
  drawRows() {
    const first = Math.floor(this.list.scrollTop / ROW_HEIGHT);
    const inView = this.shown.slice(first, first + Math.ceil(this.list.clientHeight / ROW_HEIGHT) + 1);
    // A deep part of the tree is moved to the left, or else it would be out of sight.
    const shallowest = Math.min(...inView.map((node) => node.depth));
    const hiddenDepth = Math.max(0, shallowest - 4);
    const rows = inView.map((node, i) => this.drawRow(node, first + i, node.depth - hiddenDepth));
    this.rows.replaceChildren(...rows);
  }

  /**
   * @param {TreeNode} node
   * @param {number} position
   * @param {number} indent
   */
  drawRow(node, position, indent) {
    const call = calls[node.call];
    const outcome = hasEnded(call, this.now) ? call.outcome : 0;
    const inFull = call.args.map(([name, value]) => `${name}=${oneLine(value, 300)}`);
    const label = element("button", "call", `${call.name}(${briefArguments(call)})`);
    label.title = `${call.name}(${inFull.join(", ")}), at depth ${call.depth}`;
    label.addEventListener("click", () => this.jump(call.first));
    const classes = ["row", OUTCOMES[outcome], node === this.current ? "current" : ""];
    const row = element("div", classes.join(" "), element("span", "sign", OUTCOME_SIGNS[outcome]), label);
    row.style.top = `${position * ROW_HEIGHT}px`;
    row.style.paddingLeft = `min(${indent * 12}px, 55%)`;
    const hasResult = call.result >= 0 && values[call.result].kind !== "null";
    if (hasEnded(call, this.now) && (hasResult || call.threw)) {
      const result = element("button", "result", call.threw ? "exception" : `→ ${oneLine(call.result, 16)}`);
      if (hasResult) result.title = oneLine(call.result, 300);
      result.addEventListener("click", () => this.jump(call.last));
      row.append(result);
    }
    return row;
  }

  /** Gives the function from a node to its place on the map. */
  mapScale() {
    const margin = 10;
    const { leaves, levels } = this.layout;
    const across = (this.map.clientWidth - 2 * margin) / Math.max(leaves, 1);
    const down = Math.min(40, (this.map.clientHeight - 2 * margin) / Math.max(levels - 1, 1));
    const radius = Math.max(1.2, Math.min(5, across / 2.5, down / 2.5));
    return { radius, placeOf: (/** @type {TreeNode} */ node) => [margin + (node.x + 0.5) * across, margin + node.depth * down] };
  }

  drawMap() {
    const pen = /** @type {CanvasRenderingContext2D} */ (this.map.getContext("2d"));
    this.map.width = this.map.clientWidth * devicePixelRatio;
    this.map.height = this.map.clientHeight * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    const { radius, placeOf } = this.mapScale();
    const colours = getComputedStyle(this.map);
    const open = [];
    for (let node = this.current ?? null; node; node = node.parent) open.push(node);
    const withOutcome = (/** @type {number} */ outcome) =>
      this.shown.filter((node) => (hasEnded(calls[node.call], this.now) ? calls[node.call].outcome : 0) === outcome);
    // Dead ends are squares, so that colour is not the only sign.
    /** @type {[TreeNode[], string, boolean][]} */
    const groups = [[withOutcome(0), "--quiet", false], [withOutcome(2), "--dead-end", true],
      [withOutcome(1), "--success", false], [open, "--current", false]];
    for (const [nodes, colour, isSquare] of groups) {
      const lines = new Path2D();
      const dots = new Path2D();
      for (const node of nodes) {
        const [x, y] = placeOf(node);
        const [parentX, parentY] = placeOf(node.parent ?? node);
        lines.moveTo(parentX, parentY);
        lines.lineTo(x, y);
        dots.moveTo(x, y);
        if (isSquare) dots.rect(x - 0.7 * radius, y - 0.7 * radius, 1.4 * radius, 1.4 * radius);
        else dots.arc(x, y, radius, 0, 2 * Math.PI);
      }
      pen.strokeStyle = pen.fillStyle = colours.getPropertyValue(colour);
      pen.lineWidth = nodes === open ? 2 : 1;
      pen.stroke(lines);
      pen.fill(dots);
    }
  }

  /** @param {MouseEvent} event */
  jumpToNearest(event) {
    const { placeOf } = this.mapScale();
    const box = this.map.getBoundingClientRect();
    const distanceTo = (/** @type {TreeNode} */ node) => {
      const [x, y] = placeOf(node);
      return Math.hypot(box.left + x - event.clientX, box.top + y - event.clientY);
    };
    if (this.shown.length === 0) return;
    const nearest = this.shown.reduce((best, node) => (distanceTo(node) < distanceTo(best) ? node : best));
    this.jump(calls[nearest.call].first);
  }
}

/**
 * Scrolls one panel, and never the page.
 * @param {HTMLElement} panel
 * @param {number} top
 * @param {number} height
 */
function keepInView(panel, top, height) {
  const isInView = top >= panel.scrollTop && top + height <= panel.scrollTop + panel.clientHeight;
  if (!isInView) panel.scrollTop = top - panel.clientHeight / 2;
}
