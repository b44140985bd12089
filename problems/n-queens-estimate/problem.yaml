name: Estimate the Queens
limits:
  time_limit: 4
  memory: 256
  output: 1
hints:
  - Place queens row by row on random safe squares. With what probability do you reach one particular solution?
  - Score a walk by the product of its numbers of choices, and a dead end by 0. The mean score is the count.
  - For level 3, move many walks down together. After each row, replace the dead ones with copies of the living, and keep track of the weights.
