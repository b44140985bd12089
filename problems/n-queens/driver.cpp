// Reads N, and prints the boards that entry.hpp gets from the submission: one a line.
#include <iostream>
#include <string>
#include <vector>

namespace {

std::string line;
std::vector<long long> rowOfColumn;
std::string misfit;  // Why a board in another site's form cannot be turned into 0s and 1s.

}  // namespace

namespace kata_entry {

void solve(int n);

void printValue(long long value) { line += (line.empty() ? "" : " ") + std::to_string(value); }

void printSquare(char square) {
  if (square != 'Q' && square != '.')
    misfit = std::string("it holds '") + square + "', where a square must be 'Q' or '.'";
  printValue(square == 'Q' ? 1 : 0);
}

void noteRowOfNextColumn(long long row) { rowOfColumn.push_back(row); }

void endBoard(int n) {
  const auto needs = [](std::size_t has, int wanted) {
    return "it has " + std::to_string(has) + " values, but needs " + std::to_string(wanted);
  };
  for (int row = 1; row <= n; ++row) {
    for (const long long queen : rowOfColumn) {
      if (queen < 1 || queen > n)
        misfit = "it names row " + std::to_string(queen) + ", but in this form rows count from 1 to N";
      printValue(queen == row ? 1 : 0);
    }
  }
  if (!rowOfColumn.empty() && std::ssize(rowOfColumn) != n) misfit = needs(rowOfColumn.size(), n);
  if (line.empty()) misfit = needs(0, n * n);
  std::cout << (misfit.empty() ? line : "A returned board is malformed: " + misfit + ".") << '\n';
  line.clear();
  rowOfColumn.clear();
  misfit.clear();
}

}  // namespace kata_entry

int main() {
  int n = 0;
  if (!(std::cin >> n) || n < 1) {
    std::cerr << "The input must be N, a whole number from 1 up.\n";
    return 1;
  }
  kata_entry::solve(n);
  return 0;
}
