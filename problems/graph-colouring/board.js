// Draws the graph in a replay, from a list or a map of each vertex's colour. An edge that clashes is marked.
"use strict";

defineBoard((seen, { v, edges, m }) => {
  const looks = 8;

  /** @param {any} value */
  function entriesOf(value) {
    const isMap = value instanceof Map;
    if (!isMap && !Array.isArray(value)) return null;
    const entries = Array.from({ length: v }, (_, vertex) => (isMap ? value.get(vertex) : value[vertex]));
    const isColour = (/** @type {any} */ entry) => entry == null || (Number.isInteger(entry) && entry >= -1 && entry <= m + 1);
    return entries.every(isColour) ? entries : null;
  }

  const containers = seen.filter((value) => value instanceof Map || Array.isArray(value));
  const lists = containers.map(entriesOf).filter((entries) => entries !== null);
  const sizes = containers.map((value) => (value instanceof Map ? value.size : value.length));
  // An edge, or a vertex's neighbours, is a list of small numbers too. But it does not start empty or uniform.
  const startsBlank = lists.length > 0 && new Set(lists[0]).size === 1;
  if (lists.length < containers.length || !startsBlank || (sizes[0] > 0 && sizes[0] < v)) return null;
  const hasOtherMark = lists.some((entries) => entries.some((entry) => entry == null || entry < 0) && !entries.includes(0));

  /** @type {(firstColour: number, caption: string) => Drawer} */
  const drawer = (firstColour, caption) => (value) => {
    const entries = entriesOf(value);
    if (!entries) return null;
    const isColoured = (/** @type {number} */ vertex) => entries[vertex] != null && entries[vertex] >= firstColour;
    const vertices = entries.map((colour, vertex) =>
      isColoured(vertex) ? { text: `${vertex}:${colour}`, look: `colour-${colour % looks}` } : { text: String(vertex) });
    const lines = edges.map((/** @type {number[]} */ [a, b]) => [a, b, Number(isColoured(a) && entries[a] === entries[b])]);
    return { vertices, edges: lines, caption: `Each label is a vertex and its colour. ${caption}` };
  };
  if (hasOtherMark) return drawer(0, "");
  return { "": drawer(1, "A 0 is taken for no colour."), "colours from 0": drawer(0, "A 0 is taken for a colour.") };
});
