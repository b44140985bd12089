name: Knight's Tour
position: 10
task: |
  Return a board of m rows and n columns that numbers the squares, from 0, in the order in which
  a knight visits them all. It starts in row r, column c.
functions:
  - int[][] tourOfKnight(int m, int n, int r, int c)
  - {form: 'int[][] knightTour(int side)', arguments: {side: sideOfSquare}, result: fromFirstCorner}
  - {form: 'int[][] knightTour(int rows, int n)', arguments: {rows: rowsOfBoard}, result: fromFirstCorner}
levels:
  - {asks: 'Find a tour on a board of up to 5 × 5.', solution: backtracking.cpp}
  - {asks: 'Boards go up to 30 × 30: try the jumps in a better order.', solution: warnsdorff.cpp, hint: 3}
hints:
  - It is like the maze, but with eight moves. The path is finished when it has visited every square.
  - Mark each square with the number of its visit. Remove the mark only if no jump from there succeeds. The start's
    number is 0, so 0 cannot also mean "free".
  - For level 2, draw where your search gets stuck. Which squares are left over, and what do they have in common?
  - First try the square from which the knight has the fewest further jumps. If there is a tie, take the square that is furthest from the centre.
reference: warnsdorff.cpp
tests:
  sample: [{size: 4, seed: 0}, {size: 5, seed: 1}]
  level-1: [
    {size: 1, seed: 0}, {size: 4, seed: 4}, {size: 4, seed: 5, name: 04-b}, {size: 5, seed: 3},
    {size: 5, seed: 2, name: 05-b}, {size: 5, seed: 7, name: 05-c},
    # The extremes.
    {name: 04-last-corner, input: [3, 4, 2, 3]},
    {name: 04-tall, input: [4, 3, 0, 0]},
    {name: 04-tall-last, input: [4, 3, 3, 2]},
    {name: 05-wide, input: [4, 5, 0, 0]},
    {name: 05-wide-middle, input: [4, 5, 3, 2]},
    {name: 05-wide-last, input: [4, 5, 3, 4]},
    {name: 05-tall-middle, input: [5, 4, 2, 0]},
    {name: 05-centre, input: [5, 5, 2, 2]},
    {name: 05-inner, input: [5, 5, 1, 3]},
    {name: 05-last-corner, input: [5, 5, 4, 4]}]
  level-2: [
    {size: 8, seed: 0}, {size: 12, seed: 1}, {size: 15, seed: 2}, {size: 20, seed: 0}, {size: 30, seed: 0},
    {size: 30, seed: 1, name: 30-b},
    # The extremes.
    {name: 06, input: [6, 6, 0, 0]},
    {name: 07, input: [7, 7, 3, 3]},
    {name: 29, input: [29, 29, 14, 14]},
    {name: 30-last-corner, input: [30, 30, 29, 29]},
    # Each of these rejects a wrong program that passes the tests above.
    {name: 07-trap-1, input: [6, 7, 1, 6]},
    {name: 09-trap-1, input: [6, 9, 1, 0]}]
