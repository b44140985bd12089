// The record that replay_html.cpp has packed into the page, and what the variables hold at each of its steps.
"use strict";

/**
 * A container has `items`, which are indices of other values. Any other value has `text`.
 * @typedef {{kind: string, text: string, items: number[], leftOut: number, isContainer: boolean}} Value
 *
 * An index of -1 stands for none. The outcome is 1 for a success, and 2 for a dead end.
 * @typedef {{name: string, parent: number, args: [string, number][], result: number, first: number,
 *            last: number, threw: boolean, outcome: number, recursiveParent: number,
 *            depth: number, recursionDepth: number}} Call
 * @typedef {{call: number, file: number, line: number, endsCall: boolean, yields: boolean, printed: number,
 *            changed: [string, number][]}} Step
 *
 * @typedef {object} PackedRecord
 * @property {string[]} names Of functions and variables. A list of variables has names and values in turn.
 * @property {[string, string | number[], number][]} values
 * @property {[number, number, number[], number, number, number, number, number, number][]} calls
 * @property {[number, number, number, number, number, number[]][]} steps Their ending is 1 at a call's end, and 2 at a yield.
 * @property {string[]} recursive The functions that call themselves.
 * @property {string} printed
 * @property {boolean} isAccepted
 * @property {string} stoppedBy Empty if the record reaches the end of the run.
 * @property {any} input The test's arguments by name, or null.
 */

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * The user's text only ever becomes a text node.
 * @param {string} tag
 * @param {string} classes
 * @param {(Node | string)[]} children
 */
function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  if (classes) made.className = classes;
  made.append(...children);
  return made;
}

/** @type {PackedRecord} */
const packed = JSON.parse(byId("record").textContent ?? "");

/**
 * @template Item
 * @param {Item[]} items
 * @returns {[Item, Item][]}
 */
function inPairs(items) {
  return Array.from({ length: items.length / 2 }, (_, i) => [items[2 * i], items[2 * i + 1]]);
}

/**
 * @param {number[]} numbers
 * @returns {[string, number][]}
 */
function unpackVariables(numbers) {
  return inPairs(numbers).map(([name, value]) => [packed.names[name], value]);
}

/** @type {Value[]} */
const values = packed.values.map(([kind, content, leftOut]) =>
  typeof content === "string"
    ? { kind, text: content, items: [], leftOut, isContainer: false }
    : { kind, text: "", items: content, leftOut, isContainer: true });

/** @type {Step[]} */
const steps = packed.steps.map(([call, file, line, ending, printed, changed]) =>
  ({ call, file, line, endsCall: ending > 0, yields: ending === 2, printed, changed: unpackVariables(changed) }));

/** @type {Call[]} */
const calls = [];
for (const [name, parent, args, result, first, last, threw, outcome, recursiveParent] of packed.calls) {
  calls.push({
    name: packed.names[name], parent, args: unpackVariables(args), result, first, last, threw: threw === 1,
    outcome, recursiveParent,
    depth: parent < 0 ? 0 : calls[parent].depth + 1,
    recursionDepth: recursiveParent < 0 ? 0 : calls[recursiveParent].recursionDepth + 1,
  });
}

/**
 * For each call and each of its variables: the steps at which that changed, and its new values.
 * @type {Map<number, Map<string, {steps: number[], values: number[]}>>}
 */
const histories = new Map();
steps.forEach((step, now) => {
  const ofCall = histories.get(step.call) ?? new Map();
  histories.set(step.call, ofCall);
  for (const [name, value] of step.changed) {
    const changes = ofCall.get(name) ?? { steps: [], values: [] };
    ofCall.set(name, changes);
    changes.steps.push(now);
    changes.values.push(value);
  }
});

/**
 * How many of these steps are not after `now`.
 * @param {number[]} sortedSteps
 * @param {number} now
 */
function countUpTo(sortedSteps, now) {
  let low = 0;
  let high = sortedSteps.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sortedSteps[middle] <= now) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * The value that this call last saw in the variable, or -1.
 * @param {number} call
 * @param {string} name
 * @param {number} now
 */
function valueIn(call, name, now) {
  const changes = histories.get(call)?.get(name);
  return changes?.values[countUpTo(changes.steps, now) - 1] ?? -1;
}

/**
 * The running call; or, if that has no such variable, the nearest caller that has. -1 is the top level.
 * @param {string} name
 * @param {number} now
 * @param {(call: number) => boolean} counts
 */
function nearestOwner(name, now, counts = () => true) {
  let call = steps[now].call;
  while (call >= 0 && !(valueIn(call, name, now) >= 0 && counts(call))) call = calls[call].parent;
  return call;
}

/**
 * @param {string} name
 * @param {number} now
 */
function nearestValue(name, now) {
  return now < 0 ? -1 : valueIn(nearestOwner(name, now), name, now);
}

/**
 * The last few values that this call saw in the variable, the oldest first.
 * @param {number} call
 * @param {string} name
 * @param {number} now
 */
function latestValues(call, name, now) {
  const most = 40;
  const changes = histories.get(call)?.get(name);
  if (!changes) return [];
  const count = countUpTo(changes.steps, now);
  return changes.values.slice(Math.max(0, count - most), count);
}

/**
 * Those of one open call, each with its value now and one step ago.
 * @param {number} call
 * @param {number} now
 */
function variablesOf(call, now) {
  const isEntry = call >= 0 && calls[call].first === now;
  return [...(histories.get(call)?.keys() ?? [])]
    .map((name) => ({
      name,
      value: valueIn(call, name, now),
      before: isEntry ? nearestValue(name, now - 1) : valueIn(call, name, now - 1),
    }))
    .filter((variable) => variable.value >= 0);
}

/** @param {Call} call */
function isSearch(call) {
  return packed.recursive.includes(call.name);
}

/** @param {number} now */
function depthAt(now) {
  return steps[now].call < 0 ? -1 : calls[steps[now].call].depth;
}
