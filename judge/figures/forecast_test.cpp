#include <gtest/gtest.h>

#include "judge/testing/known_series.hpp"

namespace kata {
namespace {

TEST(Growth, PicksTheModelThatMadeThePoints) {
  const std::vector<std::pair<const char*, Curve>> truths{
      {"power", [](double n) { return 3 * n * n; }},
      {"exponential", [](double n) { return std::pow(2, n) / 7; }},
      {"factorial", [](double n) { return std::tgamma(n + 1) / std::pow(2.5, n); }}};
  for (const auto& [name, truth] : truths) {
    std::vector<Point> points;
    for (double n = 5; n <= 12; ++n) points.push_back({n, truth(n)});
    const auto found = forecast(points);
    EXPECT_EQ(found->fit().model->name, name);
    EXPECT_NEAR(found->fit().at(30) / truth(30), 1, 1e-6);
    EXPECT_EQ(found->heldBack.size(), 2);
  }
  EXPECT_FALSE(forecast({{1, 0}, {2, 4}, {3, 9}}));
}

TEST(Growth, ItsIntervalHoldsAbout95Percent) {
  std::mt19937 random(1);
  std::normal_distribution noise(0.0, 0.1);
  int held = 0;
  for (int round = 0; round < 2000; ++round) {
    std::vector<Point> points;
    for (double n = 1; n <= 4; ++n) points.push_back({n, std::exp(n + noise(random))});
    const auto [low, high] = Fit(exponentialModel(), points).intervalAt(9);
    const double next = std::exp(9 + noise(random));
    held += low <= next && next <= high ? 1 : 0;
  }
  EXPECT_NEAR(held, 1900, 40);
}

std::vector<Point> firstTerms(const std::string& name, std::size_t count) {
  const Series series = usualSeries().at(name);
  std::vector<Point> points;
  for (std::size_t i = 0; i < count; ++i) points.push_back({static_cast<double>(i + 1), series[i]});
  return points;
}

TEST(Forecasts, HoldTheTruthAboutNineTimesInTen) {
  std::vector<double> shares;
  for (const auto& [name, series] : usualSeries()) {
    for (const double noise : {0.0, 0.05}) {
      shares.push_back(tryForecasts(series, noise).share);
      EXPECT_GE(shares.back(), 0.6) << name << " with noise " << noise;
    }
  }
  EXPECT_GE(mean(shares), 0.88);
}

TEST(Forecasts, SpanTheModelsThatTheDataCannotTellApart) {
  constexpr double kSolutionsFor30 = 3.4e20;
  const auto points = firstTerms("N-Queens solutions", 11);
  const Forecast open = forecast(points).value();
  EXPECT_GT(open.possible.size(), 1);
  EXPECT_LT(open.rangeAt(30).low, kSolutionsFor30);
  EXPECT_GT(open.rangeAt(30).high, kSolutionsFor30);
  const Forecast chosen = forecast(points, &factorialModel()).value();
  EXPECT_EQ(chosen.fit().model, &factorialModel());
  EXPECT_GT(chosen.rangeAt(30).low, 1000 * open.rangeAt(30).low);
}

TEST(Forecasts, StayNarrowWhereOneModelClearlyFits) {
  for (std::size_t count = 8; count <= 30; ++count) {
    const Forecast found = forecast(firstTerms("Fibonacci", count)).value();
    const auto [low, high] = found.rangeAt(static_cast<double>(count + 10));
    EXPECT_EQ(found.possible.size(), 1) << count;
    EXPECT_LT(high / low, 3) << count;
  }
  EXPECT_LT(tryForecasts(usualSeries().at("Fibonacci"), 0.02).width, 3);
  EXPECT_TRUE(forecast(firstTerms("Fibonacci", 20), &powerModel())->isChosenAgainstData);
}

}  // namespace
}  // namespace kata
