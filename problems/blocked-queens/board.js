// Draws the queens and the blocked squares in a replay.
"use strict";

defineBoard((seen, { board }, run) => readQueens(seen, run, board.length, board));
