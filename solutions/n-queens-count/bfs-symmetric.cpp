// Breadth-first search with two more ways to prune: mirror symmetry and look-ahead.
//
// Symmetry: the mirror image of a solution is another solution. So search only one of each such pair, and
// double the count. Look-ahead: a board on which some empty row is already wholly attacked can never be
// finished, so drop it now, not when the search reaches that row.
//
// Time: O(N!) nodes, each looked ahead from in O(N); in practice about a fifth of bfs-pruned's nodes.
// Space: the widest level of that tree, 8 bytes a node.
// Summary: breadth-first, mirrored, with look-ahead
// Queens: N <= 18, rank 4
// Expect: AC at level 2
#include <cstdint>
#include <queue>

#include "problems/common/probe.hpp"

namespace {

// To count, it is enough to know which squares of the next row are attacked, not where the queens are.
// Bit c stands for column c. Three fields of 21 bits fit one word, so N is at most 21.
struct Node {
  std::uint64_t columns : 21;
  std::uint64_t leftward : 21;   // Diagonals that move one column down in number with each row,
  std::uint64_t rightward : 21;  // and those that move one up.

  std::uint64_t freeIn(int rowsAhead, std::uint64_t wholeRow) const {
    return wholeRow & ~(std::uint64_t{columns} | std::uint64_t{leftward} >> rowsAhead |
                        std::uint64_t{rightward} << rowsAhead);
  }
};

constexpr std::uint64_t kField = (1U << 21) - 1;

Node withQueen(Node parent, std::uint64_t queen) {
  return {(parent.columns | queen) & kField, (parent.leftward | queen) >> 1 & kField,
          (parent.rightward | queen) << 1 & kField};
}

bool leavesRoomInEveryRow(Node node, int emptyRows, std::uint64_t wholeRow) {
  for (int ahead = 0; ahead < emptyRows; ++ahead) {
    if (node.freeIn(ahead, wholeRow) == 0) return false;
  }
  return true;
}

}  // namespace

std::uint64_t countQueens(int n) {
  const std::uint64_t wholeRow = (1U << n) - 1;
  const std::uint64_t leftHalf = (1U << n / 2) - 1;
  const std::uint64_t middle = n % 2 == 1 ? leftHalf + 1 : 0;
  queens::TreeTally tally(sizeof(Node));
  std::queue<Node> frontier;
  frontier.push({});

  for (int row = 0; row < n; ++row) {
    for (std::size_t waiting = frontier.size(); waiting > 0; --waiting) {
      const Node parent = frontier.front();
      frontier.pop();
      std::uint64_t free = parent.freeIn(0, wholeRow);
      // Of a solution and its mirror image, keep the one whose first queen off the middle column is on the
      // left.
      if ((parent.columns & ~middle) == 0) free &= leftHalf | middle;
      for (; free != 0; free &= free - 1) {
        const Node child = withQueen(parent, free & -free);  // x & -x is the lowest bit of x.
        if (!leavesRoomInEveryRow(child, n - row - 1, wholeRow)) continue;
        frontier.push(child);
        tally.add(frontier.size());
      }
    }
  }
  tally.report();
  return n == 1 ? frontier.size() : 2 * frontier.size();  // Only a lone queen is its own mirror image.
}
