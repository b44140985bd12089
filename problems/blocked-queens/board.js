// Draws the queens and the blocked squares in a replay.
"use strict";

defineBoard((seen, { board }) => readQueens(seen, board.length, board));
