name: Rat in a Maze
position: 4
task: |
  Return every path from the top left to the bottom right that visits no square twice, in any order.
  1 is an open square. A path is a string of the moves U, D, L and R.
functions:
  - string[] ratInMaze(int[][] maze)
  - {form: 'string[] findPath(int[][] maze)', result: withoutMinusOne}
  - {form: 'string[] findPath(int[][] maze, int n)', arguments: {n: side}, result: withoutMinusOne}
  - {form: 'string[] searchMaze(int[][] maze, int n)', arguments: {n: side}}
  - string[] ratMaze(int[][] maze)
  - {form: 'string[] printPath(int[][] maze, int n)', arguments: {n: side}}
  - {form: 'string[] findPath(int[100][100] maze, int n)', arguments: {n: side}, result: withoutMinusOne, constants: {MAX: 100}}
  - {form: 'string[] findPath(int[5][5] maze, int n)', arguments: {n: side}, result: withoutMinusOne}
  - {form: 'string[] printPath(int[100][100] maze, int n)', arguments: {n: side}, constants: {MAX: 100}}
  - {form: 'string[] printPath(int[5][5] maze, int n)', arguments: {n: side}}
  - {form: 'int[][] ratInAMaze(int[][] maze, int n)', arguments: {n: side}, result: fromGrids, omits: &order the order of a path's moves}
  - {form: 'void ratInAMaze(int[][] maze, int n)', arguments: {n: side}, prints: fromPrintedGrids, omits: *order}
  - {form: 'void ratInAMaze(int[20][20] maze, int n)', arguments: {n: side}, prints: fromPrintedGrids, omits: *order}
order: any
levels:
  - {asks: 'List every path through a maze of up to 5 × 5.', solution: backtracking.cpp}
  - {asks: 'Mazes go up to 25 × 25, with large dead ends: stay out of them.', solution: flood-fill.cpp, hint: 3}
hints:
  - From a square there are four moves. Which of them must be refused, and in which order must you test that?
  - Mark a square while the path stands on it, and unmark it when you step back. Another path may need it.
  - For level 2, think of an empty room with one door. How many walks does your search try in there, and can any of them end well?
  - Before you go on from a square, find all the unmarked squares that can be reached from the exit. This is called a flood fill. Step only onto those squares.
reference: flood-fill.cpp
shape: typical
tests:
  sample: [{size: 2, seed: 5}, {size: 3, seed: 2}, {size: 4, seed: 3}]
  level-1: [
    {size: 2, seed: 6}, {size: 3, seed: 5}, {size: 4, seed: 8}, {size: 4, seed: 1, name: 04-no-way},
    {size: 5, seed: 2}, {size: 5, seed: 7, name: 05-b}, {size: 5, seed: 9, name: 05-c}, {size: 5, seed: 0, name: 05-open},
    # The extremes.
    {name: 02-right-first, input: '[[1,1],[0,1]]'},
    {name: 02-down-first, input: '[[1,0],[1,1]]'},
    {name: 02-shut-in, input: '[[1,0],[0,1]]'},
    {name: 03-exit-cut-off, input: '[[1,1,1],[1,1,0],[1,0,1]]'},
    {size: 5, seed: 0, shape: snake, name: 05-left},
    {size: 5, seed: 1, shape: snake, name: 05-up}]
  level-2: [
    {size: 17, seed: 2}, {size: 19, seed: 1, name: 19-no-way}, {size: 21, seed: 3}, {size: 25, seed: 4},
    # The extremes.
    {size: 6, seed: 3, shape: scattered, name: 06},
    {size: 24, seed: 0, shape: snake, name: 24},
    {size: 25, seed: 0, shape: snake, name: 25-left},
    {size: 25, seed: 1, shape: snake, name: 25-up}]
