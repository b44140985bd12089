// Part A3: the count and the time for N = 30, from what was measured up to N = 20.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "judge/support/text.hpp"
#include "report/study/figures.hpp"
#include "report/study/parts.hpp"

namespace study {
namespace {

constexpr int kTarget = 30;
constexpr int kWindow = 7;            // Small boards are too irregular to help.
constexpr double kSimkin = 1.944001;  // As computed by Nobel, Agrawal and Boyd.

double one(double /*n*/) { return 1; }
double itself(double n) { return n; }
double logarithm(double n) { return std::log(n); }

// ln y = fixed(N) + a weighted sum of the terms.
struct Model {
  std::string name;
  std::string formula;
  Curve fixed;
  std::vector<Curve> terms;

  std::vector<double> weights(std::vector<Point> points) const {
    for (Point& point : points) point.y = std::log(point.y) - fixed(point.x);
    return leastSquares(points, terms);
  }

  double predict(const std::vector<Point>& points, double n) const {
    const auto fitted = weights(points);
    double sum = fixed(n);
    for (std::size_t i = 0; i < terms.size(); ++i) sum += fitted[i] * terms[i](n);
    return std::exp(sum);
  }
};

const Model kExponential{"exponential", "a + b·N", [](double) { return 0.0; }, {one, itself}};
const Model kFactorial{
    "factorial", "ln N! + a + b·N", [](double n) { return std::lgamma(n + 1); }, {one, itself}};
const Model kWithPower{
    "factorial with a power", "ln N! + a + b·N + c·ln N", kFactorial.fixed, {one, itself, logarithm}};
const Model kTheory{"Simkin with a power",
                    fmt::format("N·(ln N − {}) + a + b·ln N", kSimkin),
                    [](double n) { return n * (std::log(n) - kSimkin); },
                    {one, logarithm}};
const std::vector<Model> kModels{kExponential, kFactorial, kWithPower, kTheory};

std::vector<Point> lastPoints(const Series& series, const std::string& column, int last, int count,
                              int step = 1) {
  std::vector<Point> points;
  for (int n = last - (count - 1) * step; n <= last; n += step)
    points.push_back({1.0 * n, series.median(n, column)});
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

  std::vector<Cells> table{{"Model", "ln Q(N) =", "Fitted a, b, c", "Rehearsal error", "Q(30)"}};
  const auto miss = [&](const Model& model) {
    return std::abs(std::log(model.predict(earlier, top) / truth));
  };
  for (const Model& model : kModels) {
    Cells weights;
    for (const double weight : model.weights(points))
      weights.push_back(kata::replaceAll(fmt::format("{:.4f}", weight), "-", "−"));
    table.push_back({model.name, model.formula, kata::join(weights, ", "),
                     errorOf(model.predict(earlier, top), truth), rounded(model.predict(points, kTarget))});
  }
  page.table("model-table", table);
  const Model& chosen = *std::min_element(kModels.begin(), kModels.end(),
                                          [&](const Model& a, const Model& b) { return miss(a) < miss(b); });
  page.set("top", std::to_string(top));
  page.set("window-start", grouped(points.front().x));
  page.set("rehearsal-range", fmt::format("{} to {}", earlier.front().x, earlier.back().x));
  page.set("chosen-model", chosen.name);
  page.set("predicted", rounded(chosen.predict(points, kTarget)));
  page.set("predicted-log", fmt::format("{:.3f}", std::log(chosen.predict(points, kTarget))));
  page.set("chosen-formula", chosen.formula);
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
    lines.push_back({model.name});
  }
  table[0].emplace_back("sampled");
  int covered = 0;
  for (int n = 21; n <= 27; ++n) {
    const double truth = published.where("n", n).first().number("solutions");
    Cells& row = table.emplace_back(Cells{std::to_string(n), rounded(truth, 4)});
    for (std::size_t i = 0; i < kModels.size(); ++i) {
      row.push_back(errorOf(kModels[i].predict(points, n), truth));
      lines[i].points.push_back({1.0 * n, 100 * (kModels[i].predict(points, n) / truth - 1)});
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
  page.set("sampled", rounded(thirty.number("estimate"), 4));
  page.set("sampled-margin", margin(thirty));
  page.set("predicted-error", errorOf(chosen.predict(points, kTarget), thirty.number("estimate")));
  page.set("exponential-factor",
           rounded(thirty.number("estimate") / kExponential.predict(points, kTarget), 2));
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
  const auto costOfNode = [](const Series& series, int power) {
    const Span now = forEachNode(series, "seconds");
    return Span({now.low, now.high * std::pow(1.0 * kTarget / series.largestN(), power)});
  };

  const Series mirrored(counts, "bitmask");
  const auto halves = lastPoints(mirrored, "nodes", mirrored.largestN(), 5);
  const auto treeAt = [&](int n) {
    return Span({2 * kFactorial.predict(halves, n), 2 * kWithPower.predict(halves, n)});
  };
  const Span tree = treeAt(kTarget);
  const double known = data.load("counts.tsv").where("n", 19).first().number("tree_nodes");
  page.set("tree-check", treeAt(19).as([&](double nodes) { return errorOf(nodes, known); }));

  const Series pruned(counts, "bfs-pruned");
  const double leaves = std::pow(kTarget, kTarget);
  const Span whole({leaves * kTarget / (kTarget - 1)});
  const Span half = times(tree, Span({0.5}));
  std::vector<Cells> table{{"Algorithm", "Nodes at N = 30", "Time for a node", "Time on one core", "Memory"}};
  const auto add = [&](const std::string& name, const Span& nodes, int power, const std::string& memory) {
    const Span cost = costOfNode(Series(counts, name), power);
    const std::string time = times(nodes, cost).as(duration);
    table.push_back({code(name), nodes.as(number), cost.as(nanoseconds), time, memory});
    page.set(name + "-time", time);
  };
  constexpr double kNodeBytes = 19;  // 30 columns of 5 bits.
  add("bfs-unpruned", whole, 1, byteSize(kNodeBytes * leaves));
  add("bfs-pruned", tree, 2,
      times(times(tree, forEachNode(pruned, "peak_frontier")), Span({kNodeBytes})).as(byteSize));
  add("bitmask", half, 0, "30 stack frames");
  page.table("time-table", table);

  const Series join(counts, "lattice-join");
  std::vector<Cells> joined{
      {"N", "Fitted on N =", "Time grows, for each step of 2, by", "Time on one core", "Memory"}};
  for (const int n : {kTarget - 1, kTarget, kTarget + 1}) {
    const int last = join.largestN() - (join.largestN() + n) % 2;
    const auto range = [&](const char* column, double unit) {
      const auto points = lastPoints(join, column, last, 3, 2);
      return Span({unit * kExponential.predict(points, n), unit * kFactorial.predict(points, n)});
    };
    const auto points = lastPoints(join, "seconds", last, 3, 2);
    joined.push_back({std::to_string(n), fmt::format("{}, {}, {}", last - 4, last - 2, last),
                      number(points[1].y / points[0].y) + ", then " + number(points[2].y / points[1].y),
                      range("seconds", 1).as(duration), range("peak_kib", 1024).as(byteSize)});
    if (n == kTarget) page.set("lattice-join-time", range("seconds", 1).as(duration));
  }
  page.table("join-table", joined);
}

}  // namespace

void addPrediction(const Data& data, Page& page) {
  const Table counts = data.load("counts.csv");
  const Series counted(counts, "bfs-batched");
  addScores(data, counted, addModels(counted, page), page);
  addTimeEstimates(data, counts, page);
}

}  // namespace study
