// Part B.
#include <fmt/core.h>

#include <cmath>

#include "judge/support/text.hpp"
#include "report/study/boards.hpp"
#include "report/study/parts.hpp"
#include "solver/solving.hpp"

namespace study {
namespace {

// The runs of one algorithm with one set of settings.
struct Variant {
  std::string title;
  Table runs;
};

Line lineOf(const Variant& variant) {
  // Each has one colour, in every figure.
  const Cells all{"climbing, swap", "annealing, swap",  "min-conflicts",
                  "construction",   "annealing, shift", "climbing, shift"};
  Line line{variant.title,
            static_cast<std::size_t>(std::find(all.begin(), all.end(), variant.title) - all.begin())};
  if (contains(variant.title, "shift")) line.style = Line::Hollow;
  return line;
}

std::vector<Variant> variantsIn(const Table& table) {
  std::vector<Variant> variants;
  for (const auto& algorithm : table.distinct("algorithm")) {
    const Table own = table.where("algorithm", algorithm);
    for (const auto& settings : own.distinct("settings")) {
      const std::string shown = kata::replaceAll(kata::replaceAll(settings, " restarts=0", ""), "moves=", "");
      const std::string name = algorithm == "hill-climbing"         ? "climbing"
                               : algorithm == "simulated-annealing" ? "annealing"
                                                                    : algorithm;
      variants.push_back(
          {settings == "-" ? name : fmt::format("{}, {}", name, shown), own.where("settings", settings)});
    }
  }
  return variants;
}

double shareOf(const Table& runs, const char* status) {
  return static_cast<double>(runs.where("status", status).rows.size()) /
         static_cast<double>(runs.rows.size());
}

std::string meanSteps(const Table& runs, const char* status) {
  const auto steps = runs.where("status", status).numbers("steps");
  return steps.empty() ? "–" : fmt::format("{:.1f}", mean(steps));
}

std::string medianSteps(const Table& runs) {
  const auto steps = runs.where("status", "solved").numbers("steps");
  return steps.empty() ? "–" : grouped(median(steps));
}

std::string timeWithSpread(const Table& runs) {
  const auto seconds = runs.numbers("seconds");
  return fmt::format("{} ({} to {})", duration(median(seconds)), duration(quantile(seconds, 0.25)),
                     duration(quantile(seconds, 0.75)));
}

void addPoint(Line& line, double x, const std::vector<double>& values) {
  line.points.push_back({x, median(values)});
  line.band.push_back({quantile(values, 0.25), quantile(values, 0.75)});
}

void addBoards(const Table& boards, const Table& walks, Page& page) {
  std::vector<Cells> table{
      {"Algorithm", "N", "Seed", "Cost at the start", "Steps", "Steps that raised the cost"}};
  for (const auto& algorithm : boards.distinct("algorithm")) {
    const Table own = walks.where("algorithm", algorithm);
    std::vector<DrawnBoard> drawn;
    for (const bool first : {true, false}) {
      for (int n = 1; n <= 6; ++n) {
        const Row row = (n <= 3 ? boards.where("algorithm", algorithm) : own).where("n", n).first();
        const std::string cost = row.text(first ? "initial_cost" : "final_cost");
        drawn.push_back({fmt::format("N = {}, {}: cost {}", n,
                                     first         ? "start"
                                     : cost == "0" ? "end"
                                                   : "best",
                                     cost),
                         row.text(first ? "first" : "last")});
      }
    }
    page.picture("boards-" + algorithm, "Starting and final boards of " + algorithm, boardsSvg(drawn, 6));
    std::vector<Line> lines;
    for (const Row& row : own.rows) {
      table.push_back({algorithm, row.text("n"), row.text("seed"), row.text("initial_cost"),
                       row.text("steps"), row.text("uphill")});
      Line& line = lines.emplace_back(Line{"N = " + row.text("n"), lines.size()});
      for (const auto& cost : splitWords(row.text("costs")))
        line.points.push_back({1.0 * static_cast<double>(line.points.size()), std::stod(cost)});
    }
    if (algorithm != "simulated-annealing") continue;
    page.set("walk-settings", own.first().text("settings"));
    page.chart("walks", "The cost after each move of those three annealing runs",
               lineChart("move", "cost (attacking pairs)", "set yrange [0:]\nset ytics 1", lines));
  }
  page.table("walks-table", table);
  for (const char* algorithm : {"hill-climbing", "simulated-annealing"}) {
    Cells settings;
    for (const auto& setting : queens::settingsOf(named(queens::solvers(), algorithm))) {
      if (!isOneOf(setting.name, {"restarts", "length", "report"}))
        settings.push_back(code(setting.name + "=" + setting.standard));
    }
    page.set(algorithm + std::string("-defaults"), join(settings, ", "));
  }
}

void addScaling(const Table& runs, double budget, Page& page) {
  std::vector<Cells> table{{"Algorithm", "K", "Seeds at K", "Time at K: median (quartiles)", "Steps at K",
                            "Slope", "Next on the ladder"}};
  std::vector<Line> lines;
  for (const auto& [title, own] : variantsIn(runs)) {
    Line& line = lines.emplace_back(lineOf({title, own}));
    Table last;
    std::string next = "none: the ladder ends";
    for (const auto& n : own.distinct("n")) {
      const Table point = own.where("n", n);
      if (shareOf(point, "timeout") >= 0.5 || median(point.numbers("seconds")) > budget) {
        next = grouped(std::stod(n)) + ": over budget";
        break;
      }
      addPoint(line, std::stod(n), point.numbers("seconds"));
      last = point;
    }
    page.set("steps-for-each " + title,
             rounded(median(last.where("status", "solved").numbers("steps")) / line.points.back().x, 2));
    const Point from = line.points.at(line.points.size() - 4);  // A tenth of K.
    const Point to = line.points.back();
    table.push_back({title, grouped(to.x), std::to_string(last.rows.size()), timeWithSpread(last),
                     medianSteps(last),
                     fmt::format("{:.1f}", std::log(to.y / from.y) / std::log(to.x / from.x)), next});
  }
  page.table("scaling-table", table);
  page.chart(
      "scaling", "Time against N for each way to find one solution",
      lineChart("N (log scale)", "time (s, log scale)", "set logscale xy\nset format '10^{%L}'", lines));
}

void addComparison(const std::string& name, const Table& runs, Page& page) {
  std::vector<Cells> table{
      {"N", "Algorithm", "Solved", "Median steps when solved", "Time: median (quartiles)"}};
  for (const auto& n : runs.distinct("n")) {
    for (const auto& [title, own] : variantsIn(runs.where("n", n)))
      table.push_back({n, title, percent(shareOf(own, "solved")), medianSteps(own), timeWithSpread(own)});
  }
  page.table(name + "-table", table);
  page.set(name + "-seeds", std::to_string(runs.distinct("seed").size()));
}

void addTraces(const Table& traces, Page& page) {
  std::vector<Line> lines;
  for (const auto& [title, own] : variantsIn(traces)) {
    Line& line = lines.emplace_back(lineOf({title, own}));
    for (const auto& seconds : own.distinct("seconds"))
      addPoint(line, std::stod(seconds), own.where("seconds", seconds).numbers("cost"));
  }
  page.set("trace-n", traces.first().text("n"));
  page.chart("cost", "The median cost over time, with its quartiles",
             lineChart("time (s, log scale)", "cost (attacking pairs)",
                       "set logscale x\nset format x '10^{%L}'\nset xrange [1e-5:1e-2]", lines));
}

std::string settingIn(const std::string& settings, const std::string& name) {
  const auto start = settings.find(name + "=") + name.size() + 1;
  return settings.substr(start, settings.find(' ', start) - start);
}

// Makes each named setting a column of its own.
Table withColumns(Table runs, const Cells& names) {
  for (Row& row : runs.rows) {
    for (const auto& name : names) row.fields[name] = settingIn(row.text("settings"), name);
  }
  return runs;
}

void addAnnealing(const Table& runs, Page& page) {
  std::vector<double> medians;
  for (const auto& [title, own] : variantsIn(runs.where("experiment", "heat").where("n", 100)))
    medians.push_back(median(own.numbers("steps")));
  page.set("heat-cells", std::to_string(medians.size()));
  page.set("heat-tied", std::to_string(std::count_if(medians.begin(), medians.end(), [&](double moves) {
             return moves < 1.05 * quantile(medians, 0);
           })));
  std::vector<Cells> table{
      {"Schedule", "Starting temperature", "Solved", "Median moves when solved", "Time: median (quartiles)"}};
  for (const auto& [title, own] : variantsIn(runs.where("experiment", "schedule"))) {
    const std::string& settings = own.first().text("settings");
    table.push_back({settingIn(settings, "schedule"), settingIn(settings, "temperature"),
                     percent(shareOf(own, "solved")), medianSteps(own), timeWithSpread(own)});
  }
  page.table("schedule-table", table);
}

void addClimbing(const Table& runs, const Table& textbook, Page& page) {
  const Table sideways = withColumns(runs.where("experiment", "sideways"), {"sideways"});
  std::vector<Cells> table{
      {"Sideways moves in a row", "Solved", "Mean steps when solved", "Mean steps when stuck", "Textbook"}};
  for (const auto& most : sideways.distinct("sideways")) {
    const Table own = sideways.where("sideways", most);
    std::string theirs;
    for (const Row& row : textbook.where("sideways", most).rows)
      theirs = fmt::format("{}%, {}, {}", row.text("solved_percent"), row.text("steps_solved"),
                           row.text("steps_stuck"));
    table.push_back({most, percent(shareOf(own, "solved"), 1), meanSteps(own, "solved"),
                     meanSteps(own, "stuck"), theirs});
  }
  page.table("sideways-table", table);
  page.set("stuck-runs",
           std::to_string(sideways.where("sideways", 100).where("status", "stuck").rows.size()));
  page.set("sideways-seeds", grouped(static_cast<double>(sideways.distinct("seed").size())));

  const Table restarts = withColumns(runs.where("experiment", "restarts"), {"restarts"});
  const double once = textbook.where("sideways", 0).first().number("solved_percent") / 100;
  std::vector<Cells> again{
      {"Restarts allowed", "Solved", "Expected from the textbook", "Mean steps when solved"}};
  for (const auto& most : restarts.distinct("restarts")) {
    const Table own = restarts.where("restarts", most);
    again.push_back({most, percent(shareOf(own, "solved")),
                     percent(1 - std::pow(1 - once, std::stod(most) + 1)), meanSteps(own, "solved")});
  }
  page.table("restarts-table", again);
  page.set("restarts-seeds", std::to_string(restarts.distinct("seed").size()));
}

}  // namespace

void addLocalSearch(const Data& data, Page& page) {
  const Table runs = data.load("local.csv");
  addBoards(data.load("boards.csv"), data.load("walks.csv"), page);
  addScaling(runs.where("experiment", "scaling"), data.load("machine.csv").first().number("budget_seconds"),
             page);
  addComparison("same-start", runs.where("experiment", "same-start"), page);
  addComparison("best", runs.where("experiment", "best"), page);
  addTraces(data.load("traces.csv"), page);
  addAnnealing(runs, page);
  addClimbing(runs, data.load("hill-climbing.tsv"), page);
}

}  // namespace study
