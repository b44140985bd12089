// Logs each board in a loop whose counter never moves.
// Expect: OLE
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

namespace {

std::vector<std::vector<int>> boards;
std::vector<int> columnOfRow;

bool isSafe(int row, int column) {
  for (int above = 0; above < row; ++above) {
    const int apart = column - columnOfRow[above];
    if (apart == 0 || std::abs(apart) == row - above) return false;
  }
  return true;
}

void fillFrom(int row, int n) {
  if (row == n) {
    for (int r = 0; r < n;) std::cerr << std::string(200, '-') + "\nrow " + std::to_string(r) + "\n";
    return;
  }
  for (int column = 0; column < n; ++column) {
    if (!isSafe(row, column)) continue;
    columnOfRow[row] = column;
    fillFrom(row + 1, n);
  }
}

}  // namespace

std::vector<std::vector<int>> solveNQueens(int n) {
  columnOfRow.assign(n, 0);
  fillFrom(0, n);
  return boards;
}
