#include <cmath>

#include "report/testing/published.hpp"
#include "solver/estimating.hpp"

namespace queens {
namespace {

#ifdef KATA_INSTRUMENTED
constexpr int kIntervals = 8;  // Instrumented code is many times slower.
#else
constexpr int kIntervals = 200;
#endif

class EveryEstimator : public testing::TestWithParam<std::size_t> {};

TEST_P(EveryEstimator, IntervalsCoverTheCountAsOftenAsTheyClaim) {
  const Estimator& estimator = estimators()[GetParam()];
  int covered = 0;
  for (int seed = 0; seed < kIntervals; ++seed) {
    const int n = (estimator.name == "knuth" ? 7 : 13) + seed % 4;  // Below 13, particles keep whole levels.
    const Estimate result = estimate(estimator, n, {.seed = 1U * seed, .samples = kFewestSamples});
    const auto exact = static_cast<double>(publishedCount(n));
    covered += result.low <= exact && exact <= result.high ? 1 : 0;
  }
  EXPECT_NEAR(covered, 0.95 * kIntervals, 2.5 * std::sqrt(0.95 * 0.05 * kIntervals));
}

TEST_P(EveryEstimator, OneSeedGivesOneResultOnAnyNumberOfThreads) {
  const auto on = [&](unsigned threads) {
    return estimate(estimators()[GetParam()], 13, {.seed = 1, .threads = threads, .samples = 8}).value;
  };
  EXPECT_EQ(on(1), on(3));
}
INSTANTIATE_TEST_SUITE_P(Estimators, EveryEstimator, testing::Range(std::size_t{0}, estimators().size()));

TEST(Particles, AreExactOnSmallBoardsAndCloseOnWideOnes) {
  const Estimator& particles = named(estimators(), "particles");
  for (int n = 1; n <= 8; ++n) EXPECT_EQ(particles.run(n, 1), publishedCount(n));
  EXPECT_NEAR(estimate(particles, 40, {.samples = 8}).value /
                  published("estimates.tsv").where("n", 40).first().number("solutions"),
              1, 0.1);
}

TEST(StudentFactor, MatchesTheTables) {
  EXPECT_NEAR(studentFactor(7), 2.365, 0.002);
  EXPECT_NEAR(studentFactor(30), 2.042, 0.001);
}

}  // namespace
}  // namespace queens
