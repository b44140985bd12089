#include "judge/inspect/bench_rows.hpp"

#include <algorithm>

namespace kata {
namespace {

BenchRow rowOf(const std::vector<const Sample*>& runs, double startupMs) {
  BenchRow row{.size = runs[0]->size, .runs = static_cast<int>(runs.size())};
  const bool hasRightRun =
      std::any_of(runs.begin(), runs.end(), [](const Sample* run) { return run->isRight(); });
  std::map<std::string, std::vector<double>> counters;
  for (const Sample* sample : runs) {
    ++row.statuses[sample->status];
    if (sample->isRight() || !hasRightRun)
      row.memoryKib = std::max(row.memoryKib, static_cast<double>(sample->memoryKib));
    if (!sample->isRight()) {
      row.failures.emplace(sample->status, sample->failure);
      continue;
    }
    row.cpuMs.push_back(sample->cpuMs);
    if (sample->callMs) row.callMs.push_back(*sample->callMs);
    for (const auto& [name, value] : sample->counters) counters[name].push_back(value);
  }
  for (const auto& [name, values] : counters) row.counters[name] = median(values);
  row.isTooSmall = hasRightRun && median(row.cpuMs) < std::max(8.0, 3 * startupMs);
  const auto stopped =
      std::count_if(runs.begin(), runs.end(), [](const Sample* run) { return run->metLimit(); });
  if (2 * stopped <= row.runs) return row;
  for (const char* verdict : {"MLE", "TLE", "OLE"}) {
    if (row.stoppedBy.empty() && row.count(verdict) > 0) row.stoppedBy = verdict;
  }
  return row;
}

// Nothing if it is too small to be fitted.
std::optional<double> workingMs(const BenchRow& row, double startupMs) {
  constexpr double kShortestCallMs = 0.2;  // Below that, cold caches and the clock itself weigh too much.
  if (!row.callMs.empty())
    return median(row.callMs) < kShortestCallMs ? std::nullopt : std::optional(median(row.callMs));
  return row.isTooSmall ? std::nullopt : std::optional(median(row.cpuMs) - startupMs);
}

}  // namespace

std::vector<BenchRow> rowsOf(const std::vector<Sample>& samples, double startupMs) {
  std::map<std::uint64_t, std::vector<const Sample*>> bySize;
  for (const Sample& sample : samples) bySize[sample.size].push_back(&sample);
  std::vector<BenchRow> rows;
  rows.reserve(bySize.size());
  for (const auto& [size, runs] : bySize) rows.push_back(rowOf(runs, startupMs));
  return rows;
}

bool timesCalls(const std::vector<BenchRow>& rows) {
  return std::any_of(rows.begin(), rows.end(), [](const BenchRow& row) { return !row.callMs.empty(); });
}

std::vector<Prediction> predictionsFrom(const std::vector<BenchRow>& rows, double startupMs,
                                        const Model* model) {
  std::map<std::string, std::vector<Point>> points{{"", {}}, {kMemory, {}}};
  for (const BenchRow& row : rows) {
    // Where most runs are wrong or cut off, the others say nothing of what the work costs.
    if (2 * std::ssize(row.cpuMs) <= row.runs) continue;
    const auto size = static_cast<double>(row.size);
    if (const auto milliseconds = workingMs(row, startupMs))
      points[""].push_back({size, *milliseconds / 1000});
    // What the smallest size takes is the program itself.
    if (row.memoryKib > rows[0].memoryKib + 1024)
      points[kMemory].push_back({size, (row.memoryKib - rows[0].memoryKib) / 1024});
    for (const auto& [name, value] : row.counters) {
      if (auto& own = points[name]; value > 0) own.push_back({size, value});
    }
  }
  std::vector<Prediction> predictions;
  predictions.reserve(points.size());
  for (const auto& [name, own] : points) predictions.push_back({name, own.size(), forecast(own, model)});
  return predictions;
}

}  // namespace kata
