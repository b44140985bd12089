name: Estimate the Queens
position: 17
task: Return the number of solutions for n queens, to within 5%. Seed any random numbers with `seed`.
functions:
  - double estimateQueens(int n, ulong seed)
output: lines
limits:
  time_limit: 4
  memory: 256
  output: 1
levels:
  - {asks: 'Give the number of solutions to within 5%, up to N = 12.', solution: knuth.cpp}
  - {asks: 'N goes up to 20, too far to count: sample the tree.', solution: knuth.cpp, hint: 2}
  - {asks: 'N goes up to 27, where nearly every random walk dies.', solution: particles.cpp, hint: 4}
hints:
  - Up to N = 12 there is time for the exact count, and that is a perfect estimate.
  - For level 2, place queens row by row on random safe squares. With what probability do you reach one particular solution?
  - In each row, count the safe squares, and multiply these counts. A walk that reaches a dead end gives 0. The mean of many walks is an estimate of the number of solutions.
  - For level 3, move many boards down the rows together. Make every board that has one more queen. If there are too many, keep a random one of every k boards, and multiply the weight by k.
tests:
  sample: [{size: 3, seed: 1003}, {size: 8, seed: 1008}]
  level-1: [
    {size: 1, seed: 1001}, {size: 2, seed: 1002}, {size: 4, seed: 1004}, {size: 6, seed: 1006},
    {size: 10, seed: 1010}, {size: 12, seed: 1012},
    # The extremes.
    {size: 5, seed: 0, name: 05-first-seed},
    {name: 07-last-seed, input: 7 18446744073709551615},
    {size: 9, seed: 1009},
    {size: 11, seed: 1011}]
  level-2: [
    {size: 14, seed: 1014}, {size: 17, seed: 1017}, {size: 20, seed: 1020},
    # The extremes.
    {size: 13, seed: 1013}]
  level-3: [
    {size: 23, seed: 1023}, {size: 25, seed: 1025}, {size: 27, seed: 1027},
    # The extremes.
    {size: 21, seed: 1021}]
