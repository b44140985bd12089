#include "judge/inspect/samples.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/support/csv.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

const Words kColumns = splitWords("version file key size run status cpu_ms memory_kib");
const Words kTraceColumns = splitWords("version file key size run counter step value");
const Words kNoteColumns = splitWords("version file key size run failure dropped_counter");
constexpr std::string_view kCounterMark = "counter:";

// The file's name goes as it would come back from the CSV.
std::string idOf(const std::string& file, const std::string& key, std::uint64_t size, int run) {
  const std::string name(trim(printable(file)));
  return fmt::format("{} {} {} {}", name.substr(name.starts_with('\'') ? 1 : 0), key, size, run);
}

double numberInCell(const std::string& cell) { return parseNumber(cell).value_or(0); }

// All three files begin a row alike.
std::string idInRow(const Words& cells) {
  return idOf(cells[1], cells[2], static_cast<std::uint64_t>(numberInCell(cells[3])),
              static_cast<int>(numberInCell(cells[4])));
}

std::string startOfRow(const Sample& sample) {
  return fmt::format("1,{},{},{},{}", csvCell(sample.file), csvCell(sample.key), sample.size, sample.run);
}

Sample sampleInRow(const Words& headings, const Words& cells) {
  Sample sample{.file = cells[1],
                .key = cells[2],
                .size = static_cast<std::uint64_t>(numberInCell(cells[3])),
                .run = static_cast<int>(numberInCell(cells[4])),
                .status = cells[5],
                .cpuMs = numberInCell(cells[6]),
                .memoryKib = static_cast<std::uint64_t>(numberInCell(cells[7]))};
  for (std::size_t i = kColumns.size(); i < cells.size(); ++i) {
    if (cells[i].empty()) continue;
    if (headings[i] == "variant") {
      sample.variant = cells[i];
    } else if (headings[i] == "call_ms") {
      sample.callMs = numberInCell(cells[i]);
    } else {
      sample.counters[replaceAll(headings[i], kCounterMark, "")] = numberInCell(cells[i]);
    }
  }
  return sample;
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
      const bool isText =
          isOneOf(records[0].cells[i], {"status", "counter", "variant", "failure", "dropped_counter"});
      if (!isText && !parseNumber(cells[i]) && (i < columns.size() || !cells[i].empty()))
        refuse(line, "'" + printableLine(cells[i]) + "' is not a number");
    }
  }
  return records;
}

}  // namespace

void readCounters(std::string_view errors, Sample& sample) {
  std::map<std::string, std::vector<Point>> reports;
  for (const auto line : split(errors, '\n')) {
    const auto sign = line.find('=');
    if (!line.starts_with("kata:") || sign == std::string_view::npos) continue;
    const std::string name(trim(line.substr(5, sign - 5)));
    const auto value = parseNumber(trim(line.substr(sign + 1)));
    const bool isPlain =
        !name.empty() && name.size() <= 40 && printableLine(name) == name && isNamePart(name[0]);
    if (!value || !isPlain) continue;
    if (reports.size() == kMostCounters && !reports.contains(name)) {
      if (sample.droppedCounter.empty()) sample.droppedCounter = name;
      continue;
    }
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
  const auto records = recordsIn(folder_ / "samples.csv", kColumns);
  for (std::size_t row = 1; row < records.size(); ++row) {
    const Words& cells = records[row].cells;
    if (all_.emplace(idInRow(cells), sampleInRow(records[0].cells, cells)).second)
      order_.push_back(idInRow(cells));
  }
  const auto points = recordsIn(folder_ / "traces.csv", kTraceColumns);
  for (std::size_t row = 1; row < points.size(); ++row) {
    const Words& cells = points[row].cells;
    const auto sample = all_.find(idInRow(cells));
    if (sample != all_.end())
      sample->second.traces[cells[5]].push_back({numberInCell(cells[6]), numberInCell(cells[7])});
  }
  const auto notes = recordsIn(folder_ / "notes.csv", kNoteColumns);
  for (std::size_t row = 1; row < notes.size(); ++row) {
    const Words& cells = notes[row].cells;
    const auto sample = all_.find(idInRow(cells));
    if (sample == all_.end()) continue;
    sample->second.failure = cells[5];
    sample->second.droppedCounter = cells[6];
  }
}

const Sample* SampleStore::find(const std::string& file, const std::string& key, std::uint64_t size,
                                int run) const {
  const auto found = all_.find(idOf(file, key, size, run));
  return found == all_.end() ? nullptr : &found->second;
}

// The samples go last: one that is on file has its traces and notes.
void SampleStore::add(const Sample& sample) {
  const std::string id = idOf(sample.file, sample.key, sample.size, sample.run);
  if (!all_.emplace(id, sample).second) return;
  order_.push_back(id);
  if (folder_.empty()) return;
  if (!sample.traces.empty()) saveTraces();
  if (!sample.failure.empty() || !sample.droppedCounter.empty()) saveNotes();
  saveSamples();
}

void SampleStore::saveSamples() const {
  std::set<std::string> counters;
  bool hasVariants = false;
  bool hasCalls = false;
  for (const auto& [id, sample] : all_) {
    for (const auto& [name, value] : sample.counters) counters.insert(name);
    if (!sample.variant.empty()) hasVariants = true;
    if (sample.callMs) hasCalls = true;
  }
  std::string text = join(kColumns, ",");
  for (const auto& name : counters) text += "," + csvCell(std::string(kCounterMark) + name);
  if (hasCalls) text += ",call_ms";
  if (hasVariants) text += ",variant";
  for (const auto& id : order_) {
    const Sample& one = all_.at(id);
    text += fmt::format("\n{},{},{:.3f},{}", startOfRow(one), csvCell(one.status), one.cpuMs, one.memoryKib);
    for (const auto& name : counters)
      text += one.counters.contains(name) ? fmt::format(",{}", one.counters.at(name)) : ",";
    if (hasCalls) text += one.callMs ? fmt::format(",{:.6f}", *one.callMs) : ",";
    if (hasVariants) text += "," + csvCell(one.variant);
  }
  replaceFile(folder_ / "samples.csv", text + "\n");
}

void SampleStore::saveTraces() const {
  std::string text = join(kTraceColumns, ",") + "\n";
  for (const auto& id : order_) {
    const Sample& one = all_.at(id);
    for (const auto& [name, points] : one.traces) {
      for (const auto& [step, value] : points)
        text += fmt::format("{},{},{},{}\n", startOfRow(one), csvCell(name), step, value);
    }
  }
  replaceFile(folder_ / "traces.csv", text);
}

void SampleStore::saveNotes() const {
  std::string text = join(kNoteColumns, ",") + "\n";
  for (const auto& id : order_) {
    const Sample& one = all_.at(id);
    if (one.failure.empty() && one.droppedCounter.empty()) continue;
    text += fmt::format("{},{},{}\n", startOfRow(one), csvCell(one.failure), csvCell(one.droppedCounter));
  }
  replaceFile(folder_ / "notes.csv", text);
}

}  // namespace kata
