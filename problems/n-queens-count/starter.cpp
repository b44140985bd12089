#include <cstdint>

// Return the number of ways to place n queens on an n x n board so that none attacks another.
std::uint64_t countQueens(int n) {
  // Your search goes here.
  return 0;
}
