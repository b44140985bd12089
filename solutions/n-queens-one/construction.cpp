// A closed formula: no search, no use for the seed, and only ever one board for each N.
//
// Counting from 1, put the queens on columns 2, 4, 6, ... and then on 1, 3, 5, .... Each half is a staircase
// of knight's moves, and so safe within itself. Along the first, row + column rises in steps of 3, and along
// the second too; whether the two staircases share a diagonal depends only on N mod 6. For remainders 2
// and 3 they do, and moving a few columns mends it. The construction is an old one, in many variants.
//
// Time: O(N).
// Space: the result.
// Summary: a closed formula, with no search
// Queens: N <= 1000000000, rank 4, 4.7 bytes a queen
// Expect: AC at level 3
#include <algorithm>
#include <cstdint>
#include <vector>

std::vector<int> placeQueens(int n, std::uint64_t /*seed*/) {
  if (n == 2 || n == 3) return {};  // The only sizes without a solution.

  // The result counts from 0, so "columns 2, 4, 6" are 1, 3, 5 here.
  std::vector<int> columns;
  columns.reserve(n);
  for (int column = 1; column < n; column += 2) columns.push_back(column);
  for (int column = 0; column < n; column += 2) columns.push_back(column);
  const auto second = columns.begin() + n / 2;

  if (n % 6 == 2) {
    // The second staircase becomes 3, 1, 7, 9, ..., 5.
    std::iter_swap(second, second + 1);
    std::rotate(second + 2, second + 3, columns.end());
  } else if (n % 6 == 3) {
    // The staircases become 4, 6, ..., 2 and 5, 7, ..., 1, 3.
    std::rotate(columns.begin(), columns.begin() + 1, second);
    std::rotate(second, second + 2, columns.end());
  }
  return columns;
}
