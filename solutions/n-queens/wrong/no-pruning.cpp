// Right, but far too slow: it counts through all N^N boards, and tests each only when it is full.
// Expect: TLE
#include <cstdlib>
#include <vector>

namespace {

bool isSolution(const std::vector<int>& columnOfRow, int n) {
  for (int a = 0; a < n; ++a) {
    for (int b = 0; b < a; ++b) {
      const int apart = std::abs(columnOfRow[a] - columnOfRow[b]);
      if (apart == 0 || apart == a - b) return false;
    }
  }
  return true;
}

}  // namespace

std::vector<std::vector<int>> solveNQueens(int n) {
  std::vector<std::vector<int>> boards;
  std::vector<int> columnOfRow(n, 0);
  for (int row = 0; row < n;) {
    if (isSolution(columnOfRow, n)) {
      auto& board = boards.emplace_back(n * n, 0);
      for (int r = 0; r < n; ++r) board[r * n + columnOfRow[r]] = 1;
    }
    for (row = 0; row < n && ++columnOfRow[row] == n; ++row) columnOfRow[row] = 0;
  }
  return boards;
}
