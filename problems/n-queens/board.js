// Draws the queens in a replay.
"use strict";

defineBoard((seen, { n }, samples) => readQueens(seen, samples, n));
