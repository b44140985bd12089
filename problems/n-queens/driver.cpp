// Reads N, and prints the boards that entry.hpp gets from the submission: one a line.
#include <iostream>
#include <string>
#include <vector>

namespace {

std::string line;
std::vector<long long> rowOfColumn;

}  // namespace

namespace kata_entry {

void solve(int n);

void printValue(long long value) { line += (line.empty() ? "" : " ") + std::to_string(value); }

// Any other character comes out as its code, which the checker rejects.
void printSquare(char square) { printValue(square == 'Q' ? 1 : square == '.' ? 0 : square); }

void noteRowOfNextColumn(long long row) { rowOfColumn.push_back(row); }

void endBoard(int n) {
  // A list of the wrong length gives a line of the wrong length, and a row out of range a missing queen.
  for (int row = 1; row <= n; ++row) {
    for (const long long queen : rowOfColumn) printValue(queen == row ? 1 : 0);
  }
  std::cout << (line.empty() ? "(an empty board)" : line) << '\n';
  line.clear();
  rowOfColumn.clear();
}

}  // namespace kata_entry

int main() {
  int n = 0;
  if (!(std::cin >> n) || n < 1) {
    std::cerr << "The input must be N, a whole number from 1 up.\n";
    return 1;
  }
  kata_entry::solve(n);
}
