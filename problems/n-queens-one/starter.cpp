#include <cstdint>
#include <vector>

// Return the column, from 0, of each row's queen, so that none attacks another; or an empty vector if that
// cannot be done. Seed any random numbers with `seed`.
std::vector<int> placeQueens(int n, std::uint64_t seed) {
  std::vector<int> columns;
  // Your search goes here.
  return columns;
}
