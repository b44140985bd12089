#include <cstdint>

// Return the number of solutions for n queens, to within 5%. Seed any random numbers with `seed`.
double estimateQueens(int n, std::uint64_t seed) {
  // Your sampling goes here.
  return 0;
}
