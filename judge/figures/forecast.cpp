#include "judge/figures/forecast.hpp"

#include <algorithm>
#include <cmath>

namespace kata {
namespace {

// Small sizes are too irregular to help.
void keepLaterPoints(std::vector<Point>& points) {
  constexpr std::size_t kUsualWindow = 7;
  const std::size_t window = std::max(kUsualWindow, points.size() * 3 / 5);
  if (points.size() > window)
    points.erase(points.begin(), points.end() - static_cast<std::ptrdiff_t>(window));
}

// An F-test, with the error of the better fit as the noise.
bool isClearlyWorse(const Fit& worse, const Fit& better, double confidence) {
  constexpr double kRoundingError = 1e-12;
  const auto freedom = static_cast<double>(better.points.size() - better.weights.size());
  const double noise = (better.squaredError() + kRoundingError) / freedom;
  return worse.squaredError() - better.squaredError() >
         noise * std::pow(studentsT(freedom, (1 + confidence) / 2), 2);
}

// Catalan's numbers are not quite exponential, and n log n is not quite a power.
std::vector<Fit> bendsFrom(const Fit& best) {
  constexpr std::size_t kFewestToBend = 5;
  const Term one = powerModel().terms[0];
  const Term logarithm = powerModel().terms[1];
  const Term size = exponentialModel().terms[1];
  const Term none = powerModel().fixed;
  static const Model powerTimesExponential{"power times exponential", none, {one, size, logarithm}};
  static const Model powerTimesFactorial{
      "power times factorial", factorialModel().fixed, {one, size, logarithm}};
  static const Model powerOfFactorial{"power of a factorial", none, {one, size, factorialModel().fixed}};
  if (best.points.size() < kFewestToBend) return {};
  std::vector<Fit> bends;
  if (best.model != &powerModel()) bends.emplace_back(powerOfFactorial, best.points);
  bends.emplace_back(best.model == &factorialModel() ? powerTimesFactorial : powerTimesExponential,
                     best.points);
  return isClearlyWorse(best, bends[0], 0.9) ? bends : std::vector<Fit>();
}

std::vector<Rehearsal> rehearse(const Fit& fit) {
  const std::vector<Point>& points = fit.points;
  if (points.size() < 4) return {};
  const auto spare = points.end() - (points.size() >= 6 ? 2 : 1);
  const Fit earlier(*fit.model, {points.begin(), spare});
  std::vector<Rehearsal> rehearsals;
  for (auto point = spare; point != points.end(); ++point)
    rehearsals.push_back({point->x, earlier.at(point->x), point->y});
  return rehearsals;
}

}  // namespace

Interval Forecast::rangeAt(double n) const {
  Interval range = fit().intervalAt(n);
  for (const auto* fits : {&possible, &bends}) {
    for (const Fit& one : *fits) {
      const auto [low, high] = one.intervalAt(n);
      range = {std::min(range.low, low), std::max(range.high, high)};
    }
  }
  return range;
}

const std::vector<const Model*>& growthModels() {
  static const std::vector<const Model*> models{&powerModel(), &exponentialModel(), &factorialModel()};
  return models;
}

std::optional<Forecast> forecast(std::vector<Point> points, const Model* chosen) {
  std::erase_if(points, [](const Point& point) { return point.x <= 0 || point.y <= 0; });
  if (points.size() < kFewestToFit) return std::nullopt;
  keepLaterPoints(points);
  std::vector<Fit> fits;
  for (const Model* model : growthModels()) fits.emplace_back(*model, points);
  std::stable_sort(fits.begin(), fits.end(),
                   [](const Fit& a, const Fit& b) { return a.squaredError() < b.squaredError(); });

  Forecast found{.isChosen = chosen != nullptr};
  for (const Fit& fit : fits) {
    const bool isRuledOut = isClearlyWorse(fit, fits[0], 0.98);
    if (fit.model == chosen) found.isChosenAgainstData = isRuledOut;
    const bool counts = found.isChosen ? fit.model == chosen : !isRuledOut;
    (counts ? found.possible : found.ruledOut).push_back(fit);
  }
  if (!found.isChosen) found.bends = bendsFrom(found.fit());
  found.heldBack = rehearse(found.fit());
  return found;
}

}  // namespace kata
