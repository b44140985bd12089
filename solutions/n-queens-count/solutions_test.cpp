#include <bit>
#include <numeric>

#include "problems/common/placement.hpp"
#include "report/testing/published.hpp"
#include "solver/counting.hpp"

namespace queens {
namespace {

CountResult countWith(const std::string& name, int n, const CountOptions& options = {}) {
  return Count(named(counters(), name), n, options).run();
}

TEST(Counters, MatchThePublishedCountsWithEveryInstructionSet) {
  const std::map<std::string, int> largest{
      {"bfs-unpruned", 7}, {"bfs-pruned", 10}, {"dfs", 10}, {"lattice-join", 16}, {"bfs-batched", 14}};
  for (const Counter& counter : counters()) {
    for (const auto& isa : counter.usesVectors ? instructionSets() : kata::Words{""}) {
      useInstructionSet(isa);
      for (int n = 1; n <= (largest.contains(counter.name) ? largest.at(counter.name) : 12); ++n) {
        EXPECT_EQ(countWith(counter.name, n, {.threads = 1U + n % 3}).solutions, publishedCount(n))
            << counter.name << ' ' << isa << ' ' << n;
      }
    }
  }
}

TEST(Counters, PrunedSearchesWalkThePublishedTree) {
  for (int n = 1; n <= 10; ++n) {
    const CountResult breadth = countWith("bfs-pruned", n);
    const CountResult depth = countWith("dfs", n);
    EXPECT_EQ(breadth.nodes, publishedCount(n, "tree_nodes"));
    EXPECT_EQ(depth.nodes, breadth.nodes);
    EXPECT_LE(depth.peakFrontier, 1U * n * n);
    for (const auto& level :
         kata::splitWords(published("levels.tsv").where("n", n).first().text("nodes_at_each_level"))) {
      EXPECT_GE(breadth.peakFrontier, std::stoull(level));
    }
    if (n % 2 == 0) {
      EXPECT_EQ(2 * countWith("bitmask", n).nodes - 1, breadth.nodes);  // Half of the tree, and the root.
    }
  }
  EXPECT_EQ(countWith("bfs-unpruned", 4).nodes, 1U + 4 + 16 + 64 + 256);
}

TEST(Counters, ShowTheBoardsThatTheyFind) {
  for (const Counter& counter : counters()) {
    const auto boards = countWith(counter.name, 5, {.keepBoards = true}).boards;
    EXPECT_EQ(boards.size(), counter.showsBoards ? 10U : 0U) << counter.name;
    for (const auto& columns : boards) EXPECT_EQ(faultIn(columns), "");
  }
}

// The lattice join as docs/lattice-join.md states it, with no tables, vectors or symmetry.
class PlainJoin {
 public:
  explicit PlainJoin(int n) : n_(n) {}

  std::uint64_t count() const {
    const unsigned even = (1U << (n_ + 1) / 2) - 1;
    const unsigned odd = (1U << n_ / 2) - 1;
    std::uint64_t total = 0;
    for (unsigned a = 0; a <= even; ++a) {
      for (unsigned b = 0; b <= odd; ++b) {
        for (unsigned x = 0; x <= even; ++x) {
          for (unsigned y = 0; y <= odd && std::popcount(a) == std::popcount(x) &&
                               std::popcount(a) - std::popcount(b) == n_ % 2;
               ++y) {
            total += pairs(placements(a, 0, x, 0), placements(b, 1, y, 1)) *
                     pairs(placements(odd ^ b, 1, even ^ x, 0), placements(even ^ a, 0, odd ^ y, 1));
          }
        }
      }
    }
    return total;
  }

 private:
  using Diagonals = std::vector<std::uint64_t>;

  Diagonals placements(unsigned rows, int rowParity, unsigned columns, int columnParity) const {
    if (std::popcount(rows) != std::popcount(columns)) return {};
    if (rows == 0) return {0};
    Diagonals found;
    for (unsigned rest = columns; rest != 0; rest &= rest - 1) {
      const int row = 2 * std::countr_zero(rows) + rowParity;
      const int column = 2 * std::countr_zero(rest) + columnParity;
      const std::uint64_t own = 1ULL << (row + column) | 1ULL << (3 * n_ + row - column);
      for (const auto others :
           placements(rows & (rows - 1), rowParity, columns ^ (rest & -rest), columnParity)) {
        if ((own & others) == 0) found.push_back(own | others);
      }
    }
    return found;
  }

  static std::uint64_t pairs(const Diagonals& first, const Diagonals& second) {
    std::uint64_t fitting = 0;
    for (const auto one : first)
      fitting += std::count_if(second.begin(), second.end(), [&](auto other) { return (one & other) == 0; });
    return fitting;
  }

  int n_;
};

TEST(LatticeJoin, AgreesWithItsFormula) {
  for (int n = 1; n <= 10; ++n) EXPECT_EQ(countWith("lattice-join", n).solutions, PlainJoin(n).count()) << n;
}

// Keeps each unit's result, from the sieve with tiles of a given size, or with none from the dense join.
class UnitRecorder : InstalledProbe {
 public:
  UnitRecorder(int n, double tile) : tile_(tile) { named(counters(), "lattice-join").run(n); }

  std::vector<std::uint64_t> results;
  std::size_t sieved = 0;

 private:
  double number(const NumberSetting& setting) override {
    return setting.name == "tile" ? tile_ : setting.least;
  }
  bool takesRuns() const override { return tile_ > 0; }
  std::uint64_t sum(std::uint64_t units, const Unit& unit) override {
    for (std::uint64_t i = 0; i < units; ++i) results.push_back(unit(i));
    return 0;
  }
  std::uint64_t sumInRuns(const std::vector<std::uint64_t>& lengths, const Part& part) override {
    for (std::size_t run = 0; run < lengths.size(); ++run) {
      for (std::uint64_t i = 0; i < lengths[run]; ++i, ++sieved) results.push_back(part(run, i, i + 1));
    }
    return 0;
  }

  double tile_;
};

// Checkpoints rest on this: either way may go on from the other's.
TEST(LatticeJoin, TheSieveGivesEachUnitTheDenseJoinsResult) {
  for (const auto& isa : instructionSets()) {
    useInstructionSet(isa);
    for (int n = 1; n <= 14; ++n) {
      const auto dense = UnitRecorder(n, 0).results;
      for (const double tile : {3000, 1 << 22}) {
        const UnitRecorder sieve(n, tile);
        EXPECT_EQ(sieve.results, dense) << isa << ' ' << n << ' ' << tile;
        EXPECT_TRUE(n < 12 || sieve.sieved > 0) << n;
      }
    }
  }
}

TEST(LatticeJoin, TheSieveRunsOnThreadsAndKeepsToItsMemoryLimit) {
  EXPECT_EQ(countWith("lattice-join", 18, {.threads = 3}).solutions, publishedCount(18));
  // Enough for the dense batch of N = 18, and not for the blocks of the next.
  EXPECT_THROW(countWith("lattice-join", 18, {.threads = 2, .memoryLimit = 8 << 20}), OutOfMemory);
}

// Counts, for each set of columns, the placements on the given rows of a 12 x 12 lattice.
void tallyLattice(unsigned rows, unsigned taken, unsigned left, unsigned right, std::vector<int>& tally) {
  if (rows == 0) {
    ++tally[taken];
  } else if (rows % 2 == 0) {
    tallyLattice(rows / 2, taken, left >> 1, right << 1, tally);
  } else {
    for (unsigned free = 0xFFF & ~(taken | left | right); free != 0; free &= free - 1) {
      const unsigned queen = free & -free;
      tallyLattice(rows / 2, taken | queen, (left | queen) >> 1, (right | queen) << 1, tally);
    }
  }
}

// Up to 8 queens there are at most 8! placements, which is under 2^16.
TEST(LatticeJoin, PairsFitThirtyTwoBitsAtTheLargestN) {
  ASSERT_EQ(named(counters(), "lattice-join").largestN, 24);
  for (unsigned rows = 0; rows < 4096; ++rows) {
    if (std::popcount(rows) <= 8) continue;
    std::vector<int> tally(4096);
    tallyLattice(rows, 0, 0, 0, tally);
    ASSERT_LT(*std::max_element(tally.begin(), tally.end()), 1 << 16) << rows;
  }
}

}  // namespace
}  // namespace queens
