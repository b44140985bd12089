name: Sliding Puzzle
position: 13
task: Return the fewest moves that put the tiles in order with the blank, 0, last; or -1 if that cannot be done.
functions:
  - {form: 'int slidingPuzzle(int[][] board)', site: LeetCode, up_to: {board: 2}}
  - int sliding_puzzle(int[][] board)
limits: {time_limit: 6, memory: 80, scales_memory: true}
levels:
  - {asks: 'Solve a 2 × 3 board in the fewest moves: search among whole boards.', solution: bfs.cpp}
  - {asks: 'The board is 3 × 3: work the moves and the goal out from its shape.', solution: bfs.cpp, hint: 3}
  - {asks: 'The board is 4 × 4, up to 40 moves from the goal: search towards it.', solution: a-star.cpp, hint: 4}
  - {asks: 'The goal is further away, and the boards seen no longer fit the memory.', solution: ida-star.cpp, hint: 5}
hints:
  - It is like Word Ladder, with boards in place of words. Which boards are one move from this one?
  - Keep a queue and a set of the boards seen. A board can be a string, a tuple, or one number with four bits a square.
  - For level 2, find the row and the column of the blank. A move must keep it inside the board, whatever the shape is.
  - For level 3, how many moves does one tile need at least? Add that number up over all the tiles, and add the moves made so far. Always take the board with the lowest total.
  - For level 4, search depth first with no set at all, and turn back when that total passes a bound. Raise the bound until
    you succeed. That never ends if the board cannot be solved, so check for that first.
reference: ida-star.cpp
shape: typical
tests:
  sample: [{size: 3, seed: 1}, {size: 5, seed: 4}]
  level-1: [
    {size: 0, seed: 0}, {size: 1, seed: 1}, {size: 8, seed: 2}, {size: 12, seed: 3}, {size: 14, seed: 7},
    {size: 17, seed: 9, name: 17-no-way}, {size: 19, seed: 6}, {size: 21, seed: 0},
    # The extremes.
    {name: 01-beside, input: '[[1,2,3],[4,0,5]]'},
    {name: 01-first-two-swapped, input: '[[2,1,3],[4,5,0]]'},
    {name: 01-last-two-swapped, input: '[[1,2,3],[5,4,0]]'},
    {name: 02-row-end, input: '[[1,2,3],[0,4,5]]'},
    {name: 15-in-order, input: '[[0,1,2],[3,4,5]]'},
    {name: 15-round-the-edge, input: '[[1,2,0],[3,4,5]]'},
    # Each of these rejects a wrong program that passes the tests above.
    {name: 19-trap-1, input: '[[0,2,1],[3,5,4]]'},
    {name: 15-trap-1, input: '[[3,1,4],[5,0,2]]'}]
  level-2: [
    {size: 22, seed: 1}, {size: 25, seed: 4, name: 25-no-way}, {size: 27, seed: 2}, {size: 31, seed: 0},
    # The extremes.
    {name: 00, input: '[[1,2,3],[4,5,6],[7,8,0]]'},
    {name: 01, input: '[[1,2,3],[4,5,0],[7,8,6]]'},
    {name: 01-last-two-swapped, input: '[[1,2,3],[4,5,6],[8,7,0]]'},
    {name: 31-b, input: '[[6,4,7],[8,5,0],[3,2,1]]'},
    {name: 31-c, input: '[[8,6,7],[2,5,4],[3,0,1]]'},
    # Each of these rejects a wrong program that passes the tests above.
    {name: 26-trap-1, input: '[[7,8,0],[6,5,4],[1,2,3]]'}]
  level-3: [
    {size: 40, seed: 0, name: a}, {size: 46, seed: 0, name: b}, {size: 52, seed: 15, name: c}, {size: 52, seed: 13, name: d},
    # The extremes.
    {name: 00, input: '[[1,2,3,4],[5,6,7,8],[9,10,11,12],[13,14,15,0]]'},
    {name: 01, input: '[[1,2,3,4],[5,6,7,8],[9,10,11,0],[13,14,15,12]]'},
    {name: 06, input: '[[0,1,2,3],[5,6,7,4],[9,10,11,8],[13,14,15,12]]'}]
  level-4: [
    {size: 70, seed: 15, name: a}, {size: 80, seed: 81, name: b}, {size: 100, seed: 17, name: c},
    # The extreme: 50 moves.
    {size: 100, seed: 1, name: d}]
