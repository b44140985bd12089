// A forecast that spans every model of growth which the measurements cannot rule out.
#pragma once

#include <optional>

#include "judge/figures/growth.hpp"

namespace kata {

struct Rehearsal {
  double n;
  double predicted;
  double measured;
};

struct Forecast {
  // The best of `possible`, or the one that was chosen.
  const Fit& fit() const { return possible.at(0); }
  // It spans the 95% intervals of `possible` and of `bends`.
  Interval rangeAt(double n) const;

  std::vector<Fit> possible{};  // The best first.
  std::vector<Fit> ruledOut{};
  // Where the points bend away even from the best model: fits with one more term, which follow them.
  std::vector<Fit> bends{};
  std::vector<Rehearsal> heldBack{};  // Empty if there were too few points to spare any.
  bool isChosen = false;
  bool isChosenAgainstData = false;
};

constexpr std::size_t kFewestToFit = 3;

// Power, exponential and factorial.
const std::vector<const Model*>& growthModels();

// From the later points. With `chosen`, only that model counts.
std::optional<Forecast> forecast(std::vector<Point> points, const Model* chosen = nullptr);

}  // namespace kata
