// Draws the queens in a replay.
"use strict";

defineBoard((seen, { n }) => readQueens(seen, n));
