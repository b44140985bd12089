// Returns the N rows of a board one by one, in place of one vector of N x N values.
// Expect: WA
#include <cstdlib>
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
    for (const int column : columnOfRow) boards.emplace_back(n, 0)[column] = 1;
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
