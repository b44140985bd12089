#include <vector>

// Return every way to place n queens on an n x n board so that none attacks another.
// A board is its n * n squares, row by row: 1 for a queen, 0 for an empty square.
std::vector<std::vector<int>> solveNQueens(int n) {
  std::vector<std::vector<int>> boards;
  // Your search goes here.
  return boards;
}
