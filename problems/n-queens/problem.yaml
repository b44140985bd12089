name: N Queens
limits:
  time_limit: 1
  memory: 256
  output: 8
hints:
  - No two queens share a row, and there are as many queens as rows. So choose one column for row 0, then one for row 1, and so on.
  - Write a function that fills one row. For each safe column it places a queen, calls itself for the next row, and then takes the queen back.
  - Two squares share a diagonal when their row + column is equal, or their row - column is.
  - When the row number reaches N, every row has its queen. Copy the board into the result, and return to look for more.
