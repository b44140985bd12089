// Doubles the left half by symmetry, and with it the middle column, which is its own mirror image.
// Expect: WA
#include <cstdint>

namespace {

std::uint64_t fill(std::uint32_t all, std::uint32_t columns, std::uint32_t left, std::uint32_t right) {
  if (columns == all) return 1;
  std::uint64_t solutions = 0;
  for (std::uint32_t free = all & ~(columns | left | right); free != 0; free &= free - 1) {
    const std::uint32_t queen = free & -free;
    solutions += fill(all, columns | queen, (left | queen) >> 1, (right | queen) << 1);
  }
  return solutions;
}

}  // namespace

std::uint64_t countQueens(int n) {
  std::uint64_t solutions = 0;
  for (int column = 0; column < (n + 1) / 2; ++column) {
    const std::uint32_t queen = 1U << column;
    solutions += 2 * fill((1U << n) - 1, queen, queen >> 1, queen << 1);
  }
  return solutions;
}
