name: Connect Four
position: 14
task: |
  The moves so far are columns, from 1 to 7. With best play on both sides, return 1 if the player
  to move wins, 0 if the game is drawn, and -1 if that player loses.
functions:
  - int outcome(string moves)
limits: {time_limit: 2}
levels:
  - {asks: 'Tell who wins a game that has up to 10 empty squares left.', solution: minimax.cpp}
  - {asks: 'Up to 24 squares are empty: skip the moves that cannot change the result.', solution: alpha-beta.cpp, hint: 3}
  - {asks: 'Up to 30 squares are empty: try good moves first, and remember positions.', solution: transpositions.cpp, hint: 5}
hints:
  - Suppose that you knew the outcome of every position one move from now. How would you choose your move?
  - Let one function give the outcome for the player to move. It is 1 if that player can make a line at once, and 0 on a
    full board. Otherwise try each move, call the function, change the sign of its result, and take the best.
  - For level 2, suppose that you have found a move that draws. You try another move, and one reply to it gives you at most a draw. Do you need to
    look at the other replies to that move?
  - Pass two bounds down, alpha and beta, and stop at a move that is worth beta or more. The other player gets -beta and
    -alpha. Before you search any move, look at all seven for one that wins at once.
  - For level 3, a cut-off comes early only if a good move comes early. Which columns are usually good? And how many orders
    of moves lead to one position?
  - Try the columns in the order 4, 3, 5, 2, 6, 1, 7. Keep a table from each position to the least and the most that it
    can be worth. A search that was cut off gives only one of the two.
reference: transpositions.cpp
tests:
  sample: [{size: 2, seed: 7}, {size: 4, seed: 2}, {size: 5, seed: 1}]
  level-1: [
    {size: 1, seed: 0}, {size: 1, seed: 2, name: 01-win}, {size: 2, seed: 0}, {size: 3, seed: 1}, {size: 4, seed: 5},
    {size: 5, seed: 3}, {size: 6, seed: 1}, {size: 7, seed: 2}, {size: 8, seed: 1}, {size: 9, seed: 1},
    {size: 9, seed: 3, name: 09-draw}, {size: 10, seed: 1}, {size: 10, seed: 5, name: 10-loss},
    # Each of these rejects a wrong program that passes the tests above.
    {name: 09-trap-1, input: ['"711711252522413553477446157336657"']},
    {name: 09-trap-2, input: ['"447672443526347513521515377731311"']},
    {name: 10-trap-3, input: ['"65472422233743356446143232555157"']},
    {name: 10-trap-4, input: ['"34117546151436533511665227367522"']},
    {name: 10-trap-5, input: ['"75546326253454455237237637316217"']},
    {name: 10-trap-6, input: ['"64666525144557741665332153122213"']}]
  level-2: [
    {size: 11, seed: 1}, {size: 12, seed: 13}, {size: 14, seed: 23}, {size: 16, seed: 69}, {size: 20, seed: 61},
    {size: 24, seed: 47}, {size: 24, seed: 41, name: 24-b}, {size: 24, seed: 45, name: 24-c},
    {size: 24, seed: 71, name: 24-d},
    # Each of these rejects a wrong program that passes the tests above.
    {name: 13-trap, input: ['"55213474272245433224466363666"']},
    {name: 18-trap, input: ['"456334372124644353435712"']}]
  level-3: [
    {size: 25, seed: 15}, {size: 26, seed: 91}, {size: 30, seed: 47}, {size: 30, seed: 71, name: 30-b},
    {size: 30, seed: 75, name: 30-c}, {size: 30, seed: 19, name: 30-d}, {size: 30, seed: 29, name: 30-e},
    # This one rejects a wrong program that passes the tests above.
    {name: 28-trap, input: ['"42767535633552"']}]
