// Part B3: annealing's temperature and cooling rate, for each size of board.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "report/study/parts.hpp"

namespace study {
namespace {

// What a solution costs: the moves of all tries, over those that succeed.
struct Cost {
  double moves;
  double error;  // Standard. The two parts are taken as independent, which they are where it matters: when
                 // all succeed.

  explicit Cost(const Row& cell)
      : moves(cell.number("mean_steps") * cell.number("seeds") / cell.number("solved")) {
    const double ofSteps = cell.number("sd_steps") / cell.number("mean_steps");
    error = moves * std::sqrt((ofSteps * ofSteps + cell.number("seeds") / cell.number("solved") - 1) /
                              cell.number("seeds"));
  }
};

void addHeatMap(const Table& cells, const std::string& name, const std::string& label,
                const std::string& commands, const std::function<double(const Row&)>& value, Page& page) {
  std::vector<std::vector<double>> values;
  for (const auto& cooling : cells.distinct("cooling")) {
    auto& row = values.emplace_back();
    for (const Row& cell : cells.where("cooling", cooling).rows) row.push_back(value(cell));
  }
  const std::string n = cells.first().text("n");
  page.chart(name + "-" + n, "Annealing at N = " + n + ": " + label,
             heatMap("starting temperature", cells.distinct("temperature"), "cooling rate",
                     cells.distinct("cooling"), label, values, commands));
}

double shareSolved(const Row& cell) { return cell.number("solved") / cell.number("seeds"); }

Cells summaryOf(const Table& cells) {
  const auto isCheaper = [](const Row& a, const Row& b) { return Cost(a).moves < Cost(b).moves; };
  const auto [best, worst] = std::minmax_element(cells.rows.begin(), cells.rows.end(), isCheaper);
  const Cost least(*best);
  const auto isClose = [&](const Row& cell) {
    return Cost(cell).moves - least.moves < 2 * std::hypot(least.error, Cost(cell).error);
  };
  return {best->text("n"),
          grouped(best->number("seeds")),
          percent(shareSolved(cells.rows.front())),
          percent(shareSolved(cells.rows.back())),
          best->text("temperature") + ", " + best->text("cooling"),
          grouped(least.moves) + " ± " + grouped(least.error),
          std::to_string(std::count_if(cells.rows.begin(), cells.rows.end(), isClose) - 1),
          rounded(Cost(*worst).moves / least.moves, 2)};
}

}  // namespace

void addSettings(const Data& data, Page& page) {
  const Table all = data.load("settings.csv");
  std::vector<Cells> table{{"N", "Tries for each cell", "Solved: coldest and fastest",
                            "Solved: hottest and slowest", "Cheapest temperature and rate",
                            "Its moves for each solution", "Other cells that tie", "Dearest / cheapest"}};
  for (const auto& n : all.distinct("n")) {
    const Table cells = all.where("n", n);
    table.push_back(summaryOf(cells));
    // On the larger boards, nearly every try succeeds.
    if (n == "6")
      addHeatMap(
          cells, "heat-solved", "single tries that succeed (%)", "set cbrange [0:100]",
          [](const Row& cell) { return 100 * shareSolved(cell); }, page);
    addHeatMap(
        cells, "heat-steps", "moves for each solution", "set logscale cb\nunset cbtics\nset palette negative",
        [](const Row& cell) { return Cost(cell).moves; }, page);
  }
  page.table("settings-table", table);
}

}  // namespace study
