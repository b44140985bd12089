// Climbs while some move helps, and returns the board on which it gets stuck as if that were a solution.
// Expect: WA
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "problems/common/random.hpp"

namespace {

int attackers(const std::vector<int>& columns, int row, int column) {
  int count = 0;
  for (int other = 0; other < static_cast<int>(columns.size()); ++other) {
    const int apart = std::abs(columns[other] - column);
    if (other != row && (apart == 0 || apart == std::abs(other - row))) ++count;
  }
  return count;
}

}  // namespace

std::vector<int> placeQueens(int n, std::uint64_t seed) {
  if (n == 2 || n == 3) return {};
  queens::Random random(seed);
  std::vector<int> columns = queens::randomBoard(n, false, random);
  for (bool improved = true; improved;) {
    improved = false;
    for (int square = 0; square < n * n; ++square) {
      const int row = square / n;
      if (attackers(columns, row, square % n) >= attackers(columns, row, columns[row])) continue;
      columns[row] = square % n;
      improved = true;
    }
  }
  return columns;
}
