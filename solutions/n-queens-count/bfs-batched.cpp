// Breadth-first search in bounded batches, on a whole vector of boards at a time.
//
// It departs from a pure breadth-first search in two ways.
//  - It does not finish a level before it starts the next. Each level has a small buffer, and when the next
//    level's holds a batch, that is worked off first. So it is breadth-first within a batch, and depth-first
//    between batches.
//  - It starts not from the empty board, but from each way to place the queens on the board's four edges.
//    Of the up to eight that are turns or mirror images of each other, it searches one.
//
// What it keeps is what makes breadth-first search suit vectors: many boards of one depth go through the
// same steps side by side, and no branch depends on any one of them.
//
// Time: O(N!) nodes, a few instructions for each vector of them.
// Space: N buffers of two batches each: under 200 KiB a thread.
// Summary: breadth-first in vectorised batches
// Queens: N <= 24, rank 2, units, vectors
// Expect: AC at level 3
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "problems/common/board.hpp"
#include "problems/common/probe.hpp"
#include "problems/common/vector_targets.hpp"

// This reads the file again for each instruction set, so it must come before highway.h.
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#ifndef BFS_BATCHED_SHARED
#define BFS_BATCHED_SHARED
namespace {

// A row that is still empty, and those of its squares that the queens on the edges leave alone.
struct Row {
  int number;
  std::uint32_t allowed;
};

constexpr std::size_t kBatch = 256;
constexpr std::size_t kMostLanes = 16;
constexpr int kLookAhead = 2;  // A child must have a free square in each of this many rows.

// The boards that wait at one depth. Each field has an array to itself, so that a vector loads it from
// several boards. Bit c stands for column c of the row to be filled.
struct Level {
  using Field = std::array<std::uint32_t, 2 * kBatch + kMostLanes>;
  Field columns, leftward, rightward;  // Attacked from above, and along the two diagonals.
  Field untried;
  std::size_t size;
};

// For each set of 8 lanes, their numbers in order: the shuffle that moves them to the front.
constexpr auto kFrontOrder = [] {
  std::array<std::array<std::uint32_t, 8>, 256> orders{};
  for (unsigned lanes = 0; lanes < 256; ++lanes) {
    for (unsigned rest = lanes, i = 0; rest != 0; rest &= rest - 1)
      orders[lanes][i++] = std::countr_zero(rest);
  }
  return orders;
}();

}  // namespace
#endif

HWY_BEFORE_NAMESPACE();
namespace {
namespace HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<std::uint32_t, kMostLanes>;
using Vector = hn::Vec<Tag>;
constexpr Tag kTag;

// Writes the boards in the lanes of `keep` at position `at`, with no gaps. Returns the position after them.
HWY_INLINE std::size_t append(Level& level, std::size_t at, hn::Mask<Tag> keep, Vector columns,
                              Vector leftward, Vector rightward, Vector untried) {
#if HWY_TARGET == HWY_AVX2
  // AVX2 has no instruction for this. One shuffle, looked up once, serves all four fields.
  std::array<std::uint8_t, 8> lanes{};
  hn::StoreMaskBits(kTag, keep, lanes.data());
  const auto order = hn::SetTableIndices(kTag, kFrontOrder[lanes[0]].data());
#define BFS_BATCHED_FRONT(field) hn::TableLookupLanes(field, order)
#else
#define BFS_BATCHED_FRONT(field) hn::Compress(field, keep)
#endif
  hn::StoreU(BFS_BATCHED_FRONT(columns), kTag, level.columns.data() + at);
  hn::StoreU(BFS_BATCHED_FRONT(leftward), kTag, level.leftward.data() + at);
  hn::StoreU(BFS_BATCHED_FRONT(rightward), kTag, level.rightward.data() + at);
  hn::StoreU(BFS_BATCHED_FRONT(untried), kTag, level.untried.data() + at);
#undef BFS_BATCHED_FRONT
  return at + hn::CountTrue(kTag, keep);
}

// Gives each of the newest boards of `level`, a batch at most, one child. `rows` starts at the row that they
// fill. Returns how many children survive; they go to `next`.
std::size_t sweep(Level& level, Level& next, const Row* rows) {
  const Vector zero = hn::Zero(kTag);
  std::array<Vector, kLookAhead> allowed{};
  std::array<Vector, kLookAhead> distance{};
  for (int ahead = 0; ahead < kLookAhead; ++ahead) {
    allowed[ahead] = hn::Set(kTag, rows[ahead + 1].allowed);
    distance[ahead] = hn::Set(kTag, rows[ahead + 1].number - rows[ahead].number);
  }
  const std::size_t end = level.size;
  hn::StoreU(zero, kTag, level.untried.data() + end);  // Lanes past the end have nothing to try.
  std::size_t parents = end - std::min(end, kBatch);
  std::size_t children = next.size;

  for (std::size_t i = parents; i < end; i += hn::Lanes(kTag)) {
    const Vector columns = hn::LoadU(kTag, level.columns.data() + i);
    const Vector leftward = hn::LoadU(kTag, level.leftward.data() + i);
    const Vector rightward = hn::LoadU(kTag, level.rightward.data() + i);
    const Vector untried = hn::LoadU(kTag, level.untried.data() + i);

    // Each parent tries its lowest square, and stays in its level if it has others.
    const Vector queen = hn::And(untried, hn::Sub(zero, untried));
    const Vector others = hn::Xor(untried, queen);
    parents = append(level, parents, hn::Not(hn::Eq(others, zero)), columns, leftward, rightward, others);

    const Vector taken = hn::Or(columns, queen);
    const Vector left = hn::Or(leftward, queen) >> distance[0];
    const Vector right = hn::Or(rightward, queen) << distance[0];
    const Vector free = hn::AndNot(hn::Or(taken, hn::Or(left, right)), allowed[0]);

    // The least of several words is 0 if any of them is: if there was no queen to try, or a row is full.
    Vector least = hn::Min(queen, free);
    Vector laterLeft = left;
    Vector laterRight = right;
#pragma GCC unroll 4
    for (int ahead = 1; ahead < kLookAhead; ++ahead) {
      laterLeft = laterLeft >> distance[ahead];
      laterRight = laterRight << distance[ahead];
      least = hn::Min(least, hn::AndNot(hn::Or(taken, hn::Or(laterLeft, laterRight)), allowed[ahead]));
    }
    children = append(next, children, hn::Not(hn::Eq(least, zero)), taken, left, right, free);
  }
  level.size = parents;
  return children - std::exchange(next.size, children);
}

}  // namespace HWY_NAMESPACE
}  // namespace
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace {

HWY_EXPORT(sweep);

// Fills the rows that the queens on the edges leave empty.
class Search {
 public:
  explicit Search(std::vector<Row> rows)
      : last_(rows.size() - 1), rows_(std::move(rows)), levels_(new Level[last_ + 1]) {
    rows_.insert(rows_.end(), kLookAhead, rows_.back());  // Looking past the last row sees it again.
    for (std::size_t depth = 0; depth <= last_; ++depth) levels_[depth].size = 0;
    Level& root = levels_[0];
    root.columns[0] = root.leftward[0] = root.rightward[0] = 0;
    root.untried[0] = rows_[0].allowed;
    root.size = rows_[0].allowed == 0 ? 0 : 1;
  }

  std::uint64_t run() {
    // Full batches keep the vectors full. What is left over at each depth is finished from the top down.
    for (std::size_t depth = 0; depth <= last_; ++depth) workOff(depth, 1);
    queens::Probe::current().searched(nodes_ + solutions_, peak_);
    return solutions_;
  }

 private:
  // Works on a level until it holds fewer than `fewest` boards.
  void workOff(std::size_t depth, std::size_t fewest) {
    Level& level = levels_[depth];
    if (depth == last_) {
      // One column is left, and look-ahead has shown that it is free in the last row.
      waiting_ -= level.size;
      solutions_ += std::exchange(level.size, 0);
    }
    while (level.size >= fewest) {
      waiting_ -= level.size;
      const std::size_t children = HWY_DYNAMIC_DISPATCH(sweep)(level, levels_[depth + 1], &rows_[depth]);
      waiting_ += level.size + children;
      nodes_ += children;
      peak_ = std::max(peak_, waiting_);
      workOff(depth + 1, kBatch);
    }
  }

  std::size_t last_;
  std::vector<Row> rows_;
  std::unique_ptr<Level[]> levels_;  // Not a vector, which would clear them for every start.
  std::uint64_t solutions_ = 0;
  std::uint64_t nodes_ = 1;
  std::uint64_t waiting_ = 1;
  std::uint64_t peak_ = 1;
};

// The column of the top and the bottom row's queen, and the row of the left and the right column's.
using Edges = std::array<int, 4>;

// How many different starts this one stands for: 0 unless it is the least of its turns and mirror images.
int imagesOf(const Edges& edges, int last) {
  int same = 0;
  Edges image = edges;
  for (int step = 0; step < 8; ++step) {
    // Mirroring left to right and then in the main diagonal is a quarter turn, so this visits all eight.
    const auto [top, bottom, left, right] = image;
    image = step % 2 == 0 ? Edges{last - top, last - bottom, right, left} : Edges{left, right, top, bottom};
    if (image < edges) return 0;
    same += image == edges ? 1 : 0;
  }
  return 8 / same;
}

// A unit's number, written in base N, gives its edges. Most numbers name no start that needs a search.
std::uint64_t countUnit(int n, int number) {
  const Edges edges{number / n / n / n, number / n / n % n, number / n % n, number % n};
  const int images = imagesOf(edges, n - 1);
  if (images == 0) return 0;
  const std::array<queens::Square, 4> placed{
      {{0, edges[0]}, {n - 1, edges[1]}, {edges[2], 0}, {edges[3], n - 1}}};
  for (const auto a : placed) {
    for (const auto b : placed) {
      const bool sameQueen = a.row == b.row && a.column == b.column;  // One in a corner is on two edges.
      if (!sameQueen && queens::attacks(a, b)) return 0;
    }
  }

  std::vector<Row> rows;
  for (int row = 1; row < n - 1; ++row) {
    if (row == edges[2] || row == edges[3]) continue;
    std::uint32_t allowed = (1U << n) - 1;
    for (const auto queen : placed) {
      const std::uint32_t column = 1U << queen.column;
      const int distance = std::abs(row - queen.row);
      allowed &= ~(column | column >> distance | column << distance);
    }
    rows.push_back({row, allowed});
  }
  return images * (rows.empty() ? 1 : Search(std::move(rows)).run());
}

}  // namespace

std::uint64_t countQueens(int n) {
  const int units = (n + 1) / 2 * n * n * n;  // The least image has its top queen in the left half.
  auto& probe = queens::Probe::current();
  probe.plan(units);
  return probe.sum(units, [n](std::uint64_t number) { return countUnit(n, static_cast<int>(number)); });
}
#endif
