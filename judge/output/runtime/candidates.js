// The variables that may hold a board, and their values as a problem's board.js gets them.
"use strict";

/**
 * A variable, or one part of it. `home` is as for homeOf().
 * @typedef {{label: string, name: string, home: string, part: string | number | null, seen: number[]}} Candidate
 */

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

/**
 * Variables of one name are taken for one, as a board that is passed on. But a function has its own if it
 * ever begins with another value than its caller has under that name. Each entry is "function name".
 */
const ownVariables = new Set(calls.flatMap((call) => {
  const differs = (/** @type {[string, number]} */ [name, value]) => {
    const owner = call.first > 0 ? nearestOwner(name, call.first - 1) : -1;
    return calls[owner]?.name !== call.name && ![-1, value].includes(nearestValue(name, call.first - 1));
  };
  return steps[call.first].changed.filter(differs).map(([name]) => `${call.name} ${name}`);
}));

/**
 * The name of the call's function, if that has a variable of its own under this name. Otherwise "".
 * @param {number} call
 * @param {string} name
 */
function homeOf(call, name) {
  return call >= 0 && ownVariables.has(`${calls[call].name} ${name}`) ? calls[call].name : "";
}

/** Each with all its values, in the order in which the run showed them. */
function findCandidates() {
  /** @type {Map<string, Candidate>} */
  const found = new Map();
  for (const step of steps) {
    for (const [name, id] of step.changed.filter((change) => change[1] >= 0)) {
      const home = homeOf(step.call, name);
      /** @type {[string | number | null, number][]} */
      const wholeAndParts = [[null, id], ...partsOf(id)];
      for (const [part, item] of wholeAndParts) {
        let label = name;
        if (part !== null) label += typeof part === "number" ? `[${part}]` : `.${part}`;
        if (home) label += ` in ${home}`;
        const candidate = found.get(label) ?? { label, name, home, part, seen: [] };
        found.set(label, candidate);
        if (candidate.seen.at(-1) !== item) candidate.seen.push(item);
      }
    }
  }
  return [...found.values()];
}

/**
 * @param {Candidate} candidate
 * @param {number} now
 */
function ownerOfCandidate({ name, home }, now) {
  return nearestOwner(name, now, (call) => homeOf(call, name) === home);
}

/**
 * @param {Candidate} candidate
 * @param {number} now
 */
function valueOfCandidate(candidate, now) {
  const owner = ownerOfCandidate(candidate, now);
  const id = homeOf(owner, candidate.name) === candidate.home ? valueIn(owner, candidate.name, now) : -1;
  if (id < 0 || candidate.part === null) return id;
  return partsOf(id).find(([part]) => part === candidate.part)?.[1] ?? -1;
}

const firstStepOfSearch = calls.find(isSearch)?.first ?? 0;

/**
 * @param {Candidate} candidate
 * @param {number} now
 * @returns {Moment}
 */
function momentAt(candidate, now) {
  const deepest = 1000;
  if (packed.recursive.length === 0) {
    const latest = latestValues(ownerOfCandidate(candidate, now), candidate.name, now);
    return { latest: candidate.part === null ? latest.map(plainValue) : [] };
  }
  if (now < firstStepOfSearch) return { atEntries: [plainValue(valueOfCandidate(candidate, now))] };
  let call = steps[now].call;
  while (call >= 0 && !isSearch(calls[call])) call = calls[call].parent;
  if (call < 0 || calls[call].recursionDepth > deepest) return {};
  const atEntries = [];
  for (; call >= 0; call = calls[call].recursiveParent)
    atEntries.push(plainValue(valueOfCandidate(candidate, calls[call].first)));
  return { atEntries: atEntries.reverse() };
}

/**
 * The value is undefined where it has none.
 * @param {Candidate} candidate
 * @returns {[any, Moment][]}
 */
function samplesOf(candidate) {
  const count = Math.min(steps.length, 200);
  const chosen = Array.from({ length: count }, (_, i) => Math.floor((i * steps.length) / count));
  return chosen.map((now) => [plainValue(valueOfCandidate(candidate, now)), momentAt(candidate, now)]);
}
