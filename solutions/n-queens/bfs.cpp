// Breadth-first search over partial boards, with an explicit queue. Compare dfs.cpp: only the container
// differs.
//
// A queue hands out the oldest node, so all boards of k queens are expanded before any of k + 1. Every
// solution lies at depth N, so none is found until the whole tree above it has been through the queue.
//
// Time: O(N!) nodes, since each row has at least one column fewer to choose from than the row before.
//       Each node makes N children, and tests each in O(N).
// Space: a whole level of the tree, O(N!) nodes.
// Summary: breadth-first search with a queue
// Queens: N <= 13, rank 4
// Expect: AC
#include <cstdlib>
#include <queue>
#include <vector>

namespace {

// A partial board: the column of the queen in each of its first rows.
using Node = std::vector<int>;

// The earlier queens were tested when they were placed, so only the newest can be in trouble.
bool newestIsThreatened(const Node& node) {
  const int newest = static_cast<int>(node.size()) - 1;
  for (int row = 0; row < newest; ++row) {
    // Two squares share a diagonal when they are as many columns apart as rows.
    const int apart = std::abs(node[row] - node[newest]);
    if (apart == 0 || apart == newest - row) return true;
  }
  return false;
}

std::vector<int> boardOf(const Node& node, int n) {
  std::vector<int> board(node.size() * node.size(), 0);
  for (int row = 0; row < n; ++row) board[row * n + node[row]] = 1;
  return board;
}

}  // namespace

std::vector<std::vector<int>> solveNQueens(int n) {
  std::vector<std::vector<int>> boards;
  std::queue<Node> frontier;  // The nodes that are found, but not yet expanded.
  frontier.emplace();         // The root: an empty board.

  while (!frontier.empty()) {
    const Node node = std::move(frontier.front());  // The oldest.
    frontier.pop();
    if (static_cast<int>(node.size()) == n) {
      boards.push_back(boardOf(node, n));
      continue;
    }
    // A child has one more queen, in the next row. A threat never goes away, so such a child is dropped.
    for (int column = 0; column < n; ++column) {
      Node child = node;
      child.push_back(column);
      if (!newestIsThreatened(child)) frontier.push(std::move(child));
    }
  }
  return boards;
}
