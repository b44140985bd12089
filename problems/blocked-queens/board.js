// Draws the queens and the blocked squares in a replay.
"use strict";

defineBoard((seen, { board }, samples) => readQueens(seen, samples, board.length, board));
