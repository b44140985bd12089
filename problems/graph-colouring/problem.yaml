name: Graph Colouring
position: 8
task: Return whether the vertices 0 to v - 1 can get one of m colours each, so that no edge joins two of one colour.
functions:
  - bool graphColoring(int v, int[][] edges, int m)
  - bool graphColoring(int v, int[][2] edges, int m)
  - {form: 'bool graphColoring(bool[][] graph, int m, int v)', arguments: {graph: asFlags}}
  - {form: 'bool graphColoring(bool[101][101] graph, int m, int v)', arguments: {graph: asFlags}}
  - bool graphColoring(int[][] edges, int m, int v)
  - {form: 'string graphColoring(int[][] matrix, int m)', arguments: {matrix: asMatrix}, result: fromYesOrNo}
  - {form: 'bool graphColoring(int[][] neighbours, int[] colours, int first, int m)',
     arguments: {neighbours: asNeighbours, colours: noColours, first: firstVertex}}
levels:
  - {asks: 'Colour a graph of up to 10 vertices, and stop at the first success.', solution: backtracking.cpp}
  - {asks: 'Graphs go up to 200 vertices, at the edge of what can be coloured: pick the next vertex well.', solution: dsatur.cpp, hint: 3}
hints:
  - Turn the edges into a list of neighbours for each vertex. An edge belongs to both of its ends.
  - Give vertex 0 a colour, then vertex 1, and so on. Let the function return whether the rest could be coloured, and try
    the next colour only if it could not.
  - For level 2, think of Blocked Queens. Which vertex has the fewest choices left?
  - Next, take the uncoloured vertex whose neighbours have the most different colours. If there is a tie, take the one with the most uncoloured neighbours. All colours that no vertex has yet are alike, so try only one of them.
reference: dsatur.cpp
shape: typical
tests:
  sample: [{size: 4, seed: 1}, {size: 5, seed: 2}]
  level-1: [
    {size: 1, seed: 0}, {size: 3, seed: 4}, {size: 4, seed: 3}, {size: 6, seed: 5}, {size: 7, seed: 6}, {size: 8, seed: 10},
    {size: 9, seed: 7}, {size: 10, seed: 8}, {size: 10, seed: 9, name: 10-b}, {size: 10, seed: 14, name: 10-c},
    {size: 10, seed: 11, name: 10-d},
    # The extremes.
    {name: 02-one-colour, input: [2, '[[1,0]]', 1]},
    {name: 02-two-colours, input: [2, '[[0,1]]', 2]},
    {name: 04-complete, input: [4, '[[0,1],[0,2],[0,3],[1,2],[1,3],[2,3]]', 3]},
    {name: 04-diamond, input: [4, '[[0,1],[0,2],[1,2],[1,3],[2,3]]', 3]},
    {name: 04-path, input: [4, '[[0,3],[3,2],[2,1]]', 2]},
    {name: 05-ring, input: [5, '[[0,1],[1,2],[2,3],[3,4],[4,0]]', 2]},
    {name: 06-wheel, input: [6, '[[0,1],[1,2],[2,3],[3,4],[4,0],[5,0],[5,1],[5,2],[5,3],[5,4]]', 3]},
    {name: 10-no-edge, input: [10, '[]', 1]},
    {name: 10-last-edge, input: [10, '[[9,8]]', 1]},
    {name: 10-last-triangle, input: [10, '[[7,8],[8,9],[9,7]]', 2]},
    {size: 10, seed: 0, shape: complete, name: 10-complete},
    # Each of these rejects a wrong program that passes the tests above.
    {name: 09-trap-1, input: [9, '[[0,3],[0,4],[5,0],[7,0],[1,3],[5,1],[1,6],[1,7],[1,8],[4,2],[2,8],[4,8],[7,5],[6,8]]', 3]},
    {name: 09-trap-2, input: [9, '[[1,0],[2,0],[3,0],[5,0],[6,0],[0,7],[8,0],[1,4],[5,1],[1,6],[8,1],[4,2],[5,2],[2,6],[2,7],[8,2],[4,3],[5,3],[3,7],[8,3],[5,4],[6,4],[4,7],[7,5],[5,8],[7,6],[8,6]]', 4]},
    {name: 06-trap-1, input: [6, '[[3,0],[4,5],[1,4],[1,3],[5,1],[0,1],[4,3],[5,3],[0,4],[5,2]]', 4]},
    {name: 08-trap-1, input: [8, '[[6,4],[4,2],[0,7],[7,2],[2,1],[1,4],[7,4]]', 3]},
    {name: 07-trap-1, input: [7, '[[6,4],[1,0],[6,0],[2,4]]', 2]},
    {name: 06-trap-2, input: [6, '[[0,2],[2,5],[5,0]]', 2]},
    {name: 04-trap-1, input: [4, '[[1,3],[1,0],[0,3]]', 2]},
    {name: 08-trap-2, input: [8, '[[2,0],[2,3],[0,7],[0,4],[0,5],[3,0],[1,2],[6,1],[6,5],[1,3],[6,0],[2,4]]', 3]},
    {name: 07-trap-2, input: [7, '[[5,1],[3,4],[6,4],[6,2],[1,0],[0,2],[1,4],[6,3],[3,1],[2,3],[4,2]]', 3]},
    {name: 10-trap-1, input: [10, '[[0,1],[7,0],[1,2],[1,7],[6,2],[7,2],[3,5],[3,6],[3,7],[5,4],[4,8],[4,9],[5,9],[7,6],[9,8]]', 3]}]
  level-2: [
    {size: 100, seed: 0}, {size: 100, seed: 3, name: 100-b}, {size: 150, seed: 2}, {size: 150, seed: 4, name: 150-b},
    {size: 200, seed: 2}, {size: 200, seed: 4, name: 200-b}]
