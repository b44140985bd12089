// Backtracking that remembers which columns and diagonals are taken, so that a square is tested in O(1).
//
// One step down and to the left adds 1 to the row and takes 1 from the column, so row + column stays the
// same along such a diagonal. One step down and to the right adds 1 to both, so row - column stays the
// same. Adding N - 1 to that makes it an index from 0 to 2N - 2. For N = 4:
//
//     row + column      row - column + 3
//       0 1 2 3             3 2 1 0
//       1 2 3 4             4 3 2 1
//       2 3 4 5             5 4 3 2
//       3 4 5 6             6 5 4 3
//
// Time: O(N!) boards, since each row has at least one column fewer to choose from than the row before.
//       Each board tries N squares in O(1) apiece.
// Space: O(N), beside the result.
// Summary: backtracking with an array for each kind of line
// Queens: N <= 14, rank 3
// Expect: AC
#include <vector>

namespace {

struct Search {
  int n;
  std::vector<int> columnOfRow = std::vector<int>(n);
  std::vector<int> columnTaken = std::vector<int>(n);
  std::vector<int> sumTaken = std::vector<int>(2 * n - 1);
  std::vector<int> differenceTaken = std::vector<int>(2 * n - 1);
  std::vector<std::vector<int>> boards{};

  // The rows before `row` hold queens that leave each other alone. Finds every way to fill the rest.
  void fillFrom(int row) {
    if (row == n) {
      record();
      return;
    }
    for (int column = 0; column < n; ++column) {
      const int sum = row + column;
      const int difference = row - column + n - 1;
      if (columnTaken[column] != 0 || sumTaken[sum] != 0 || differenceTaken[difference] != 0) continue;

      columnOfRow[row] = column;
      columnTaken[column] = sumTaken[sum] = differenceTaken[difference] = 1;
      fillFrom(row + 1);
      // No other queen is on these three lines, so taking this one back frees them.
      columnTaken[column] = sumTaken[sum] = differenceTaken[difference] = 0;
    }
  }

  // The N x N picture is made only for a finished board.
  void record() {
    auto& board = boards.emplace_back(n * n, 0);
    for (int row = 0; row < n; ++row) board[row * n + columnOfRow[row]] = 1;
  }
};

}  // namespace

std::vector<std::vector<int>> solveNQueens(int n) {
  Search search{n};
  search.fillFrom(0);
  return std::move(search.boards);
}
