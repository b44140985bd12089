#include "judge/output/bench_forecasts.hpp"

#include <fmt/core.h>

#include <cmath>

#include "judge/figures/numbers.hpp"

namespace kata {
namespace {

struct Quantity {
  std::string name;
  std::string symbol;  // In a formula.
  std::function<std::string(double)> inUnits;

  std::string value(double amount) const { return std::isfinite(amount) ? inUnits(amount) : "over 10³⁰⁸"; }
  std::string range(const Interval& interval) const {
    return value(interval.low) + " to " + value(interval.high);
  }
};

Quantity quantityOf(const Prediction& prediction) {
  if (prediction.quantity.empty()) return {"time", "seconds", duration};
  if (prediction.quantity == kMemory)
    return {"memory", "MiB", [](double mebibytes) { return byteSize(mebibytes * kMiB); }};
  return {prediction.quantity, prediction.quantity, [](double amount) { return rounded(amount); }};
}

Words modelNames(const std::vector<Fit>& fits) {
  Words names;
  for (const Fit& fit : fits) names.push_back(fit.model->name);
  return names;
}

Words modelLines(const Forecast& forecast, const Quantity& quantity, double size) {
  Words lines;
  if (forecast.isChosen) {
    lines.push_back("chosen with --model: " + forecast.fit().model->name +
                    ". The range holds only if that is true" +
                    (forecast.isChosenAgainstData ? ", and the data rule it out" : ""));
    return lines;
  }
  lines.push_back((forecast.possible.size() == 1 ? "the data fit one model best: "
                                                 : "the data cannot tell these models apart: ") +
                  join(modelNames(forecast.possible), ", "));
  for (const Fit& fit : forecast.possible)
    lines.push_back(fmt::format("  {}: {}, with a 95% interval of {}", fit.model->name,
                                quantity.value(fit.at(size)), quantity.range(fit.intervalAt(size))));
  if (!forecast.bends.empty())
    lines.emplace_back("the best model does not fit exactly, so the range also includes:");
  for (const Fit& fit : forecast.bends)
    lines.push_back(fmt::format("  {}: {}", fit.model->formula(), quantity.range(fit.intervalAt(size))));
  if (!forecast.ruledOut.empty()) lines.push_back("ruled out: " + join(modelNames(forecast.ruledOut), ", "));
  return lines;
}

Words workingLines(const Forecast& forecast, const Quantity& quantity, double size) {
  const Fit& fit = forecast.fit();
  Words tried;
  for (const auto& [n, predicted, measured] : forecast.heldBack)
    tried.push_back(fmt::format("{} for {} at size {} ({})", quantity.value(predicted),
                                quantity.value(measured), n, errorOf(predicted, measured)));
  return {fmt::format("model: {}, ln({}) = {}, fitted to {} sizes from {} to {}", fit.model->name,
                      quantity.symbol, fit.model->formula(), fit.points.size(), fit.points.front().x,
                      fit.points.back().x),
          "coefficients: " + fit.coefficients(),
          fmt::format("arithmetic: {}, and e to that power is {}", fit.arithmetic(size),
                      std::isfinite(fit.at(size)) ? rounded(fit.at(size)) : "over 10³⁰⁸"),
          tried.empty()
              ? "the model was not checked, because there are too few sizes"
              : "as a check, it was fitted without the last sizes: it predicted " + join(tried, "; ")};
}

}  // namespace

Words forecastLines(const Prediction& prediction, double size) {
  constexpr double kTooWide = 1000;
  const Quantity quantity = quantityOf(prediction);
  if (!prediction.forecast) {
    std::string usable = "with a value above 0";
    if (prediction.quantity.empty()) usable = "that take long enough to time";
    if (prediction.quantity == kMemory) usable = "that use 1 MiB more than the smallest";
    return {
        fmt::format("No forecast of {}: it needs {} sizes {}, and has {}. A size counts only if most of its "
                    "runs are right.",
                    quantity.name, kFewestToFit, usable, prediction.usable)};
  }
  const Forecast& forecast = *prediction.forecast;
  const Interval range = forecast.rangeAt(size);
  Words lines{fmt::format("Forecast of {} at size {}: {}", quantity.name, size, quantity.range(range))};
  if (range.high > kTooWide * range.low && !forecast.isChosen)
    lines.emplace_back("That is wide. Measure larger sizes; or, if you know how it grows, give --model.");
  return lines + modelLines(forecast, quantity, size) + workingLines(forecast, quantity, size);
}

Json forecastJson(const Prediction& prediction, double size, const char* unit) {
  if (!prediction.forecast)
    return {
        {unit, nullptr}, {"low", nullptr}, {"high", nullptr}, {"reason", forecastLines(prediction, size)[0]}};
  const Forecast& forecast = *prediction.forecast;
  const auto [low, high] = forecast.rangeAt(size);
  // JSON has no infinity.
  const auto finite = [](double value) { return std::min(value, std::numeric_limits<double>::max()); };
  return {{unit, finite(forecast.fit().at(size))},
          {"low", finite(low)},
          {"high", finite(high)},
          {"model", forecast.fit().model->name},
          {"models", modelNames(forecast.possible)},
          {"coefficients", forecast.fit().weights}};
}

}  // namespace kata
