// Part A, all but the prediction.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "report/study/boards.hpp"
#include "report/study/parts.hpp"

namespace study {
namespace {

const Cells kCounters{"bfs-unpruned", "bfs-pruned",  "dfs",         "bfs-symmetric",
                      "bitmask",      "bfs-batched", "lattice-join"};

Line lineOf(const Series& series, const std::string& title, const std::string& column) {
  Line line = lineFor(series.rows.first().text("algorithm"), title);
  for (int n = 1; n <= series.largestN(); ++n) line.points.push_back({1.0 * n, series.median(n, column)});
  return line;
}

std::string stopOf(const Series& series) {
  const Row& last = series.rows.rows.back();
  return last.text("status") == "ok"
             ? "the end of the study"
             : fmt::format("{} at N = {}", last.text("status") == "time" ? "time" : "frontier memory",
                           last.text("n"));
}

void addSolutions(const Data& data, const Table& counts, Page& page) {
  std::vector<DrawnBoard> boards;
  const Table found = data.load("solutions.csv");
  for (int n = 1; n <= 6; ++n) {
    const auto rows = found.where("n", n).rows;
    if (rows.empty()) boards.push_back({fmt::format("N = {}: none", n), ""});
    for (std::size_t i = 0; i < rows.size(); ++i)
      boards.push_back({fmt::format("N = {}: {} of {}", n, i + 1, rows.size()), rows[i].text("columns")});
  }
  page.picture("solutions", "Every solution for N = 1 to 6", boardsSvg(boards, 5));

  const Table published = data.load("counts.tsv");
  std::vector<Cells> table{
      {"N", "Solutions", "Simplest search that reached it", "Algorithms that agree", "Published value"}};
  for (int n = 7; n <= Series(counts, "bfs-batched").largestN(); ++n) {
    const Table runs = counts.where("problem", "count").where("n", n).where("status", "ok");
    if (runs.distinct("solutions").size() != 1)
      throw std::runtime_error(fmt::format("the algorithms disagree at N = {}", n));
    const auto simplest = std::find_if(kCounters.begin(), kCounters.end(), [&](const auto& name) {
      return name.starts_with("bfs") && Series(counts, name).largestN() >= n;
    });
    const bool matches = published.where("n", n).first().text("solutions") == runs.first().text("solutions");
    table.push_back({std::to_string(n), grouped(runs.first().number("solutions")),
                     code(*simplest) + (*simplest == "bfs-batched" ? ", a hybrid" : ""),
                     std::to_string(runs.distinct("algorithm").size()),
                     matches ? "the same" : "**differs**"});
  }
  page.table("counts", table);
}

// The table is called PIECE-table, and the chart PIECE.
void addTimesOf(const Cells& counters, const std::string& piece, const std::string& caption,
                const Table& counts, Page& page) {
  std::vector<Cells> table(Series(counts, "lattice-join").largestN() + 1);
  for (std::size_t n = 0; n < table.size(); ++n) table[n].push_back(n == 0 ? "N" : std::to_string(n));
  std::vector<Line> lines;
  for (const auto& name : counters) {
    const Series series(counts, name);
    lines.push_back(lineOf(series, name, "seconds"));
    table[0].push_back(name);
    for (int n = 1; n < std::ssize(table); ++n) {
      const Table runs = series.rows.where("n", n);
      const std::string status = runs.rows.empty() ? "" : runs.first().text("status");
      table[n].push_back(status.empty() ? ""
                         : status != "ok"
                             ? "*" + status + "*"
                             : duration(series.median(n, "seconds")) + (runs.rows.size() == 1 ? "†" : ""));
    }
  }
  page.table(piece + "-table", table);
  page.chart(piece, caption,
             lineChart("N", "time (s, log scale)", "set logscale y\nset format y '10^{%L}'\nset xrange [1:]",
                       lines));
}

void addTimes(const Table& counts, Page& page) {
  addTimesOf({"bfs-unpruned", "bfs-pruned", "bfs-batched"}, "times",
             "Time against N without pruning, with it, and for the hybrid", counts, page);
  addTimesOf(kCounters, "all-times", "Time against N for each counter", counts, page);
  std::vector<double> spreads;
  for (const auto& name : kCounters) {
    const Series series(counts, name);
    for (int n = 8; n <= series.largestN(); ++n) {
      const auto seconds = series.at(n).numbers("seconds");
      if (seconds.size() > 1) spreads.push_back(standardDeviation(seconds) / mean(seconds));
    }
  }
  page.set("typical-spread", percent(median(spreads)));

  const Series baseline(counts, "bitmask");
  const int n = baseline.largestN();
  page.set("bitmask-n", std::to_string(n));
  page.set("bitmask-growth", rounded(baseline.median(n, "seconds") / baseline.median(n - 1, "seconds"), 2));
  for (const std::string name : {"bfs-batched", "lattice-join"})
    page.set(name + "-gain",
             rounded(baseline.median(n, "seconds") / Series(counts, name).median(n, "seconds"), 2));
}

void addPrunedAgainstUnpruned(const Table& counts, Page& page) {
  const Series unpruned(counts, "bfs-unpruned");
  const Series pruned(counts, "bfs-pruned");
  const int both = unpruned.largestN();
  std::vector<Cells> table{{"N", "Nodes, unpruned", "Nodes, pruned", "Frontier, unpruned", "Frontier, pruned",
                            "Time, unpruned", "Time, pruned"}};
  for (int n = 4; n <= pruned.largestN(); ++n) {
    Cells& row = table.emplace_back(Cells{std::to_string(n)});
    for (const std::string column : {"nodes", "peak_frontier", "seconds"}) {
      for (const Series* series : {&unpruned, &pruned}) {
        const auto inWords = column == "seconds" ? duration : grouped;
        row.push_back(n <= series->largestN() ? inWords(series->median(n, column)) : "–");
      }
    }
  }
  page.table("pruned-table", table);

  const std::string at = fmt::format(" at N = {}", both);
  std::vector<Cells> summary{
      {"Breadth-first search", "Nodes" + at, "Peak frontier" + at, "Time" + at, "Largest N", "Stopped by"}};
  std::vector<Line> lines;
  for (const auto& [name, series] : {std::pair{"unpruned", &unpruned}, {"pruned", &pruned}}) {
    summary.push_back(
        {name, grouped(series->median(both, "nodes")), grouped(series->median(both, "peak_frontier")),
         duration(series->median(both, "seconds")), std::to_string(series->largestN()), stopOf(*series)});
    lines.push_back(lineOf(*series, name, "nodes"));
  }
  page.table("pruned-summary", summary);
  page.chart("pruned", "Nodes against N, without pruning and with it",
             lineChart("N", "nodes (log scale)", "set logscale y\nset format y '10^{%L}'", lines));
}

void addPruning(const Table& counts, Page& page) {
  const int small = Series(counts, "bfs-unpruned").largestN();
  const int large = Series(counts, "bfs-pruned").largestN();
  std::vector<Cells> table{{"N", "Algorithm", "Nodes", "Peak frontier", "Time"}};
  std::vector<Cells> reach{{"Algorithm", "Pruning", "Largest N", "Memory there", "Stopped by"}};
  std::vector<Line> lines;
  const std::vector<std::pair<std::string, std::string>> kinds{
      {"bfs-unpruned", "none"},
      {"bfs-pruned", "attacked children"},
      {"bfs-symmetric", "also mirror images, and boards with a blocked row"},
      {"bfs-batched", "attacked children, all eight symmetries, two rows of look-ahead"}};
  for (const int n : {small, large}) {
    for (const auto& [name, pruning] : kinds) {
      const Series series(counts, name);
      if (n > series.largestN()) continue;
      table.push_back({std::to_string(n), code(name), grouped(series.median(n, "nodes")),
                       grouped(series.median(n, "peak_frontier")), duration(series.median(n, "seconds"))});
    }
  }
  for (const auto& [name, pruning] : kinds) {
    const Series series(counts, name);
    const int top = series.largestN();
    reach.push_back({code(name), pruning, std::to_string(top),
                     byteSize(1024 * series.median(top, "peak_kib")), stopOf(series)});
    std::erase_if(lines.emplace_back(lineOf(series, name, "nodes")).points,
                  [](Point point) { return point.x < 4; });
  }
  page.table("pruning-table", table);
  page.table("reach-table", reach);
  page.chart("nodes", "Nodes against N for each kind of pruning",
             lineChart("N", "nodes (log scale)", "set logscale y\nset format y '10^{%L}'", lines));
  const auto gain = [&](const char* from, const char* to, int n) {
    return rounded(Series(counts, from).median(n, "nodes") / Series(counts, to).median(n, "nodes"), 2);
  };
  page.set("unpruned-n", std::to_string(small));
  page.set("pruned-n", std::to_string(large));
  page.set("pruning-gain", gain("bfs-unpruned", "bfs-pruned", small));
  page.set("symmetry-gain", gain("bfs-pruned", "bfs-symmetric", large));
}

void addTenRuns(const Table& counts, Page& page) {
  const std::vector<std::pair<std::string, Series>> all{
      {"dfs", {counts, "dfs"}},
      {"bfs-pruned", {counts, "bfs-pruned"}},
      {"backtracking", {counts, "backtracking", "list"}},
      {"backtracking-arrays", {counts, "backtracking-arrays", "list"}}};
  for (const std::size_t first : {0, 2}) {
    const auto& [leftName, left] = all[first];
    const auto& [rightName, right] = all[first + 1];
    const auto a = left.at(8).numbers("seconds");
    const auto b = right.at(8).numbers("seconds");
    const auto micro = [](double seconds) { return fmt::format("{:.1f}", 1e6 * seconds); };
    std::vector<Cells> table{{"Run", code(leftName) + " (µs)", code(rightName) + " (µs)"}};
    for (std::size_t run = 0; run < a.size(); ++run)
      table.push_back({std::to_string(run + 1), micro(a[run]), micro(b.at(run))});
    table.push_back({"**Mean**", "**" + micro(mean(a)) + "**", "**" + micro(mean(b)) + "**"});
    table.push_back({"Standard deviation", micro(standardDeviation(a)), micro(standardDeviation(b))});
    page.table("ten-" + leftName, table);
  }
}

void addGrowth(const Table& counts, Page& page) {
  const Series depth(counts, "dfs");
  const Series breadth(counts, "bfs-pruned");
  std::vector<Cells> table{{"N", "Nodes, either way", "Nodes / N!", "DFS time", "BFS time", "DFS frontier",
                            "N² / 2", "BFS frontier", "DFS memory", "BFS memory"}};
  const int top = std::min(depth.largestN(), breadth.largestN());
  for (int n = 8; n <= top; ++n) {
    if (depth.median(n, "nodes") != breadth.median(n, "nodes"))
      throw std::runtime_error("dfs and bfs-pruned walked different trees");
    const auto memory = [&](const Series& series) { return byteSize(1024 * series.median(n, "peak_kib")); };
    table.push_back({std::to_string(n), grouped(depth.median(n, "nodes")),
                     rounded(depth.median(n, "nodes") / std::tgamma(n + 1), 2),
                     duration(depth.median(n, "seconds")), duration(breadth.median(n, "seconds")),
                     grouped(depth.median(n, "peak_frontier")), fmt::format("{}", n * n / 2.0),
                     grouped(breadth.median(n, "peak_frontier")), memory(depth), memory(breadth)});
  }
  page.table("growth-table", table);
  page.set("frontier-share", percent(breadth.median(top, "peak_frontier") / breadth.median(top, "nodes")));
  Line factorial{.title = "N!", .series = 3, .style = Line::Dashed};
  Line square{.title = "N² / 2", .series = 0, .style = Line::Dashed};
  Line visited = lineOf(depth, "nodes visited", "nodes");
  visited.isGrey = true;
  std::vector<Cells> textbook{{"Search", "Time, by the textbook", fmt::format("That, for N = {}", top),
                               "Nodes measured", "Space, by the textbook", "That", "Frontier measured"}};
  textbook.push_back({"DFS", "O(bᵐ)", rounded(std::pow(top, top)), rounded(depth.median(top, "nodes")),
                      "O(b·m)", grouped(top * top), grouped(depth.median(top, "peak_frontier"))});
  textbook.push_back({"BFS", "O(bᵈ)", rounded(std::pow(top, top)), rounded(breadth.median(top, "nodes")),
                      "O(bᵈ)", rounded(std::pow(top, top)), rounded(breadth.median(top, "peak_frontier"))});
  page.table("textbook-table", textbook);
  page.set("effective-branching", rounded(std::pow(depth.median(top, "nodes"), 1.0 / top), 2));
  for (int n = 2; n <= top; ++n) {
    factorial.points.push_back({1.0 * n, std::tgamma(n + 1)});
    square.points.push_back({1.0 * n, n * n / 2.0});
  }
  page.chart("frontier", "Nodes and peak frontier against N, with their bounds",
             lineChart("N", "nodes (log scale)", "set logscale y\nset format y '10^{%L}'\nset xrange [1:]",
                       {visited, lineOf(breadth, "BFS frontier", "peak_frontier"),
                        lineOf(depth, "DFS frontier", "peak_frontier"), factorial, square}));

  const Series scanning(counts, "backtracking", "list");
  const Series arrays(counts, "backtracking-arrays", "list");
  std::vector<Cells> tests{{"N", "Nodes, either way", "O(N) test", "O(1) test", "Ratio",
                            "O(N) test, a square", "O(1) test, a square", "Memory, O(N) test",
                            "Memory, O(1) test"}};
  for (int n = 8; n <= std::min(top, scanning.largestN()); ++n) {
    const double slow = scanning.median(n, "seconds");
    const double fast = arrays.median(n, "seconds");
    const double squares = n * (depth.median(n, "nodes") - depth.median(n, "solutions"));
    tests.push_back({std::to_string(n), grouped(depth.median(n, "nodes")), duration(slow), duration(fast),
                     rounded(slow / fast, 2), rounded(1e9 * slow / squares, 2) + " ns",
                     rounded(1e9 * fast / squares, 2) + " ns",
                     byteSize(1024 * scanning.median(n, "peak_kib")),
                     byteSize(1024 * arrays.median(n, "peak_kib"))});
  }
  page.table("safety-table", tests);
}

}  // namespace

Line lineFor(const std::string& algorithm, const std::string& title) {
  return {title, static_cast<std::size_t>(std::find(kCounters.begin(), kCounters.end(), algorithm) -
                                          kCounters.begin())};
}

Series::Series(const Table& counts, const std::string& algorithm, const std::string& problem)
    : rows(counts.where("problem", problem).where("algorithm", algorithm)) {}

int Series::largestN() const {
  return static_cast<int>(quantile(rows.where("status", "ok").numbers("n"), 1));
}

double Series::median(int n, const std::string& column) const {
  const Table runs = at(n);
  return kata::median(runs.numbers(column)) * (column == "seconds" ? runs.first().number("threads") : 1);
}

void addBlindSearch(const Data& data, Page& page) {
  const Table counts = data.load("counts.csv");
  addSolutions(data, counts, page);
  addTimes(counts, page);
  addPrunedAgainstUnpruned(counts, page);
  addPruning(counts, page);
  addTenRuns(counts, page);
  addGrowth(counts, page);
}

}  // namespace study
