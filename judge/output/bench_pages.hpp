// What `kata bench` prints and writes.
#pragma once

#include "judge/inspect/bench.hpp"

namespace kata {

struct BenchReport {
  const Problem& problem;
  const std::vector<Sample>& samples;
  std::optional<double> predicted{};  // The size.
  std::vector<Measured> files{};
};

struct Chart {
  std::string name;  // Of its file, without the extension.
  std::string caption;
  std::string text;  // A gnuplot script, until it is drawn; then SVG.
};

std::string benchText(const BenchReport& report);
std::string benchJson(const BenchReport& report);
std::vector<Chart> benchCharts(const BenchReport& report);
std::string benchHtml(const BenchReport& report, const std::vector<Chart>& drawn);

}  // namespace kata
