name: Sudoku
position: 9
task: Fill each '.' of the board, so that every row, column and box holds each symbol once.
functions:
  - {form: 'void solveSudoku(char[][] board)', site: LeetCode, up_to: {board: 9}}
  - {form: 'void solveSudoku(int[][] grid)', arguments: {grid: asNumbers}, result: asSymbols}
  - {form: 'void solve_sudoku(int[][] grid)', arguments: {grid: asNumbers}, result: asSymbols}
  - {form: 'void solveSudoku(int[9][9] grid)', arguments: {grid: asNumbers}, result: asSymbols}
  - {form: 'bool SolveSudoku(int[9][9] grid)', fills: true, arguments: {grid: asNumbers}, result: asSymbols,
     constants: {N: 9, UNASSIGNED: 0}}
  - {form: 'bool isItSudoku(int[9][9] grid)', fills: true, arguments: {grid: asNumbers}, result: asSymbols}
  - {form: 'bool sudokuSolver(int[9][9] grid)', fills: true, arguments: {grid: asNumbers}, result: asSymbols}
levels:
  - {asks: 'Fill a 9 × 9 grid that has many clues.', solution: backtracking.cpp}
  - {asks: 'To fill these grids in reading order is too slow: choose which blank to fill next.', solution: fewest-choices.cpp, hint: 3}
  - {asks: 'Grids are 16 × 16: also ask where a symbol can go, not only what a cell can hold.', solution: dancing-links.cpp, hint: 4}
hints:
  - Find a blank, and try each symbol that its row, column and box lack. If the rest cannot then be filled, make it blank again.
  - The box of the cell (r, c) starts at row r / 3 * 3 and column c / 3 * 3, where division rounds down.
  - For level 2, do as you would by hand, and fill first the blank that has the fewest symbols left.
  - For level 3, also count the places that are left for a symbol in each row, column and box. With one place, the symbol must go there. With none, this is a dead end. Always make the choice that has the fewest options.
reference: dancing-links.cpp
shape: typical
tests:
  sample: [{size: 3, seed: 1}, {size: 30, seed: 2}]
  level-1: [
    {size: 0, seed: 3}, {size: 1, seed: 4}, {size: 20, seed: 5}, {size: 40, seed: 6}, {size: 45, seed: 7},
    {size: 50, seed: 8}, {size: 50, seed: 9, name: 50-b},
    # Forced moves alone do not finish these, so every method has to take a guess back.
    {size: 50, seed: 19, name: guess-a}, {size: 50, seed: 45, name: guess-b},
    # Whole rows, columns, boxes or symbols are blank.
    {size: 9, seed: 1, shape: grouped, name: 09-grouped},
    {size: 10, seed: 2, shape: grouped, name: 10-grouped},
    {size: 11, seed: 3, shape: grouped, name: 11-grouped},
    {size: 12, seed: 4, shape: grouped, name: 12-grouped},
    {size: 18, seed: 5, shape: grouped, name: 18-grouped},
    {size: 27, seed: 6, shape: grouped, name: 27-grouped},
    # Each of these rejects a wrong program that passes the tests above.
    {size: 6, seed: 1000107, shape: any, name: 06-trap-1},
    {size: 35, seed: 1000554, shape: any, name: 35-trap-1},
    {size: 23, seed: 1000365, shape: any, name: 23-trap-1},
    {size: 32, seed: 1000191, shape: any, name: 32-trap-1}]
  level-2: [
    {size: 81, seed: 44, name: a}, {size: 81, seed: 46, name: b}, {size: 81, seed: 6, name: c}, {size: 81, seed: 51, name: d}]
  level-3: [
    {size: 100, seed: 1, name: a}, {size: 256, seed: 16, name: b}, {size: 256, seed: 20, name: c}, {size: 256, seed: 21, name: d},
    # Whole rows, columns, boxes or symbols are blank.
    {size: 82, seed: 1, shape: grouped, name: grouped}]
