#include "problems/common/placement.hpp"
#include "report/testing/published.hpp"
#include "solver/solving.hpp"

namespace queens {
namespace {

SolveResult solveWith(const std::string& name, int n, std::uint64_t seed, const std::string& settings = "") {
  return solve(named(solvers(), name), n, {.seed = seed, .settings = kata::splitWords(settings)});
}

std::int64_t attackingPairs(const std::vector<int>& columns) {
  std::int64_t pairs = 0;
  for (const Square a : squaresOf(columns)) {
    for (const Square b : squaresOf(columns)) pairs += a.row < b.row && attacks(a, b) ? 1 : 0;
  }
  return pairs;
}

class EverySolver : public testing::TestWithParam<std::size_t> {};

TEST_P(EverySolver, SolvesEverySizeThatHasASolution) {
#ifndef KATA_INSTRUMENTED
  constexpr int kSeeds = 20;
#else
  constexpr int kSeeds = 1;  // Instrumented code is many times slower.
#endif
  for (int n = 1; n <= 200; ++n) {
    for (int seed = 0; seed < kSeeds; ++seed) {
      const auto columns = solvers()[GetParam()].run(n, seed);
      ASSERT_EQ(std::ssize(columns), n == 2 || n == 3 ? 0 : n) << seed;
      ASSERT_EQ(faultIn(columns), "") << n << ' ' << seed;
    }
  }
}

TEST_P(EverySolver, ReportsTheTrueCosts) {
  for (int n = 1; n <= 20; ++n) {
    const SolveResult result = solve(solvers()[GetParam()], n, {.seed = 7});
    EXPECT_EQ(result.initialCost, attackingPairs(result.firstBoard)) << n;
    EXPECT_EQ(result.state.cost, attackingPairs(result.lastBoard)) << n;
  }
}
INSTANTIATE_TEST_SUITE_P(Solvers, EverySolver, testing::Range(std::size_t{0}, solvers().size()));

TEST(HillClimbing, ReproducesTheTextbook) {
  for (const auto& row : published("hill-climbing.tsv").rows) {
    constexpr int kRuns = 3000;
    std::array<double, 2> runs{};
    std::array<double, 2> steps{};
    for (int seed = 0; seed < kRuns; ++seed) {
      const SolveResult result =
          solveWith("hill-climbing", 8, seed, "restarts=0 sideways=" + row.text("sideways"));
      ++runs[result.solved ? 1 : 0];
      steps[result.solved ? 1 : 0] += static_cast<double>(result.state.steps);
    }
    EXPECT_NEAR(100 * runs[1] / kRuns, row.number("solved_percent"), 2);
    EXPECT_NEAR(steps[1] / runs[1], row.number("steps_solved"), 0.12 * row.number("steps_solved"));
    EXPECT_NEAR(steps[0] / runs[0], row.number("steps_stuck"), 0.12 * row.number("steps_stuck"));
  }
}

TEST(LocalSearches, StartFromTheSameBoardForTheSameMoves) {
  for (const char* moves : {"moves=shift", "moves=swap"}) {
    const SolveResult climbed = solveWith("hill-climbing", 12, 5, moves);
    const SolveResult annealed = solveWith("simulated-annealing", 12, 5, moves);
    EXPECT_EQ(climbed.firstBoard, annealed.firstBoard);
    EXPECT_TRUE(climbed.solved && annealed.solved);
  }
}

TEST(SimulatedAnnealing, GoesUphillOnlyWhenWarm) {
  for (const char* schedule : {"geometric", "linear", "logarithmic"}) {
    for (const std::string temperature : {"0", "2"}) {
      int rises = 0;
      SolveOptions options{
          .seed = 1,
          .settings = {"restarts=0", "temperature=" + temperature, std::string("schedule=") + schedule}};
      options.onProgress = [&, last = std::int64_t{9999}](const SearchState& state, double) mutable {
        rises += state.cost > std::exchange(last, state.cost) ? 1 : 0;
      };
      solve(named(solvers(), "simulated-annealing"), 30, options);
      EXPECT_EQ(rises > 0, temperature != "0") << schedule;
    }
  }
}

// These pin the promise that a seed gives one board with every compiler and on every platform.
TEST(LocalSearches, ASeedGivesOneBoard) {
  EXPECT_THAT(solveWith("hill-climbing", 8, 1).solution, testing::ElementsAre(2, 5, 3, 0, 7, 4, 6, 1));
  EXPECT_THAT(solveWith("min-conflicts", 8, 1).solution, testing::ElementsAre(4, 1, 3, 6, 2, 7, 5, 0));
  EXPECT_NE(solveWith("min-conflicts", 1000, 1).solution, solveWith("min-conflicts", 1000, 2).solution);
  EXPECT_EQ(solveWith("construction", 1000, 1).solution, solveWith("construction", 1000, 2).solution);
}

TEST(MinConflicts, NeedsNoRestartOnALargeBoard) {
  for (int seed = 0; seed < 3; ++seed) {
    const SolveResult result = solveWith("min-conflicts", 1000000, seed);
    EXPECT_TRUE(result.solved);
    EXPECT_EQ(result.state.restarts, 0U);
  }
}

}  // namespace
}  // namespace queens
