// Turns other sites' boards into our own: N x N squares, row by row, 1 for a queen.
#include <stdexcept>
#include <string>
#include <vector>

namespace {

[[noreturn]] void reject(const std::string& why) {
  throw std::invalid_argument("A returned board is malformed: " + why + ".");
}

}  // namespace

// Rows of "Q" and "."; or each square by itself, as "1" or "0".
std::vector<std::vector<int>> fromDrawings(int /*n*/, const std::vector<std::vector<std::string>>& result) {
  std::vector<std::vector<int>> boards;
  for (const auto& drawing : result) {
    auto& board = boards.emplace_back();
    for (const std::string& row : drawing) {
      for (const char square : row) {
        if (square != 'Q' && square != '.' && row != "1" && row != "0")
          reject(std::string("it holds '") + square + "', where a square must be 'Q' or '.'");
        board.push_back(square == 'Q' || square == '1' ? 1 : 0);
      }
    }
  }
  return boards;
}

// The row, from 1, of each column's queen.
std::vector<std::vector<int>> fromRowNumbers(int n, const std::vector<std::vector<int>>& result) {
  std::vector<std::vector<int>> boards;
  for (const auto& rows : result) {
    if (std::ssize(rows) != n)
      reject("it has " + std::to_string(rows.size()) + " values, but needs " + std::to_string(n));
    auto& board = boards.emplace_back(n * n);
    for (int column = 0; column < n; ++column) {
      if (rows[column] < 1 || rows[column] > n)
        reject("it names row " + std::to_string(rows[column]) + ", but in this form rows count from 1 to N");
      board[(rows[column] - 1) * n + column] = 1;
    }
  }
  return boards;
}
