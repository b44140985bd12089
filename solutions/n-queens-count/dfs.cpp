// Depth-first search with an explicit stack: the twin of bfs-pruned.cpp.
//
// It makes the same nodes with the same test, in another order. A stack hands out the newest node, so only
// the siblings along one branch are ever waiting, where a queue holds a whole level.
//
// Time: O(N!) nodes, as no column is used twice. Each makes N children, and tests each in O(N).
// Space: at most N waiting children at each of N depths, O(N^2) nodes.
// Summary: the depth-first twin of bfs-pruned
// Queens: N <= 16, rank 7, boards
// Expect: AC at level 2, TLE at level 3
#include <cstdint>
#include <cstdlib>
#include <stack>
#include <vector>

#include "problems/common/probe.hpp"

namespace {

// A partial board in one word: four bits for the column of each row's queen, so N is at most 16.
using Board = std::uint64_t;

int columnIn(Board board, int row) { return static_cast<int>(board >> (4 * row) & 15); }

Board withQueen(Board board, int row, int column) { return board | static_cast<Board>(column) << (4 * row); }

// Whether the queen in `row` is attacked from a row above it.
bool isAttacked(Board board, int row) {
  const int column = columnIn(board, row);
  for (int above = row - 1; above >= 0; --above) {
    // Two squares share a diagonal when they are as many columns apart as rows.
    const int apart = std::abs(columnIn(board, above) - column);
    if (apart == 0 || apart == row - above) return true;
  }
  return false;
}

void show(Board board, int n) {
  std::vector<int> columns(n);
  for (int row = 0; row < n; ++row) columns[row] = columnIn(board, row);
  queens::Probe::current().found(columns);
}

// The stack mixes depths, so each node carries its own.
struct Node {
  Board board;
  int queens;
};

}  // namespace

std::uint64_t countQueens(int n) {
  queens::TreeTally tally(sizeof(Node));
  const bool showing = queens::Probe::current().wantsBoards();
  std::uint64_t solutions = 0;
  std::stack<Node, std::vector<Node>> frontier;
  frontier.push({0, 0});  // The root: an empty board.

  while (!frontier.empty()) {
    const auto [parent, row] = frontier.top();
    frontier.pop();
    if (row == n) {
      ++solutions;
      if (showing) show(parent, n);
      continue;
    }
    for (int column = 0; column < n; ++column) {
      const Board child = withQueen(parent, row, column);
      if (isAttacked(child, row)) continue;  // The pruning.
      frontier.push({child, row + 1});
      tally.add(frontier.size());
    }
  }
  tally.report();
  return solutions;
}
