#include "report/study/figures.hpp"

#include <fmt/core.h>

#include <array>

#include "judge/support/text.hpp"
#include "problems/common/board.hpp"

namespace study {
namespace {

// Okabe and Ito's colours, which the colour-blind can tell apart. Each line has its own marker too.
constexpr std::array kColours{"#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000"};
constexpr std::array kMarkers{7, 5, 9, 13, 11, 6, 2};

std::string preamble(const std::string& xLabel, const std::string& yLabel, int height) {
  return fmt::format(
      "set terminal svg size 760,{} font 'DejaVu Sans,12' background 'white'\nset encoding utf8\nset xlabel "
      "'{}'\nset ylabel '{}'\n",
      height, xLabel, yLabel);
}

std::string boardSvg(const std::string& columnList, std::size_t left, std::size_t top, std::size_t square) {
  std::vector<int> columns;
  for (const auto& word : kata::splitWords(columnList)) columns.push_back(std::stoi(word));
  const queens::Picture picture = queens::pictureWithAttacks(columns);
  std::string svg;
  for (std::size_t row = 0; row < picture.size(); ++row) {
    for (std::size_t column = 0; column < picture.size(); ++column) {
      const std::size_t x = left + column * square;
      const std::size_t y = top + row * square;
      svg += fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" fill="{}"/>)", x, y, square, square,
                         (row + column) % 2 == 0 ? "#f0e6d2" : "#cdb891");
      if (picture[row][column] == 'Q')
        svg +=
            fmt::format(R"(<circle cx="{}" cy="{}" r="6" fill="#14304f"/>)", x + square / 2, y + square / 2);
      if (picture[row][column] == 'X')
        svg += fmt::format(R"(<path d="M{} {}l10 10m0 -10l-10 10" stroke="#c01818" stroke-width="3"/>)",
                           x + 4, y + 4);
    }
    svg += '\n';
  }
  return svg;
}

}  // namespace

std::string lineChart(const std::string& xLabel, const std::string& yLabel, const std::string& commands,
                      const std::vector<Line>& lines) {
  std::string script =
      preamble(xLabel, yLabel, 420) +
      "set grid lc '#bbbbbb'\nset key outside right top Left reverse samplen 2 noenhanced\n" + commands +
      "\n";
  std::vector<std::string> plots;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Line& line = lines[i];
    if (line.points.empty()) continue;
    script += fmt::format("$d{} << END\n", i);
    for (std::size_t p = 0; p < line.points.size(); ++p) {
      script +=
          fmt::format("{:.9g} {:.4g}{}\n", line.points[p].x, line.points[p].y,
                      line.band.empty() ? "" : fmt::format(" {:.4g} {:.4g}", line.band[p].x, line.band[p].y));
    }
    script += "END\n";
    const char* colour = kColours.at(i);
    if (!line.band.empty())
      plots.push_back(fmt::format(
          "$d{} using 1:3:4 with filledcurves fs transparent solid 0.2 noborder lc '{}' notitle", i, colour));
    plots.push_back(
        fmt::format("$d{} using 1:2 with {} lw 1.5 lc '{}' title '{}'", i,
                    line.dashed ? "lines dt 2" : fmt::format("linespoints pt {} ps 0.6", kMarkers.at(i)),
                    colour, line.title));
  }
  return script + "plot " + kata::join(plots, ", \\\n  ") + "\n";
}

std::string heatMap(const std::string& xLabel, const std::vector<std::string>& columns,
                    const std::string& yLabel, const std::vector<std::string>& rows,
                    const std::string& valueLabel, const std::vector<std::vector<double>>& values) {
  std::string script =
      preamble(xLabel, yLabel, 300) +
      "set palette defined (0 '#f7fbff', 1 '#4f9fd4')\nunset key\nset tics scale 0\nset cblabel '" +
      valueLabel + "'\n$d << END\n";
  for (std::size_t y = 0; y < rows.size(); ++y) {
    for (std::size_t x = 0; x < columns.size(); ++x)
      script += fmt::format("{} {} {:.0f} {} {}\n", x, y, values[y][x], columns[x], rows[y]);
  }
  return script +
         fmt::format("END\nset xrange [-0.5:{}.5]\nset yrange [-0.5:{}.5]\n", columns.size() - 1,
                     rows.size() - 1) +
         "plot $d using 1:2:(0.5):(0.5):3:xtic(4):ytic(5) with boxxyerror fs solid noborder lc palette, $d "
         "using 1:2:3 with labels\n";
}

std::string boardsSvg(const std::vector<DrawnBoard>& boards, std::size_t across) {
  constexpr std::size_t kSquare = 18;
  constexpr std::size_t kWidth = 124;
  constexpr std::size_t kHeight = 142;
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" font-family="DejaVu Sans, sans-serif" font-size="11">)"
      "\n"
      R"(<rect width="{0}" height="{1}" fill="white"/>)"
      "\n",
      across * kWidth + 8, (boards.size() + across - 1) / across * kHeight);
  for (std::size_t i = 0; i < boards.size(); ++i) {
    const std::size_t left = i % across * kWidth + 8;
    const std::size_t top = i / across * kHeight + 24;
    svg += fmt::format(R"(<text x="{}" y="{}">{}</text>)", left, top - 6, boards[i].caption) + "\n" +
           boardSvg(boards[i].columns, left, top, kSquare);
  }
  return svg + "</svg>\n";
}

}  // namespace study
