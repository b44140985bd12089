name: Blocked Queens
position: 7
task: |
  Return the number of ways to fill the board with queens so that none attacks another.
  '.' is free, '*' may hold no queen but blocks no attack, and 'Q' is a queen that must stay.
functions:
  - long countPlacements(string[] board)
site_program: {site: CSES, input: asEightLines}
limits: {time_limit: 1.5}
levels:
  - {asks: 'Count the placements on a board of up to 8 × 8, with blocked squares and given queens.', solution: backtracking.cpp}
  - {asks: 'Boards go up to 16 × 16: make each step of the search cheap.', solution: bitmask.cpp, hint: 2}
  - {asks: 'Tight boards go up to 32 × 32: do not fill the rows in order.', solution: fewest-choices.cpp, hint: 3}
hints:
  - Start from your N Queens. Which columns does each row allow? A row with a given queen allows only one.
  - For level 2, keep each row's allowed squares as the bits of an integer. Use three more integers for the attacked columns and the two kinds of diagonal.
  - For level 3, think of a board whose bottom row has one free square. When does your search find out that it is attacked?
  - Keep the safe squares of every row that is still open, and always fill the one that has the fewest. Go back as soon as a row or a column has no safe square left.
reference: fewest-choices.cpp
shape: typical
tests:
  sample: [{size: 4, seed: 0}, {size: 5, seed: 2}, {size: 6, seed: 7}]
  level-1: [
    {size: 1, seed: 0}, {size: 2, seed: 0}, {size: 3, seed: 1}, {size: 5, seed: 3}, {size: 6, seed: 2}, {size: 7, seed: 6},
    {size: 7, seed: 11, name: 07-one-given}, {size: 8, seed: 2}, {size: 8, seed: 0, name: 08-empty},
    {size: 8, seed: 3, name: 08-one-given}, {size: 8, seed: 5, name: 08-two-given},
    # The extremes.
    {name: 01-blocked, input: '["*"]'},
    {name: 01-given, input: '["Q"]'},
    {name: 02-same-column, input: '["Q.","Q."]'},
    {name: 02-falling, input: '["Q.",".Q"]'},
    {name: 02-rising, input: '[".Q","Q."]'},
    {name: 04-same-row, input: '[".QQ.","....","....","...."]'},
    {name: 04-same-last-row, input: '["....","....","....",".QQ."]'},
    {name: 04-no-mirror, input: '["....","*...","....","...."]'},
    {name: 04-row-blocked, input: '["....","....","****","...."]'},
    {name: 04-column-blocked, input: '["...*","...*","...*","...*"]'},
    {name: 05-last-corner, input: '[".....",".....",".....",".....","....Q"]'},
    {name: 05-through-block, input: '["Q....",".*...","..Q..",".....","....."]'},
    {name: 05-far-in-column, input: '["..Q..",".....",".....",".....","..Q.."]'},
    {name: 05-far-rising, input: '["....Q",".....",".....",".....","Q...."]'},
    {name: 08-all-given, input: '["Q.......","....Q...",".......Q",".....Q..","..Q.....","......Q.",".Q......","...Q...."]'},
    # Without given queens, a program for CSES can take these too.
    {name: 08-edges-blocked, input: '["*......*","........","*.......","........",".......*","........","........","**.....*"]'},
    {name: 08-last-row-tight, input: '["........","........","........","........","........","........","........","*****.**"]'},
    {name: 08-one-left, input: '[".*******","****.***","*******.","*****.**","**.*****","******.*","*.*.*.*.","........"]'},
    {name: 08-stripes, input: '["..*...*.",".*...*..","*...*...","...*...*","........","..**....","........",".....*.."]'},
    # Each of these rejects a wrong program that passes the tests above.
    {name: 04-trap-1, input: '["....","....","QQQ.","...."]'},
    {name: 04-trap-2, input: '["....","....","Q.Q.","...."]'}]
  level-2: [
    {size: 12, seed: 3}, {size: 14, seed: 0, name: 14-empty}, {size: 15, seed: 2}, {size: 16, seed: 2},
    # The extremes.
    {size: 9, seed: 1, shape: planted, name: 09},
    {size: 16, seed: 1, shape: planted, name: 16-given},
    {size: 16, seed: 2, shape: spoiled, name: 16-spoiled}]
  level-3: [
    {size: 28, seed: 4}, {size: 30, seed: 2}, {size: 32, seed: 2}, {size: 32, seed: 3, name: 32-one-given},
    # The extremes.
    {size: 17, seed: 1, shape: planted, name: 17},
    {size: 32, seed: 1, shape: planted, name: 32-given},
    {size: 32, seed: 2, shape: spoiled, name: 32-spoiled}]
