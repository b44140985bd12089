// Tries every square for every queen, and so finds each board once for each order of its queens.
// Expect: WA
#include <cstdlib>
#include <vector>

namespace {

std::vector<std::vector<int>> boards;
std::vector<int> board;

bool isSafe(int square, int n) {
  for (int other = 0; other < n * n; ++other) {
    const int rows = std::abs(other / n - square / n);
    const int columns = std::abs(other % n - square % n);
    if (board[other] == 1 && (rows == 0 || columns == 0 || rows == columns)) return false;
  }
  return true;
}

void place(int queens, int n) {
  if (queens == n) boards.push_back(board);
  for (int square = 0; square < n * n; ++square) {
    if (!isSafe(square, n)) continue;
    board[square] = 1;
    place(queens + 1, n);
    board[square] = 0;
  }
}

}  // namespace

std::vector<std::vector<int>> solveNQueens(int n) {
  board.assign(n * n, 0);
  place(0, n);
  return boards;
}
