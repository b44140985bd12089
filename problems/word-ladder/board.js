// Draws a word between the two ends of the ladder in a replay.
"use strict";

defineBoard((_seen, { beginWord, endWord }) => (value) => {
  const isSpelled = Array.isArray(value) && value.length > 1 && value.every((item) => item?.length === 1);
  const word = isSpelled ? value.join("") : value;
  if (typeof word !== "string" || word.length !== beginWord.length || !/^[a-z]+$/.test(word)) return null;
  const end = (/** @type {string} */ text) => [...text].map((letter) => ({ text: letter, look: "given" }));
  const middle = [...word].map((letter, place) => ({ text: letter, look: letter === endWord[place] ? "good" : "path" }));
  return { rows: [end(beginWord), middle, end(endWord)], caption: "The first word, this one, and the last." };
});
