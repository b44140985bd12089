name: Place the Queens
position: 16
task: |
  Return the column, from 0, of each row's queen, so that none attacks another; or nothing if that
  cannot be done. Seed any random numbers with `seed`.
functions:
  - int[] placeQueens(int n, ulong seed)
output: lines
empty: none
lenient: true
limits:
  time_limit: 3
  memory: 256
  output: 16
answers: partial
levels:
  - {asks: 'Place up to 100 queens, where backtracking is too slow: repair a full board.', solution: hill-climbing.cpp}
  - {asks: 'N goes up to 10,000: try one move at a time, and find its cost quickly.', solution: simulated-annealing.cpp, hint: 2}
  - {asks: 'N goes up to a million: start from a board that is nearly right.', solution: min-conflicts.cpp, hint: 4}
hints:
  - Backtracking becomes too slow at about N = 30. Start with all N queens on the board instead, and move them so that fewer pairs attack.
  - Keep the number of queens on each column and diagonal. Then a move takes the same short time on any board.
  - Give each queen its own row and column, and let a move swap the columns of two queens. Then queens can attack each other only along diagonals. Always move a queen that is under attack.
  - For level 3, start well. Go down the rows and give each a random unused column that is safe. Only a few queens are left to repair.
tests:
  sample: [{size: 3, seed: 1003}, {size: 4, seed: 1004}]
  level-1: [
    {size: 1, seed: 1001}, {size: 2, seed: 1002}, {size: 3, seed: 1003}, {size: 5, seed: 1005},
    {size: 6, seed: 1006}, {size: 7, seed: 1007}, {size: 8, seed: 1008}, {size: 9, seed: 1009},
    {size: 14, seed: 1014}, {size: 15, seed: 1015}, {size: 27, seed: 1027}, {size: 50, seed: 1050},
    {size: 100, seed: 1100},
    # The extremes.
    {size: 4, seed: 0, name: 04-first-seed},
    {size: 10, seed: 1010},
    {size: 11, seed: 1011},
    {size: 12, seed: 1012},
    {name: 13-last-seed, input: 13 18446744073709551615},
    {size: 20, seed: 1020},
    {size: 21, seed: 1021},
    {size: 99, seed: 1099},
    # Each of these rejects a wrong program that passes the tests above.
    {size: 57, seed: 1057, name: 57-trap-1},
    {size: 77, seed: 1000079, name: 77-trap-1},
    {size: 68, seed: 1000205, name: 68-trap-1},
    {size: 43, seed: 1000130, name: 43-trap-1},
    {size: 48, seed: 1000144, name: 48-trap-1},
    {size: 2, seed: 1000006, name: 02-trap-1},
    {size: 9, seed: 1000029, name: 09-trap-1}]
  level-2: [
    {size: 500, seed: 1500}, {size: 2001, seed: 3001}, {size: 9998, seed: 10998}, {size: 10000, seed: 11000},
    # The extremes.
    {size: 101, seed: 1101}]
  level-3: [
    {size: 100001, seed: 101001}, {size: 999998, seed: 1000998}, {size: 999999, seed: 1000999}, {size: 1000000, seed: 1001000},
    # The extremes.
    {size: 10001, seed: 11001}]
