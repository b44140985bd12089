// Never frees a queen's lines after exploring, so later choices meet queens that are no longer there.
// Expect: WA
#include <vector>

namespace {

std::vector<std::vector<int>> boards;
std::vector<int> board;
bool columnTaken[10], sumTaken[19], differenceTaken[19];

void fillFrom(int row, int n) {
  if (row == n) boards.push_back(board);
  for (int column = 0; row < n && column < n; ++column) {
    if (columnTaken[column] || sumTaken[row + column] || differenceTaken[row - column + 9]) continue;
    columnTaken[column] = sumTaken[row + column] = differenceTaken[row - column + 9] = true;
    board[row * n + column] = 1;
    fillFrom(row + 1, n);
  }
}

}  // namespace

std::vector<std::vector<int>> solveNQueens(int n) {
  board.assign(n * n, 0);
  fillFrom(0, n);
  return boards;
}
