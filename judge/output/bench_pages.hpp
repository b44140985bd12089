// What `kata bench` prints and writes.
#pragma once

#include "judge/inspect/bench.hpp"

namespace kata {

struct BenchReport {
  const Problem& problem;

  std::optional<double> predicted{};  // The size.
  std::set<std::pair<std::string, std::string>> unusedSettings{};
  std::vector<Measured> files{};
};

struct Chart {
  std::string name;  // Of its file, without the extension.
  std::string caption;
  std::string text;  // A gnuplot script, until it is drawn; then SVG.
};

// The text and the page hold these too.
Words benchWarnings(const BenchReport& report);
std::string benchText(const BenchReport& report);
std::string benchJson(const BenchReport& report);
std::vector<Chart> benchCharts(const BenchReport& report);
std::string benchHtml(const BenchReport& report, const std::vector<Chart>& drawn);

}  // namespace kata
