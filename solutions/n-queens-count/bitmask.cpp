// Recursive backtracking on three words, with mirror symmetry. It is the baseline for the faster counters.
//
// Bit c of a word says "column c of this row is attacked": from straight above, or along one of the two
// diagonals. A diagonal moves one column with each row, so those two words are shifted on the way down.
// The mirror image of a solution is another solution, so only one of each such pair is searched for.
//
// Time: O(N!) nodes, O(1) apiece.
// Space: O(N) for the recursion.
// Summary: backtracking on three words, mirrored
// Queens: N <= 24, rank 3, units
// Expect: AC at level 3, TLE at level 4
#include <algorithm>
#include <cstdint>

#include "problems/common/probe.hpp"

namespace {

struct Search {
  std::uint32_t wholeRow;
  std::uint64_t nodes = 0;
  std::uint64_t solutions = 0;

  // `free` is the squares to try in this row. A child with none in the next is settled here, without a call.
  void fill(std::uint32_t free, std::uint32_t columns, std::uint32_t leftward, std::uint32_t rightward) {
    for (; free != 0; free &= free - 1) {
      const std::uint32_t queen = free & -free;  // The lowest bit.
      const std::uint32_t taken = columns | queen;
      const std::uint32_t left = (leftward | queen) >> 1;
      const std::uint32_t right = (rightward | queen) << 1;
      const std::uint32_t next = wholeRow & ~(taken | left | right);
      ++nodes;
      solutions += taken == wholeRow ? 1 : 0;
      if (next != 0) fill(next, taken, left, right);
    }
  }
};

// The work is cut into units by the queens of the first rows. A unit's number, written in base N, lists
// their columns; `units` is N to the power of that many rows. Many numbers name no legal start.
std::uint64_t countUnit(int n, std::uint64_t number, std::uint64_t units) {
  Search search{(1U << n) - 1, number == 0 ? 1U : 0U};
  const std::uint32_t leftHalf = (1U << n / 2) - 1;
  const std::uint32_t middle = n % 2 == 1 ? leftHalf + 1 : 0;
  std::uint32_t columns = 0;
  std::uint32_t leftward = 0;
  std::uint32_t rightward = 0;
  std::uint32_t free = leftHalf | middle;
  for (std::uint64_t place = units; place > 1 && free != 0;) {
    place /= n;
    const std::uint32_t queen = free & 1U << (number / place % n);
    if (queen != 0 && number % place == 0) ++search.nodes;  // Units share these nodes; the first counts them.
    columns |= queen;
    leftward = (leftward | queen) >> 1;
    rightward = (rightward | queen) << 1;
    free = queen == 0 ? 0 : search.wholeRow & ~(columns | leftward | rightward);
    // Of a solution and its mirror image, keep the one whose first queen off the middle column is on the
    // left.
    if (columns == middle) free &= leftHalf;
  }
  search.fill(free, columns, leftward, rightward);
  queens::Probe::current().searched(search.nodes, n);
  return (n == 1 ? 1 : 2) * search.solutions;  // Only a lone queen is its own mirror image.
}

}  // namespace

std::uint64_t countQueens(int n) {
  std::uint64_t units = 1;
  for (int rows = std::min((n + 1) / 4, 5); rows > 0; --rows) units *= n;
  auto& probe = queens::Probe::current();
  probe.plan(units);
  return probe.sum(units, [&](std::uint64_t number) { return countUnit(n, number, units); });
}
