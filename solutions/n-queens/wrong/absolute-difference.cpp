// Keys diagonals by abs(row - column), which takes two different diagonals for one.
// Expect: WA
#include <cstdlib>
#include <vector>

namespace {

std::vector<std::vector<int>> boards;
std::vector<int> columnOfRow;

bool isSafe(int row, int column) {
  for (int above = 0; above < row; ++above) {
    const int apart = column - columnOfRow[above];
    if (apart == 0 || row + column == above + columnOfRow[above] ||
        std::abs(row - column) == std::abs(above - columnOfRow[above]))
      return false;
  }
  return true;
}

void fillFrom(int row, int n) {
  if (row == n) {
    std::vector<int> board(n * n, 0);
    for (int r = 0; r < row; ++r) board[r * n + columnOfRow[r]] = 1;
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
