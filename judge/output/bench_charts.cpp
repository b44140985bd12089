#include <fmt/core.h>

#include <cmath>

#include "judge/figures/chart.hpp"
#include "judge/output/bench_pages.hpp"
#include "judge/support/encoding.hpp"

namespace kata {
namespace {

// The file's name is left out where all have the same file.
std::string keyTitle(const BenchReport& report, std::size_t index) {
  const auto titleOf = [&](const Measured& one) {
    const auto isSameFile = [&](const Measured& other) { return other.file == one.file; };
    const bool isOneFile = std::all_of(report.files.begin(), report.files.end(), isSameFile);
    const std::string file = isOneFile && !one.variant.empty() ? "" : fs::path(one.file).filename();
    return shortened(join({file, one.variant}, " "), 36);
  };
  const std::string title = titleOf(report.files[index]);
  const auto twins = std::count_if(report.files.begin(), report.files.end(),
                                   [&](const Measured& other) { return titleOf(other) == title; });
  return (twins > 1 ? fmt::format("{}: ", index + 1) : "") + title;
}

void addSpread(Line& line, double size, const std::vector<double>& milliseconds, double least) {
  if (milliseconds.empty()) return;
  const auto seconds = [&](double fraction) {
    return std::max(least, quantile(milliseconds, fraction)) / 1000;
  };
  line.points.push_back({size, seconds(0.5)});
  line.band.push_back({seconds(0.25), seconds(0.75)});
}

// From the last size that was fitted to the one that is asked for.
Line forecastLine(const Forecast& forecast, double size, std::size_t series) {
  Line line{.title = "", .series = series, .style = Line::Dashed};
  const double from = forecast.fit().points.back().x;
  for (int step = 0; step <= 30 && size > from; ++step) {
    const double n = from * std::pow(size / from, step / 30.0);
    const auto [low, high] = forecast.rangeAt(n);
    line.points.push_back({n, forecast.fit().at(n)});
    line.band.push_back({low, high});
  }
  return line;
}

class Charts {
 public:
  explicit Charts(const BenchReport& report) : report_(report) {
    double least = 1e18;
    double most = report.predicted.value_or(0);
    for (const Measured& file : report.files) {
      least = std::min(least, static_cast<double>(file.rows.front().size));
      most = std::max(most, static_cast<double>(file.rows.back().size));
    }
    // Sizes that double want a log scale.
    isWide_ = least > 0 && most > 60 && most >= 16 * least;
  }

  // `fill` adds a row's point, if it has one. `quantity` names the forecast to draw.
  void bySize(const std::string& name, const std::string& caption, const std::string& label,
              const std::string& commands, const std::optional<std::string>& quantity,
              const std::function<void(const BenchRow&, double, Line&)>& fill) {
    std::vector<Line> lines;
    for (std::size_t i = 0; i < report_.files.size(); ++i) {
      Line line{keyTitle(report_, i), i};
      for (const BenchRow& row : report_.files[i].rows) fill(row, static_cast<double>(row.size), line);
      lines.push_back(line);
      // A time's forecast goes on from the line that it was fitted to.
      const std::string fittedChart = timesCalls(report_.files[i].rows) ? "call" : "time";
      if (quantity == "" && name != fittedChart) continue;
      for (const Prediction& prediction : report_.files[i].predictions) {
        if (prediction.quantity == quantity && prediction.forecast)
          lines.push_back(forecastLine(*prediction.forecast, *report_.predicted, i));
      }
    }
    add({name,
         caption + (lines.size() > report_.files.size()
                        ? " Dashed: the best model, in the range of the forecast."
                        : ""),
         lineChart(isWide_ ? "size (log scale)" : "size", label,
                   commands + (isWide_ ? "\nset logscale x 2\nset format x '%.0f'" : ""), lines)});
  }

  // At the largest size at which the most files have it.
  void trace(const std::string& counter, std::size_t number) {
    std::map<std::uint64_t, std::vector<Line>> bySize;
    for (std::size_t i = 0; i < report_.files.size(); ++i) {
      for (const Sample& sample : report_.files[i].samples) {
        if (!sample.traces.contains(counter)) continue;
        // A search that gets stuck is worth seeing, but must not pass for a right one.
        const std::string title = keyTitle(report_, i) + (sample.isRight() ? "" : " (" + sample.status + ")");
        bySize[sample.size].push_back(
            {title, i, sample.traces.at(counter), {}, sample.isRight() ? Line::Plain : Line::Dashed});
      }
    }
    auto best = bySize.begin();
    for (auto next = best; next != bySize.end(); ++next)
      best = next->second.size() >= best->second.size() ? next : best;
    std::vector<double> lengths;
    for (const Line& line : best->second) lengths.push_back(line.points.back().x + 1);
    const bool differ = quantile(lengths, 1) > 20 * quantile(lengths, 0);
    for (Line& line : best->second) {
      for (Point& point : line.points) ++point.x;
    }
    add({fmt::format("trace-{}", number),
         fmt::format("{} at each of its reports, in the first run at size {}.", counter, best->first),
         lineChart(differ ? "step (log scale)" : "step", counter, differ ? "set logscale x" : "",
                   best->second)});
  }

  std::vector<Chart> all;

 private:
  void add(Chart chart) {
    if (!chart.text.empty()) all.push_back(std::move(chart));
  }

  const BenchReport& report_;
  bool isWide_ = false;
};

}  // namespace

std::vector<Chart> benchCharts(const BenchReport& report) {
  const std::string logScale = "set logscale y\nset format y '%h'";
  Charts charts(report);
  charts.bySize("time", "CPU time by size: the median, and the quartiles.", "time (s, log scale)", logScale,
                "",
                [](const BenchRow& row, double size, Line& line) { addSpread(line, size, row.cpuMs, 0.1); });
  charts.bySize(
      "call", "CPU time of the call alone: the median, and the quartiles.", "time (s, log scale)", logScale,
      "", [](const BenchRow& row, double size, Line& line) { addSpread(line, size, row.callMs, 0.001); });
  charts.bySize("memory", "Peak memory by size.", "memory (MiB, log scale)", logScale, kMemory,
                [](const BenchRow& row, double size, Line& line) {
                  if (!row.cpuMs.empty()) line.points.push_back({size, std::max(1.0, row.memoryKib) / 1024});
                });
  charts.bySize("solved", "The share of the runs that were right, among those that could be checked.",
                "solved (%)", "set yrange [-3:103]", std::nullopt,
                [](const BenchRow& row, double size, Line& line) {
                  if (const int checked = row.runs - row.count(kUnchecked); checked > 0)
                    line.points.push_back({size, 100.0 * row.count("AC") / checked});
                });
  std::set<std::string> counters;
  std::set<std::string> traces;
  for (const Measured& file : report.files) {
    for (const Sample& sample : file.samples) {
      for (const auto& [name, value] : sample.counters) counters.insert(name);
      for (const auto& [name, points] : sample.traces) traces.insert(name);
    }
  }
  std::size_t number = 0;
  for (const auto& name : counters) {
    if (traces.contains(name)) charts.trace(name, ++number);
    if (traces.contains(name)) continue;
    charts.bySize(fmt::format("counter-{}", ++number), "The median of " + name + " by size.",
                  name + " (log scale)", logScale, name, [&](const BenchRow& row, double size, Line& line) {
                    if (row.counters.contains(name) && row.counters.at(name) > 0)
                      line.points.push_back({size, row.counters.at(name)});
                  });
  }
  return charts.all;
}

}  // namespace kata
