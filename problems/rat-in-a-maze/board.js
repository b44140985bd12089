// Draws the path in the maze in a replay: from its moves, from its squares, or from a grid of marks.
"use strict";

defineBoard((seen, { maze }, run) => {
  const n = maze.length;
  /** @type {Record<string, [number, number, string]>} */
  const moves = { U: [-1, 0, "↑"], D: [1, 0, "↓"], L: [0, -1, "←"], R: [0, 1, "→"] };
  const emptyMaze = () => squares(n, n, (row, column) => ({ look: maze[row][column] ? "" : "wall" }));

  /** @param {any} value */
  function lettersOf(value) {
    const items = typeof value === "string" ? [...value] : value;
    if (!Array.isArray(items)) return null;
    // In a buffer of characters, the path ends at the first that is 0 or was never set.
    const end = items.findIndex((item) => item === 0 || item === undefined);
    const letters = end < 0 ? items : items.slice(0, end);
    return letters.every((letter) => typeof letter === "string" && Object.hasOwn(moves, letter)) ? letters : null;
  }

  /** @type {Drawer} */
  function drawMoves(value) {
    const letters = lettersOf(value);
    if (!letters) return null;
    const rows = emptyMaze();
    let [row, column] = [0, 0];
    for (const letter of letters) {
      const [down, right, arrow] = moves[letter];
      const next = rows[row + down]?.[column + right];
      rows[row][column] = { text: arrow, look: next?.look === "" ? "path" : "clash" };
      if (next?.look !== "") return { rows, caption: "The marked move leaves the maze, or meets a wall or the path." };
      row += down;
      column += right;
    }
    const isSolved = row === n - 1 && column === n - 1;
    rows[row][column] = { text: "●", look: isSolved ? "good" : "path" };
    return { rows, isSolved };
  }

  /** @param {(row: number, column: number) => boolean} isMarked */
  function drawMarks(isMarked) {
    const plain = emptyMaze();
    const mark = (/** @type {number} */ row, /** @type {number} */ column) =>
      ({ text: "●", look: maze[row][column] ? "path" : "clash" });
    const rows = squares(n, n, (row, column) => (isMarked(row, column) ? mark(row, column) : plain[row][column]));
    return { rows, caption: "The dots are the marked squares." };
  }

  // A single letter is one move, and a constant is the table of moves.
  const paths = seen.map(lettersOf).filter((letters) => letters !== null);
  if (new Set(paths.map((letters) => letters.length)).size > 1) return drawMoves;
  const grids = seen.map((value) => rowsOf(value, n, n)).filter((rows) => rows !== null);
  // A list of paths, or a table of moves, has rows too. But they hold letters.
  if (isGridOfSize(seen, n, n) && !grids.flat(2).some((cell) => typeof cell === "string")) {
    // The search may mark its copy of the maze. A program that reads the maze fills that copy first.
    const atStarts = run.samples.map(([, moment]) => moment.atEntries?.[0]).filter(Boolean);
    const atStart = atStarts.at(-1) ?? grids[0];
    const afterFirstSquare = (/** @type {any[][] | null} */ rows) => rows?.flat().slice(1).join();
    const marginOfMaze = [0, 1].find((margin) => afterFirstSquare(boardIn(atStart, n, n, margin)) === afterFirstSquare(maze));
    const isMaze = marginOfMaze !== undefined;
    const margin = marginOfMaze ?? marginOf(seen, [0, 0], n, n);
    return (value) => {
      const rows = boardIn(value, n, n, margin);
      return rows && drawMarks((row, column) => (isMaze ? rows[row][column] !== maze[row][column] : rows[row][column] > 0));
    };
  }
  if (!holdsPlaces(seen, n, n)) return null;
  return (value) => {
    const places = placesOf(value);
    return places && drawMarks((row, column) => places.some(([r, c]) => r === row && c === column));
  };
});
