// Backtracking on a 2-D board: fill the rows from the top, and scan the board to see if a square is safe.
//
// A solution has one queen in each row, so the only choice is each row's column. The first row has N
// columns to choose from, the next at most N - 1, as one is taken, then N - 2, and so on. That makes at
// most N! full boards, and under e * N! partial ones. The diagonals rule out most of them early.
//
// Time: O(N!) boards. Each tries N squares, and each try is a scan of O(N).
// Space: O(N^2) for the board, beside the result.
// Summary: backtracking that scans the board
// Queens: N <= 14, rank 2
// Expect: AC
#include <vector>

namespace {

using Grid = std::vector<std::vector<int>>;

// Only the rows above hold queens, so it is enough to look up, up-left and up-right.
bool isSafe(const Grid& grid, int row, int column) {
  const int n = static_cast<int>(grid.size());
  for (int steps = 1; steps <= row; ++steps) {
    // A diagonal moves one column sideways for each row that it climbs.
    const auto& above = grid[row - steps];
    if (above[column] == 1) return false;
    if (column - steps >= 0 && above[column - steps] == 1) return false;
    if (column + steps < n && above[column + steps] == 1) return false;
  }
  return true;
}

std::vector<int> flattened(const Grid& grid) {
  std::vector<int> board;
  for (const auto& row : grid) board.insert(board.end(), row.begin(), row.end());
  return board;
}

// The rows before `row` hold queens that leave each other alone. Finds every way to fill the rest.
void fillFrom(int row, Grid& grid, std::vector<std::vector<int>>& boards) {
  const int n = static_cast<int>(grid.size());
  if (row == n) {
    boards.push_back(flattened(grid));
    return;
  }
  for (int column = 0; column < n; ++column) {
    if (!isSafe(grid, row, column)) continue;
    grid[row][column] = 1;            // Choose,
    fillFrom(row + 1, grid, boards);  // explore,
    grid[row][column] = 0;            // and take it back, so that the next column starts from the same board.
  }
}

}  // namespace

std::vector<std::vector<int>> solveNQueens(int n) {
  Grid grid(n, std::vector<int>(n, 0));
  std::vector<std::vector<int>> boards;
  fillFrom(0, grid, boards);
  return boards;
}
