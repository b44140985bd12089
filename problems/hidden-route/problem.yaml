name: Hidden Route
position: 12
type: interactive
limits: {time_limit: 2}
levels:
  - {asks: 'Find a cheapest route on a map that you see one square at a time.', solution: uniform-cost.cpp}
  - {asks: 'You may look at only a part of the map: search towards the goal.', solution: a-star.cpp, hint: 3}
  - {asks: 'The budget is tighter: find a better estimate of the cost that is left.', solution: crossings.cpp, hint: 5}
hints:
  - Breadth-first search always takes the square that is the fewest steps from the start. Which square should you take next when steps have
    different costs?
  - Keep a priority queue of squares, with the lowest cost from the start first. For each square, store that cost and the
    move that led there. When the goal leaves the queue, follow the moves back.
  - For level 2, see which squares your search looks at. Many lie on the wrong side of the start. What is the least that a
    route through such a square can cost?
  - Order the queue by the cost so far plus the Manhattan distance to the goal. A square may now be reached again at a
    lower cost, and you must then keep the cheaper way.
  - For level 3, use the two lists that the judge gives you at the start. Which rows must every route enter, on its way
    from a square to the goal?
  - Add up the least costs of the rows that are still to be entered, and of the columns. Count the row and the column of
    the goal, but not those of the square itself.
reference: crossings.cpp
tests:
  sample: [
    {name: 03, input: ['2 3 6', '0 0 0 2', '191', '111']},
    {name: 03-no-route, input: ['2 3 6', '0 0 1 2', '1#1', '#11']},
    {size: 6, seed: 1}]
  level-1: [
    {size: 2, seed: 0}, {size: 4, seed: 1}, {size: 5, seed: 2}, {size: 7, seed: 3}, {size: 9, seed: 4},
    {size: 12, seed: 5}, {size: 16, seed: 6}, {size: 20, seed: 7},
    # The extremes.
    {name: 02-one-step, input: ['2 1 2', '1 0 0 0', '9', '1']},
    {name: 07-dearest-line, input: ['1 7 7', '0 6 0 0', '9999999']},
    # Each of these rejects a wrong program that passes the tests above.
    {name: 03-longer-by-far, input: ['2 3 6', '0 0 0 2', '141', '111']},
    {name: 04-better-way-later, input: ['4 4 16', '0 0 2 3', '1333', '212#', '13#1', '2231']},
    {name: 05-trap, input: ['5 5 25', '3 2 1 0', '49795', '21997', '42636', '47987', '65859']}]
  level-2: [
    {size: 21, seed: 1}, {size: 25, seed: 2}, {size: 30, seed: 3}, {size: 40, seed: 4}, {size: 50, seed: 5},
    {size: 60, seed: 6}]
  level-3: [
    {size: 61, seed: 1}, {size: 70, seed: 2}, {size: 80, seed: 3}, {size: 90, seed: 4}, {size: 100, seed: 5}]
