name: Place the Queens
limits:
  time_limit: 2
  memory: 256
  output: 16
answers: partial
hints:
  - Backtracking stalls at about N = 30. Start with all N queens on the board instead, and move them so that fewer pairs attack.
  - Keep the number of queens on each column and diagonal. Then the effect of a move is found in O(1).
  - If the columns are a permutation and a move swaps two rows, only diagonals can clash. Always move a queen that is under attack.
  - For level 3, start well. Go down the rows and give each a random unused column that is safe. Only a few queens are left to repair.
