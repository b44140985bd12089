name: Count the Queens
limits:
  time_limit: 4
  memory: 512
  output: 1
libraries: [hwy]
hints:
  - For level 2, give up on a partial board as soon as two of its queens attack each other.
  - For level 3, keep the attacked squares of the next row in three integers, for columns and the two diagonals. Shift the diagonals by one bit for each row.
  - The mirror image of a solution is a solution. That halves the work, but take care with the middle column of an odd board.
  - For level 4, stop visiting solutions one by one. Queens on light squares never share a diagonal with queens on dark ones, so count the two colours apart, and multiply.
