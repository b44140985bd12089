#include "judge/inspect/samples.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/support/csv.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

const Words kColumns = splitWords("version file key size run status cpu_ms memory_kib");
constexpr std::string_view kCounterMark = "counter:";

// The file's name goes as it would come back from the CSV.
std::string idOf(const std::string& file, const std::string& key, std::uint64_t size, int run) {
  const std::string name(trim(printable(file)));
  return fmt::format("{} {} {} {}", name.substr(name.starts_with('\'') ? 1 : 0), key, size, run);
}

std::vector<Point> thinned(const std::vector<Point>& all) {
  constexpr std::size_t kMostPoints = 300;
  if (all.size() <= kMostPoints) return all;
  std::vector<Point> some;
  for (std::size_t i = 0; i < kMostPoints; ++i) some.push_back(all[i * (all.size() - 1) / (kMostPoints - 1)]);
  return some;
}

// Below the heading, whose first columns must be `columns`. The heading is returned too.
std::vector<CsvRecord> recordsIn(const fs::path& file, const Words& columns) {
  if (!fs::exists(file)) return {};
  auto records = parseCsv(requireText(readFile(file), file), file);
  const auto refuse = [&](int line, const std::string& why) {
    throw UsageError(fmt::format("{}, line {}: {}. It was left alone; give --out another folder",
                                 file.string(), line, why));
  };
  for (const auto& [line, cells] : records) {
    const bool isHeading = &cells == &records[0].cells;
    if (isHeading &&
        (cells.size() < columns.size() || !std::equal(columns.begin(), columns.end(), cells.begin())))
      refuse(line, "its columns must begin with " + join(columns, ","));
    if (cells.size() != records[0].cells.size()) refuse(line, "it does not have a value for each column");
    if (!isHeading && cells[0] != "1")
      refuse(line, "it is of version " + printableLine(cells[0]) + ", and this program reads version 1");
    for (std::size_t i = 3; !isHeading && i < cells.size(); ++i) {
      if (i != 5 && !parseNumber(cells[i]) && (i < columns.size() || !cells[i].empty()))
        refuse(line, "'" + printableLine(cells[i]) + "' is not a number");
    }
  }
  return records;
}

}  // namespace

void readCounters(std::string_view errors, Sample& sample) {
  constexpr std::size_t kMostCounters = 16;
  std::map<std::string, std::vector<Point>> reports;
  for (const auto line : split(errors, '\n')) {
    const auto sign = line.find('=');
    if (!line.starts_with("kata:") || sign == std::string_view::npos) continue;
    const std::string name(trim(line.substr(5, sign - 5)));
    const auto value = parseNumber(trim(line.substr(sign + 1)));
    const bool isPlain =
        !name.empty() && name.size() <= 40 && printableLine(name) == name && isNamePart(name[0]);
    if (!value || !isPlain || (reports.size() == kMostCounters && !reports.contains(name))) continue;
    auto& points = reports[name];
    points.push_back({static_cast<double>(points.size()), *value});
  }
  for (const auto& [name, points] : reports) {
    sample.counters[name] = points.back().y;
    if (points.size() > 1 && sample.run == 1) sample.traces[name] = thinned(points);
  }
}

SampleStore::SampleStore(fs::path folder) : folder_(std::move(folder)) {
  if (folder_.empty()) return;
  const auto number = [](const std::string& cell) { return parseNumber(cell).value_or(0); };
  const auto idIn = [&](const Words& cells) {
    return idOf(cells[1], cells[2], static_cast<std::uint64_t>(number(cells[3])),
                static_cast<int>(number(cells[4])));
  };
  const auto records = recordsIn(folder_ / "samples.csv", kColumns);
  for (std::size_t row = 1; row < records.size(); ++row) {
    const Words& cells = records[row].cells;
    Sample sample{cells[1],
                  cells[2],
                  static_cast<std::uint64_t>(number(cells[3])),
                  static_cast<int>(number(cells[4])),
                  cells[5],
                  number(cells[6]),
                  static_cast<std::uint64_t>(number(cells[7]))};
    for (std::size_t i = kColumns.size(); i < cells.size(); ++i) {
      if (!cells[i].empty())
        sample.counters[replaceAll(records[0].cells[i], kCounterMark, "")] = number(cells[i]);
    }
    if (all_.emplace(idIn(cells), sample).second) order_.push_back(idIn(cells));
  }
  const auto points =
      recordsIn(folder_ / "traces.csv", splitWords("version file key size run counter step value"));
  for (std::size_t row = 1; row < points.size(); ++row) {
    const Words& cells = points[row].cells;
    if (all_.contains(idIn(cells)))
      all_[idIn(cells)].traces[cells[5]].push_back({number(cells[6]), number(cells[7])});
  }
}

const Sample* SampleStore::find(const std::string& file, const std::string& key, std::uint64_t size,
                                int run) const {
  const auto found = all_.find(idOf(file, key, size, run));
  return found == all_.end() ? nullptr : &found->second;
}

const Sample& SampleStore::use(const Sample& sample) {
  const std::string id = idOf(sample.file, sample.key, sample.size, sample.run);
  if (all_.emplace(id, sample).second) {
    order_.push_back(id);
    if (!folder_.empty()) save(!sample.traces.empty());
  }
  return used.emplace_back(sample);
}

// The traces go first: a sample that is on file has them.
void SampleStore::save(bool withTraces) const {
  std::set<std::string> names;
  for (const auto& [id, sample] : all_) {
    for (const auto& [name, value] : sample.counters) names.insert(name);
  }
  std::string samples = join(kColumns, ",");
  for (const auto& name : names) samples += "," + csvCell(std::string(kCounterMark) + name);
  std::string traces = "version,file,key,size,run,counter,step,value\n";
  for (const auto& id : order_) {
    const Sample& one = all_.at(id);
    const std::string start =
        fmt::format("1,{},{},{},{}", csvCell(one.file), csvCell(one.key), one.size, one.run);
    samples += fmt::format("\n{},{},{:.3f},{}", start, csvCell(one.status), one.cpuMs, one.memoryKib);
    for (const auto& name : names)
      samples += one.counters.contains(name) ? fmt::format(",{}", one.counters.at(name)) : ",";
    for (const auto& [name, points] : withTraces ? one.traces : decltype(one.traces)()) {
      for (const auto& [step, value] : points)
        traces += fmt::format("{},{},{},{}\n", start, csvCell(name), step, value);
    }
  }
  if (withTraces) replaceFile(folder_ / "traces.csv", traces);
  replaceFile(folder_ / "samples.csv", samples + "\n");
}

std::vector<BenchRow> rowsOf(const std::vector<Sample>& samples, const std::string& file, double startupMs) {
  std::map<std::uint64_t, std::vector<const Sample*>> bySize;
  for (const Sample& sample : samples) {
    if (sample.file == file) bySize[sample.size].push_back(&sample);
  }
  std::vector<BenchRow> rows;
  for (const auto& [size, runs] : bySize) {
    BenchRow& row = rows.emplace_back(BenchRow{file, size});
    std::map<std::string, std::vector<double>> counters;
    for (const Sample* sample : runs) {
      ++row.statuses[sample->status];
      ++row.runs;
      row.memoryKib = std::max(row.memoryKib, static_cast<double>(sample->memoryKib));
      if (sample->metLimit() || sample->status == "RE") continue;
      row.cpuMs.push_back(sample->cpuMs);
      for (const auto& [name, value] : sample->counters) counters[name].push_back(value);
    }
    for (const auto& [name, values] : counters) row.counters[name] = median(values);
    row.isTooSmall = !row.cpuMs.empty() && median(row.cpuMs) < std::max(8.0, 3 * startupMs);
    if (2 * (row.count("TLE") + row.count("MLE") + row.count("OLE")) <= row.runs) continue;
    for (const char* verdict : {"MLE", "TLE", "OLE"}) {
      if (row.stoppedBy.empty() && row.count(verdict) > 0) row.stoppedBy = verdict;
    }
  }
  return rows;
}

std::vector<Prediction> predictionsFrom(const std::vector<BenchRow>& rows, double startupMs) {
  std::map<std::string, std::vector<Point>> points{{"", {}}, {kMemory, {}}};
  for (const BenchRow& row : rows) {
    // Where most runs are wrong or cut off, the others say nothing of what the work costs.
    if (2 * (row.count("AC") + row.count(kUnchecked)) <= row.runs) continue;
    const auto size = static_cast<double>(row.size);
    if (!row.isTooSmall) points[""].push_back({size, (median(row.cpuMs) - startupMs) / 1000});
    // What the smallest size takes is the program itself.
    if (row.memoryKib > rows[0].memoryKib + 1024)
      points[kMemory].push_back({size, (row.memoryKib - rows[0].memoryKib) / 1024});
    for (const auto& [name, value] : row.counters) {
      if (auto& own = points[name]; value > 0) own.push_back({size, value});
    }
  }
  std::vector<Prediction> predictions;
  predictions.reserve(points.size());
  for (const auto& [name, own] : points) predictions.push_back({name, own.size(), forecast(own)});
  return predictions;
}

}  // namespace kata
