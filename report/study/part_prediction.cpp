// Part A3: the count and the time for N = 30, from what was measured up to N = 20.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "judge/support/text.hpp"
#include "report/study/parts.hpp"

namespace study {
namespace {

constexpr int kTarget = 30;
constexpr int kWindow = 7;            // Small boards are too irregular to help.
constexpr double kSimkin = 1.944001;  // As computed by Nobel, Agrawal and Boyd.

const Model kWithPower{"factorial with a power",
                       factorialModel().fixed,
                       {factorialModel().terms[0], factorialModel().terms[1], powerModel().terms[1]}};
const Model kTheory{
    "Simkin with a power",
    {fmt::format("N·(ln N − {})", kSimkin), [](double n) { return n * (std::log(n) - kSimkin); }},
    powerModel().terms};
const std::vector<Model> kModels{exponentialModel(), factorialModel(), kWithPower, kTheory};

std::vector<Point> lastPoints(const Series& series, const std::string& column, int last, int count) {
  std::vector<Point> points;
  for (int n = last - count + 1; n <= last; ++n) points.push_back({1.0 * n, series.median(n, column)});
  return points;
}

// The model is chosen by a rehearsal inside the measured range, so the later counts stay unseen.
const Model& addModels(const Series& counted, Page& page) {
  const int top = counted.largestN();
  const auto points = lastPoints(counted, "solutions", top, kWindow);
  const auto earlier = lastPoints(counted, "solutions", top - 3, kWindow);
  const double truth = points.back().y;
  std::vector<Cells> ratios{{"N"}, {"Q(N) / Q(N−1)"}, {"the same, over N"}};
  for (const auto& [n, count] : points) {
    const double ratio = count / counted.median(static_cast<int>(n) - 1, "solutions");
    ratios[0].push_back(grouped(n));
    ratios[1].push_back(rounded(ratio));
    ratios[2].push_back(rounded(ratio / n));
  }
  page.table("ratio-table", ratios);

  std::vector<Cells> table{{"Model", "ln Q(N) =", "Coefficients", "Rehearsal error", "Q(30)"}};
  const auto miss = [&](const Model& model) {
    return std::abs(std::log(Fit(model, earlier).at(top) / truth));
  };
  for (const Model& model : kModels) {
    table.push_back({model.name, model.formula(), Fit(model, points).coefficients(),
                     errorOf(Fit(model, earlier).at(top), truth), rounded(Fit(model, points).at(kTarget))});
  }
  page.table("model-table", table);
  const Model& chosen = *std::min_element(kModels.begin(), kModels.end(),
                                          [&](const Model& a, const Model& b) { return miss(a) < miss(b); });
  page.set("top", std::to_string(top));
  page.set("window-start", grouped(points.front().x));
  page.set("rehearsal-range", fmt::format("{} to {}", earlier.front().x, earlier.back().x));
  page.set("chosen-model", chosen.name);
  page.set("predicted", rounded(Fit(chosen, points).at(kTarget)));
  page.set("chosen-formula", chosen.formula());
  page.set("chosen-coefficients", Fit(chosen, points).coefficients());
  page.set("chosen-arithmetic", Fit(chosen, points).arithmetic(kTarget));
  return chosen;
}

void addScores(const Data& data, const Series& counted, const Model& chosen, Page& page) {
  const auto points = lastPoints(counted, "solutions", counted.largestN(), kWindow);
  const Table published = data.load("counts.tsv");
  const Table estimates = data.load("estimates.csv");
  const Table sampled = estimates.where("algorithm", "particles");
  std::vector<Cells> table{{"N", "Published count"}};
  std::vector<Line> lines;
  for (const Model& model : kModels) {
    table[0].push_back(model.name);
    lines.push_back({.title = model.name, .series = lines.size()});
  }
  table[0].emplace_back("sampled");
  int covered = 0;
  for (int n = 21; n <= 27; ++n) {
    const double truth = published.where("n", n).first().number("solutions");
    Cells& row = table.emplace_back(Cells{std::to_string(n), rounded(truth, 4)});
    for (std::size_t i = 0; i < kModels.size(); ++i) {
      row.push_back(errorOf(Fit(kModels[i], points).at(n), truth));
      lines[i].points.push_back({1.0 * n, 100 * (Fit(kModels[i], points).at(n) / truth - 1)});
    }
    const Row estimate = sampled.where("n", n).first();
    row.push_back(errorOf(estimate.number("estimate"), truth));
    covered += estimate.number("low") <= truth && truth <= estimate.number("high") ? 1 : 0;
  }
  page.table("score-table", table);
  page.set("covered", std::to_string(covered));
  page.chart("errors", "Each model's error on N = 21 to 27",
             lineChart("N", "error of the prediction (%)", "set xzeroaxis lt -1", lines));

  const Table quoted = data.load("estimates.tsv");
  const auto margin = [](const Row& row) {
    return "±" + percent(row.number("high") / row.number("estimate") - 1, 3);
  };
  std::vector<Cells> beside{
      {"N", "Method", "Estimate", "95% interval", "Time on two threads", "Zhang and Ma", "Difference"}};
  for (const Row& row : estimates.rows) {
    const Table theirs = quoted.where("n", row.text("n"));
    if (theirs.rows.empty()) continue;
    const double value = theirs.first().number("solutions");
    beside.push_back({row.text("n"), code(row.text("algorithm")), rounded(row.number("estimate"), 4),
                      margin(row), duration(row.number("seconds")), rounded(value, 4),
                      errorOf(row.number("estimate"), value)});
  }
  page.table("estimate-table", beside);
  const Row thirty = sampled.where("n", kTarget).first();
  const auto curve = [&](const Model& model, Line::Style style) {
    // In its colour from the figure of errors.
    const auto isIt = [&](const Model& other) { return other.name == model.name; };
    const std::size_t series = std::find_if(kModels.begin(), kModels.end(), isIt) - kModels.begin();
    Line line{.title = model.name + " fit", .series = series, .style = style};
    for (double n = points.front().x; n <= kTarget; ++n) line.points.push_back({n, Fit(model, points).at(n)});
    return line;
  };
  Line ours = lineFor("bfs-batched", "counted");
  ours.points = lastPoints(counted, "solutions", counted.largestN(), counted.largestN() - 7);
  Line known{.title = "published", .style = Line::Dots, .isGrey = true};
  for (int n = 21; n <= 27; ++n)
    known.points.push_back({1.0 * n, published.where("n", n).first().number("solutions")});
  page.chart(
      "thirty", "The counts, and two fits carried on to N = 30",
      lineChart("N", "solutions (log scale)", "set logscale y\nset format y '10^{%L}'\nset xrange [8:30.5]",
                {ours,
                 curve(chosen, Line::Plain),
                 curve(exponentialModel(), Line::Dashed),
                 known,
                 {"sampled", 8, {{kTarget, thirty.number("estimate")}}, {}, Line::Dots}}));
  page.set("sampled", rounded(thirty.number("estimate"), 4));
  page.set("sampled-margin", margin(thirty));
  page.set("predicted-error", errorOf(Fit(chosen, points).at(kTarget), thirty.number("estimate")));
  page.set("exponential-factor",
           rounded(thirty.number("estimate") / Fit(exponentialModel(), points).at(kTarget), 2));
}

// The least and the greatest of several predictions.
struct Span {
  double low;
  double high;

  explicit Span(const std::vector<double>& values) : low(quantile(values, 0)), high(quantile(values, 1)) {}
  std::string as(const std::function<std::string(double)>& word) const {
    const std::string from = word(low);
    const std::string to = word(high);
    const auto unit = from.find("\u00A0");
    const bool sameUnit = unit != std::string::npos && to.ends_with(from.substr(unit));
    return from == to ? to : from.substr(0, sameUnit ? unit : std::string::npos) + " to " + to;
  }
};

// Of `column` for each node, over an algorithm's three largest N.
Span forEachNode(const Series& series, const std::string& column) {
  std::vector<double> values;
  for (int n = series.largestN() - 2; n <= series.largestN(); ++n)
    values.push_back(series.median(n, column) / series.median(n, "nodes"));
  return Span(values);
}

void addTimeEstimates(const Data& data, const Table& counts, Page& page) {
  const auto number = [](double value) { return rounded(value, 2); };
  const auto nanoseconds = [](double seconds) { return rounded(seconds * 1e9, 2) + "\u00A0ns"; };
  const auto times = [](const Span& a, const Span& b) { return Span({a.low * b.low, a.high * b.high}); };
  // A node's cost may stay as it is, or grow with this power of N.
  const auto costOfNode = [](const Series& series, int power, int n) {
    const Span now = forEachNode(series, "seconds");
    return Span({now.low, now.high * std::pow(1.0 * n / series.largestN(), power)});
  };

  const Series mirrored(counts, "bitmask");
  const auto halves = lastPoints(mirrored, "nodes", mirrored.largestN(), 5);
  const auto treeAt = [&](int n) {
    return Span({2 * Fit(factorialModel(), halves).at(n), 2 * Fit(kWithPower, halves).at(n)});
  };
  const Span tree = treeAt(kTarget);
  const double known = data.load("counts.tsv").where("n", 19).first().number("tree_nodes");
  page.set("tree-check", treeAt(19).as([&](double nodes) { return errorOf(nodes, known); }));

  const Series pruned(counts, "bfs-pruned");
  const double leaves = std::pow(kTarget, kTarget);
  const auto wholeAt = [](int n) { return Span({std::pow(n, n) * n / (n - 1)}); };
  const Series batched(counts, "bfs-batched");
  const auto batches = lastPoints(batched, "nodes", batched.largestN(), 5);
  std::vector<Cells> table{{"Algorithm", "Nodes at N = 30", "Time for a node", "Time on one core", "Memory"}};
  std::vector<Line> lines;
  const auto add = [&](const std::string& name, const std::function<Span(int)>& nodesAt, int power,
                       const std::string& memory) {
    const Series series(counts, name);
    const Span nodes = nodesAt(kTarget);
    const Span cost = costOfNode(series, power, kTarget);
    lines.emplace_back(lineFor(name, name)).points =
        lastPoints(series, "seconds", series.largestN(), series.largestN() - 5);
    Line& ahead = lines.emplace_back(lineFor(name, ""));
    ahead.style = Line::Dashed;
    for (int n = series.largestN(); n <= kTarget; ++n) {
      const Span seconds = times(nodesAt(n), costOfNode(series, power, n));
      ahead.points.push_back({1.0 * n, std::sqrt(seconds.low * seconds.high)});
      ahead.band.push_back({seconds.low, seconds.high});
    }
    const std::string time = times(nodes, cost).as(duration);
    table.push_back({code(name), nodes.as(number), cost.as(nanoseconds), time, memory});
    page.set(name + "-time", time);
  };
  constexpr double kNodeBytes = 19;  // 30 columns of 5 bits.
  add("bfs-unpruned", wholeAt, 1, byteSize(kNodeBytes * leaves));
  add("bfs-pruned", treeAt, 2,
      times(times(tree, forEachNode(pruned, "peak_frontier")), Span({kNodeBytes})).as(byteSize));
  add(
      "bitmask", [&](int n) { return times(treeAt(n), Span({0.5})); }, 0, "30 stack frames");
  add(
      "bfs-batched",
      [&](int n) {
        return Span({Fit(factorialModel(), batches).at(n), Fit(kWithPower, batches).at(n)});
      },
      1, "30 bounded batches");
  page.table("time-table", table);
  page.chart("time-ahead", "Measured times, and their forecasts to N = 30 (dashed, with their ranges)",
             lineChart("N", "time (s, log scale)",
                       "set logscale y\nset format y '10^{%L}'\nset xrange [6:30]", lines));
}

}  // namespace

void addPrediction(const Data& data, Page& page) {
  const Table counts = data.load("counts.csv");
  const Series counted(counts, "bfs-batched");
  addScores(data, counted, addModels(counted, page), page);
  addTimeEstimates(data, counts, page);
}

}  // namespace study
