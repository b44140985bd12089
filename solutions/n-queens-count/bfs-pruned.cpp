// Breadth-first search that drops a child as soon as its new queen is attacked.
//
// Adding queens never ends an attack, so nothing below such a child can be a solution. This is
// bfs-unpruned.cpp with the test moved from the full board to each new queen.
//
// Time: O(N!) nodes, as no column is used twice. Each makes N children, and tests each in O(N).
// Space: the widest level of the tree, 8 bytes a node. That is about a quarter of all the nodes.
// Summary: breadth-first, dropping attacked children
// Queens: N <= 16, rank 5, boards
// Expect: AC at level 2, MLE or TLE at level 3
#include <cstdint>
#include <cstdlib>
#include <queue>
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

}  // namespace

std::uint64_t countQueens(int n) {
  queens::TreeTally tally(sizeof(Board));
  std::queue<Board> frontier;
  frontier.push(0);  // The root: an empty board.

  // At the top of this loop the queue holds exactly the boards of `row` queens, so no node stores its depth.
  for (int row = 0; row < n; ++row) {
    for (std::size_t waiting = frontier.size(); waiting > 0; --waiting) {
      const Board parent = frontier.front();
      frontier.pop();
      for (int column = 0; column < n; ++column) {
        const Board child = withQueen(parent, row, column);
        if (isAttacked(child, row)) continue;  // The pruning.
        frontier.push(child);
        tally.add(frontier.size());
      }
    }
  }
  tally.report();

  // Every full board that is left has passed the test in each of its rows.
  const bool showing = queens::Probe::current().wantsBoards();
  std::uint64_t solutions = 0;
  for (; !frontier.empty(); frontier.pop()) {
    ++solutions;
    if (showing) show(frontier.front(), n);
  }
  return solutions;
}
