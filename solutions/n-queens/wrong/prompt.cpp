// Prints a prompt to stdout, where only the answer may go.
// Expect: WA
#include <cstdlib>
#include <iostream>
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

int main() {
  int n = 0;
  std::cin >> n;
  std::cout << "Solving for N = " << n << "\n";
  columnOfRow.assign(n, 0);
  fillFrom(0, n);
  for (const auto& board : boards) {
    for (const int square : board) std::cout << square << ' ';
    std::cout << '\n';
  }
}
