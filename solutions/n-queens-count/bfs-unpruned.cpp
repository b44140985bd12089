// Breadth-first search with no pruning: put one queen in each row, and test a board only when it is full.
//
// It is the plainest search that works, and the yardstick for the others. Two queens that attack each other
// in the first rows are carried down through every row below. bfs-pruned.cpp moves the test, and no more.
//
// Time: N^N full boards, each tested in O(N^2).
// Space: all N^N full boards at once, 8 bytes each: 128 MiB for N = 8, and 2.9 GiB for N = 9.
// Summary: breadth-first, testing only full boards
// Queens: N <= 9, rank 6, boards
// Expect: AC at level 1, MLE or TLE at level 2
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

bool isSolution(Board board, int n) {
  for (int row = 1; row < n; ++row) {
    if (isAttacked(board, row)) return false;
  }
  return true;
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
        frontier.push(child);
        tally.add(frontier.size());
      }
    }
  }
  tally.report();

  // The queue now holds every full board.
  const bool showing = queens::Probe::current().wantsBoards();
  std::uint64_t solutions = 0;
  for (; !frontier.empty(); frontier.pop()) {
    if (!isSolution(frontier.front(), n)) continue;
    ++solutions;
    if (showing) show(frontier.front(), n);
  }
  return solutions;
}
