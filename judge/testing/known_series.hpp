// Tries the forecast on series whose later terms are known. A test and a benchmark share it.
#pragma once

#include <cmath>
#include <map>
#include <random>

#include "judge/figures/forecast.hpp"

namespace kata {

using Series = std::vector<double>;  // From N = 1.

inline Series seriesOf(const std::function<double(const Series&, double)>& next) {
  Series terms;
  for (int n = 1; n <= 40; ++n) terms.push_back(next(terms, n));
  return terms;
}

inline Series bellNumbers() {
  Series row{1};
  return seriesOf([&](const Series&, double) {
    const double last = row.back();
    Series next{last};
    for (const double above : row) next.push_back(next.back() + above);
    row = next;
    return last;
  });
}

// Those on which the forecast's two levels of confidence, and its window, were chosen. The first two are
// A000170 and A319283 in the OEIS.
inline std::map<std::string, Series> usualSeries() {
  return {{"N-Queens solutions",
           {1,
            0,
            0,
            2,
            10,
            4,
            40,
            92,
            352,
            724,
            2680,
            14200,
            73712,
            365596,
            2279184,
            14772512,
            95815104,
            666090624,
            4968057848,
            39029188884,
            314666222712,
            2691008701644,
            24233937684440,
            227514171973736,
            2207893435808352}},
          {"N-Queens nodes",
           {2, 3, 6, 17, 54, 153, 552, 2057, 8394, 35539, 166926, 856189, 4674890, 27358553, 171129072,
            1141190303}},
          {"Catalan", seriesOf([](const Series& s, double n) {
             return s.empty() ? 1 : s.back() * (4 * n - 2) / (n + 1);
           })},
          {"Bell", bellNumbers()},
          {"Fibonacci",
           seriesOf([](const Series& s, double) { return s.size() < 2 ? 1 : s.back() + s[s.size() - 2]; })},
          {"n log n", seriesOf([](const Series&, double n) { return n * std::log2(n); })}};
}

// These had no part in that choice.
inline std::map<std::string, Series> furtherSeries() {
  return {{"n² 2ⁿ", seriesOf([](const Series&, double n) { return n * n * std::pow(2, n); })},
          {"n³ + 20 n", seriesOf([](const Series&, double n) { return n * n * n + 20 * n; })},
          {"nⁿ", seriesOf([](const Series&, double n) { return std::pow(n, n); })},
          {"involutions", seriesOf([](const Series& s, double n) {
             return s.size() < 2 ? n : s.back() + (n - 1) * s[s.size() - 2];
           })}};
}

struct ForecastTrial {
  double share;  // Of the ranges that held the true value.
  double width;  // The median of high / low, at ten sizes past the data.
};

// Cuts the series at nine lengths, and forecasts 5, 10 and 20 sizes further, as far as it is known. `noise`
// is the standard deviation of each term's logarithm.
inline ForecastTrial tryForecasts(const Series& series, double noise) {
  std::mt19937 random(1);
  std::normal_distribution<double> normal;
  std::vector<double> held;
  std::vector<double> widths;
  for (const std::size_t length : {6, 8, 9, 11, 12, 14, 16, 20, 25}) {
    for (int round = 0; round < (noise > 0 ? 10 : 1) && length < series.size(); ++round) {
      std::vector<Point> points;
      for (std::size_t i = 0; i < length; ++i)
        points.push_back({static_cast<double>(i + 1), series[i] * std::exp(noise * normal(random))});
      const Forecast found = forecast(points).value();
      for (const std::size_t ahead : {5, 10, 20}) {
        if (length + ahead > series.size()) continue;
        const auto [low, high] = found.rangeAt(static_cast<double>(length + ahead));
        const double truth = series[length + ahead - 1];
        held.push_back(low <= truth * 1.000001 && truth <= high * 1.000001 ? 1 : 0);
        if (ahead == 10) widths.push_back(high / low);
      }
    }
  }
  return {mean(held), median(widths)};
}

}  // namespace kata
