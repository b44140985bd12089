#include "judge/output/bench_pages.hpp"

#include <fmt/core.h>

#include "judge/figures/numbers.hpp"
#include "judge/output/bench_forecasts.hpp"
#include "judge/output/html.hpp"
#include "judge/output/json.hpp"
#include "judge/output/wording.hpp"
#include "judge/support/encoding.hpp"

namespace kata {
namespace {

std::string countText(double value) {
  return value == std::floor(value) && std::abs(value) < 1e15 ? grouped(value) : rounded(value, 4);
}

std::string remarksOn(const BenchRow& row) {
  Words remarks;
  for (const auto& [status, count] : row.statuses) {
    if (status != "AC") remarks.push_back(fmt::format("{} {}", count, status));
  }
  return join(remarks, ", ");
}

bool hasRightRun(const Measured& file) {
  return std::any_of(file.samples.begin(), file.samples.end(),
                     [](const Sample& sample) { return sample.isRight(); });
}

// The first row is the heading. Empty if no run was right.
std::vector<Words> tableOf(const Measured& file) {
  if (!hasRightRun(file)) return {};
  const bool hasCalls = timesCalls(file.rows);
  std::set<std::string> counters;
  for (const BenchRow& row : file.rows) {
    for (const auto& [name, value] : row.counters) counters.insert(name);
  }
  std::vector<Words> table{Words{"size", "solved", "median time", "quartiles"} +
                           (hasCalls ? Words{"call alone"} : Words()) + Words{"memory"} +
                           Words(counters.begin(), counters.end()) + Words{"other runs"}};
  for (const BenchRow& row : file.rows) {
    const auto time = [&](double fraction) { return duration(quantile(row.cpuMs, fraction) / 1000); };
    const bool ran = !row.cpuMs.empty();
    Words cells{std::to_string(row.size),
                row.count(kUnchecked) == row.runs ? "?" : fmt::format("{}/{}", row.count("AC"), row.runs),
                ran ? (row.isTooSmall ? "~" : "") + time(0.5) : "-",
                ran ? time(0.25) + " to " + time(0.75) : "-"};
    if (hasCalls) cells.push_back(row.callMs.empty() ? "-" : duration(median(row.callMs) / 1000));
    cells.push_back(ran ? byteSize(1024 * row.memoryKib) : "-");
    for (const auto& name : counters)
      cells.push_back(row.counters.contains(name) ? countText(row.counters.at(name)) : "-");
    table.push_back(cells + Words{remarksOn(row)});
  }
  return table;
}

// Each verdict once. The limit at which it stops has a sentence of its own.
Words failuresOf(const Measured& file) {
  Words reasons;
  std::set<std::string> told{file.rows.back().stoppedBy};
  for (const BenchRow& row : file.rows) {
    for (const auto& [verdict, reason] : row.failures) {
      if (told.insert(verdict).second)
        reasons.push_back(join(
            {fmt::format("The first {} is at size {}:", verdict, row.size), indent(reason, "  ")}, "\n"));
    }
  }
  return reasons;
}

Words notesOn(const Measured& file) {
  const auto any = [&](auto holds) { return std::any_of(file.rows.begin(), file.rows.end(), holds); };
  Words notes = failuresOf(file);
  if (!hasRightRun(file)) {
    notes.insert(notes.begin(), fmt::format("None of its {} is right, so nothing was timed.",
                                            counted(file.samples.size(), "run")));
  } else if (any([](const BenchRow& row) { return !row.failures.empty(); })) {
    notes.emplace_back("Times, memory and counters are those of the right runs alone.");
  }
  if (any([](const BenchRow& row) { return row.isTooSmall; }))
    notes.push_back("~ Too small to mean anything: starting the program takes " +
                    duration(file.startupMs / 1000) +
                    (timesCalls(file.rows) ? ". Use the time of the call alone." : "."));
  if (any([](const BenchRow& row) { return row.count(kUnchecked) > 0; }))
    notes.emplace_back("Unchecked: no reference answer could be had, so the output may be wrong.");
  if (const BenchRow& last = file.rows.back(); !last.stoppedBy.empty()) {
    const char* limit = "output";
    if (last.stoppedBy == "TLE") limit = "time";
    if (last.stoppedBy == "MLE") limit = "memory";
    notes.push_back(fmt::format(
        "It stops at size {0}, where most runs pass the {1} limit. To go further, give --{1}-limit.",
        last.size, limit));
  }
  return notes;
}

Json rowJson(const Measured& file, const BenchRow& row) {
  Words failures;
  for (const auto& [verdict, reason] : row.failures) failures.push_back(join({verdict, reason}, ": "));
  return {{"file", file.file},
          {"variant", textOrNull(file.variant)},
          {"size", row.size},
          {"runs", row.runs},
          {"solved", row.count("AC")},
          {"unchecked", row.count(kUnchecked)},
          {"cpu_ms", row.cpuMs.empty() ? Json() : Json(median(row.cpuMs))},
          {"call_ms", row.callMs.empty() ? Json() : Json(median(row.callMs))},
          {"too_small", row.isTooSmall},
          {"memory_kib", static_cast<std::uint64_t>(row.memoryKib)},
          {"counters", row.counters},
          {"stopped_by", textOrNull(row.stoppedBy)},
          {"failure", failures.empty() ? Json() : Json(join(failures, "\n"))}};
}

Json predictionsJson(const Measured& file, double size) {
  Json own{{"file", file.file},
           {"variant", textOrNull(file.variant)},
           {"size", static_cast<std::uint64_t>(size)},
           {"counters", Json::object()}};
  for (const Prediction& one : file.predictions) {
    if (one.quantity.empty()) {
      own.update(forecastJson(one, size, "seconds"));
    } else if (one.quantity == kMemory) {
      own["memory"] = forecastJson(one, size, "mib");
    } else {
      own["counters"][one.quantity] = forecastJson(one, size, "value");
    }
  }
  return own;
}

}  // namespace

Words benchWarnings(const BenchReport& report) {
  Words warnings;
  for (const auto& [file, name] : report.unusedSettings)
    warnings.push_back(fmt::format("{} never names {}, so --vary cannot change what it does.", file, name));
  for (const Measured& file : report.files) {
    const auto dropping = std::find_if(file.samples.begin(), file.samples.end(),
                                       [](const Sample& sample) { return !sample.droppedCounter.empty(); });
    if (dropping == file.samples.end()) continue;
    warnings.push_back(fmt::format("{} reports more than {} counters. Those from '{}' on were dropped.",
                                   file.label(), kMostCounters, dropping->droppedCounter));
  }
  return warnings;
}

std::string benchText(const BenchReport& report) {
  Words parts;
  for (const Measured& file : report.files) {
    parts.push_back(printableLine(file.label()) + "\n" + aligned(tableOf(file)) +
                    indent(join(notesOn(file), "\n"), "  "));
    if (!hasRightRun(file)) continue;
    for (const Prediction& prediction : file.predictions)
      parts.push_back("  " + join(forecastLines(prediction, *report.predicted), "\n    "));
  }
  for (const std::string& warning : benchWarnings(report)) parts.push_back("Warning: " + warning);
  for (auto& part : parts) part.erase(part.find_last_not_of(" \n") + 1);
  return printable(join(parts, "\n\n")) + "\n";
}

std::string benchJson(const BenchReport& report) {
  Json rows = Json::array();
  Json predictions = Json::array();
  for (const Measured& file : report.files) {
    for (const BenchRow& row : file.rows) rows.push_back(rowJson(file, row));
    if (!file.predictions.empty()) predictions.push_back(predictionsJson(file, *report.predicted));
  }
  return jsonText({{"schema", 1},
                   {"problem", report.problem.id},
                   {"rows", rows},
                   {"predictions", predictions},
                   {"warnings", benchWarnings(report)}}) +
         "\n";
}

std::string benchHtml(const BenchReport& report, const std::vector<Chart>& drawn) {
  Page page("Measurements: " + report.problem.name);
  add(page.body, "p",
      "Each size ran several times, one run at a time, on inputs from different seeds. Times are CPU times "
      "of the right runs. Forecasts leave out the time to start, and the memory at the smallest size. Every "
      "run is in samples.csv.");
  for (const std::string& warning : benchWarnings(report)) add(page.body, "p", "Warning: " + warning);
  for (std::size_t i = 0; i < drawn.size(); ++i) {
    Element figure = add(page.body, "figure");
    pugi::xml_document svg;
    svg.load_string(drawn[i].text.c_str());
    figure.append_copy(svg.child("svg")).remove_child("title");
    add(figure, "figcaption", fmt::format("Figure {}. {} ({}.svg)", i + 1, drawn[i].caption, drawn[i].name));
  }
  for (const Measured& file : report.files) {
    add(page.body, "h2", file.label());
    const Element table = add(page.body, "table", "", {{"class", "numbers"}});
    for (const Words& row : tableOf(file)) addRow(table, row, table.first_child().empty() ? "th" : "td");
    for (const auto& note : notesOn(file)) add(page.body, contains(note, "\n") ? "pre" : "p", note);
    for (const Prediction& prediction : file.predictions) {
      const Words lines = forecastLines(prediction, *report.predicted);
      add(add(page.body, "p"), "b", lines[0]);
      const Element list = add(page.body, "ul");
      for (std::size_t i = 1; i < lines.size(); ++i) add(list, "li", lines[i]);
    }
    add(page.body, "p",
        file.drawing ? fmt::format("Its result for size {}:", file.drawing->first)
                     : "It has no right result to draw.");
    if (file.drawing) add(page.body, "pre", worded(file.drawing->second));
  }
  return page.text();
}

}  // namespace kata
