// Averages only the walks that reach the last row. Leaving out the dead ends' zeros makes it far too high.
// Expect: WA
#include <cstdint>
#include <vector>

#include "problems/common/random.hpp"

double estimateQueens(int n, std::uint64_t seed) {
  queens::Random random(seed);
  double total = 0;
  int survivors = 0;
  for (int walk = 0; walk < 20000; ++walk) {
    std::uint32_t columns = 0, left = 0, right = 0;
    double product = 1;
    for (int row = 0; row < n; ++row) {
      std::vector<std::uint32_t> safe;
      for (int column = 0; column < n; ++column) {
        if (((columns | left | right) >> column & 1) == 0) safe.push_back(1U << column);
      }
      product *= static_cast<double>(safe.size());
      if (safe.empty()) break;
      const std::uint32_t queen = safe[random.below(static_cast<int>(safe.size()))];
      columns |= queen;
      left = (left | queen) >> 1;
      right = (right | queen) << 1;
    }
    total += product;
    if (product > 0) ++survivors;
  }
  return survivors == 0 ? 0 : total / survivors;
}
