name: Graph Colouring
position: 8
task: Return whether the vertices 0 to v - 1 can get one of m colours each, so that no edge joins two of one colour.
functions:
  - bool graphColoring(int v, int[][] edges, int m)
levels:
  - {asks: 'Colour a graph of up to 10 vertices, and stop at the first success.', solution: backtracking.cpp}
  - {asks: 'Graphs go up to 200 vertices, at the edge of what can be coloured: pick the next vertex well.', solution: dsatur.cpp, hint: 3}
hints:
  - Turn the edges into a list of neighbours for each vertex. An edge belongs to both of its ends.
  - Give vertex 0 a colour, then vertex 1, and so on. Let the function return whether the rest could be coloured, and try
    the next colour only if it could not.
  - For level 2, think of Blocked Queens. Which vertex has the fewest choices left?
  - Take next the uncoloured vertex whose neighbours show the most different colours; of equals, the one with the most
    uncoloured neighbours. Of the colours that no vertex has yet, try only one.
reference: dsatur.cpp
shape: typical
tests:
  sample: [{size: 4, seed: 1}, {size: 5, seed: 2}]
  level-1: [
    {size: 1, seed: 0}, {size: 3, seed: 4}, {size: 4, seed: 3}, {size: 6, seed: 5}, {size: 7, seed: 6}, {size: 8, seed: 10},
    {size: 9, seed: 7}, {size: 10, seed: 8}, {size: 10, seed: 9, name: 10-b}, {size: 10, seed: 14, name: 10-c},
    {size: 10, seed: 11, name: 10-d}]
  level-2: [
    {size: 100, seed: 0}, {size: 100, seed: 3, name: 100-b}, {size: 150, seed: 2}, {size: 150, seed: 4, name: 150-b},
    {size: 200, seed: 2}, {size: 200, seed: 4, name: 200-b}]
