// Charts as gnuplot scripts, and boards as SVG. All have a white ground, to read on light and dark pages.
#pragma once

#include <string>
#include <vector>

#include "report/study/statistics.hpp"

namespace study {

struct Line {
  std::string title;
  std::vector<Point> points{};
  std::vector<Point> band{};  // If given, the low and the high value at each point.
  bool dashed = false;        // And without markers.
};

// `commands` are further gnuplot settings, such as "set logscale y".
std::string lineChart(const std::string& xLabel, const std::string& yLabel, const std::string& commands,
                      const std::vector<Line>& lines);

// values[row][column], each written in its cell.
std::string heatMap(const std::string& xLabel, const std::vector<std::string>& columns,
                    const std::string& yLabel, const std::vector<std::string>& rows,
                    const std::string& valueLabel, const std::vector<std::vector<double>>& values);

struct DrawnBoard {
  std::string caption;
  std::string columns;  // Separated by blanks. Empty for a caption alone.
};

// In a grid. An attacked queen is a red cross, a safe one a disc.
std::string boardsSvg(const std::vector<DrawnBoard>& boards, std::size_t across);

}  // namespace study
