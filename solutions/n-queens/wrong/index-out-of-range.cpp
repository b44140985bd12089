// Counts the rows from 1 when it records a board, and so runs past the end.
// Expect: RE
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
    std::vector<int> board(n * n, 0);
    for (int r = 1; r <= n; ++r) board.at(r * n + columnOfRow[r - 1]) = 1;
    boards.push_back(board);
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
