// Draws the queens in a replay.
"use strict";

defineBoard((seen, { n }, run) => readQueens(seen, run, n));
