// Backtracking with three words in place of three arrays: bit c of each says "column c of this row is
// attacked".
//
// A queen attacks straight down, so `columns` passes to the next row as it is. Its diagonals move one
// column sideways with each row, so those two words are shifted by one bit. The shift does the work of the
// indices row + column and row - column. With a queen in column 1, and column 0 written first:
//
//                 columns     leftward    rightward    free
//     next row    0 1 0 0     1 0 0 0     0 0 1 0      0 0 0 1
//     row after   0 1 0 0     0 0 0 0     0 0 0 1      1 0 1 0
//
// Time: O(N!) boards, since each row has at least one column fewer to choose from than the row before.
//       Only safe squares are visited, in O(1) apiece.
// Space: O(N), beside the result.
// Summary: backtracking on three words
// Queens: N <= 14, rank 1
// Expect: AC
#include <bit>
#include <cstdint>
#include <vector>

namespace {

struct Search {
  int n;
  std::uint32_t wholeRow = (1U << n) - 1;
  std::vector<int> columnOfRow = std::vector<int>(n);
  std::vector<std::vector<int>> boards{};

  // The words are passed by value, so returning takes the queen back: there is nothing to undo.
  void fillFrom(int row, std::uint32_t columns, std::uint32_t leftward, std::uint32_t rightward) {
    if (row == n) {
      auto& board = boards.emplace_back(n * n, 0);
      for (int r = 0; r < n; ++r) board[r * n + columnOfRow[r]] = 1;
      return;
    }
    // x & (x - 1) clears the lowest bit of x, so the loop runs once for each free square.
    for (std::uint32_t free = wholeRow & ~(columns | leftward | rightward); free != 0; free &= free - 1) {
      columnOfRow[row] = std::countr_zero(free);
      const std::uint32_t queen = 1U << columnOfRow[row];
      fillFrom(row + 1, columns | queen, (leftward | queen) >> 1, (rightward | queen) << 1);
    }
  }
};

}  // namespace

std::vector<std::vector<int>> solveNQueens(int n) {
  Search search{n};
  search.fillFrom(0, 0, 0, 0);
  return std::move(search.boards);
}
