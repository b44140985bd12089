#include "judge/output/bench_pages.hpp"

#include <fmt/core.h>

#include "judge/figures/numbers.hpp"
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

// The first row is the heading.
std::vector<Words> tableOf(const Measured& file) {
  std::set<std::string> counters;
  for (const BenchRow& row : file.rows) {
    for (const auto& [name, value] : row.counters) counters.insert(name);
  }
  std::vector<Words> table{Words{"size", "solved", "median time", "quartiles", "memory"} +
                           Words(counters.begin(), counters.end()) + Words{"other runs"}};
  for (const BenchRow& row : file.rows) {
    const auto time = [&](double fraction) { return duration(quantile(row.cpuMs, fraction) / 1000); };
    const bool ran = !row.cpuMs.empty();
    Words cells{std::to_string(row.size),
                row.count(kUnchecked) == row.runs ? "?" : fmt::format("{}/{}", row.count("AC"), row.runs),
                ran ? (row.isTooSmall ? "~" : "") + time(0.5) : "-",
                ran ? time(0.25) + " to " + time(0.75) : "-", byteSize(1024 * row.memoryKib)};
    for (const auto& name : counters)
      cells.push_back(row.counters.contains(name) ? countText(row.counters.at(name)) : "-");
    table.push_back(cells + Words{remarksOn(row)});
  }
  return table;
}

Words notesOn(const Measured& file) {
  const auto any = [&](auto holds) { return std::any_of(file.rows.begin(), file.rows.end(), holds); };
  Words notes;
  if (any([](const BenchRow& row) { return row.isTooSmall; }))
    notes.push_back("~ Too small to mean anything: starting the program takes " +
                    duration(file.startupMs / 1000) + ".");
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

// A heading, and the lines below it.
Words linesOf(const Prediction& prediction, double size) {
  const bool isTime = prediction.quantity.empty();
  const bool isMemory = prediction.quantity == kMemory;
  std::string name = prediction.quantity;
  if (isTime) name = "time";
  if (isMemory) name = "memory";
  if (!prediction.forecast) {
    return {fmt::format("No forecast of {}: it takes {} sizes with usable values, and {} {}.", name,
                        kFewestToFit, prediction.usable, prediction.usable == 1 ? "has one" : "have one")};
  }
  const auto value = [&](double amount) -> std::string {
    if (!std::isfinite(amount)) return "over 10³⁰⁸";
    if (isTime) return duration(amount);
    return isMemory ? byteSize(amount * kMiB) : rounded(amount);
  };
  const auto& [fit, heldBack, others] = *prediction.forecast;
  const auto [low, high] = fit.intervalAt(size);
  std::string symbol = name;
  if (isTime) symbol = "seconds";
  if (isMemory) symbol = "MiB";
  Words tried;
  for (const auto& [n, predicted, measured] : heldBack)
    tried.push_back(fmt::format("{} for {} at size {} ({})", value(predicted), value(measured), n,
                                errorOf(predicted, measured)));
  Words rivals;
  for (const Fit& other : others) rivals.push_back(other.model->name + ", " + value(other.at(size)));
  return {
      fmt::format("Forecast of {} at size {}: {}", name, size, value(fit.at(size))),
      fmt::format("model: {}, ln({}) = {}, fitted to {} sizes from {} to {}", fit.model->name, symbol,
                  fit.model->formula(), fit.points.size(), fit.points.front().x, fit.points.back().x),
      "coefficients: " + fit.coefficients(),
      fmt::format("arithmetic: {}, and e to that power is {}", fit.arithmetic(size), rounded(fit.at(size))),
      fmt::format("95% interval, if the model holds that far: {} to {}", value(low), value(high)),
      "held back: " + (tried.empty() ? "nothing, as there are too few sizes; so the model is untried"
                                     : "it predicted " + join(tried, "; ")),
      "other models: " + join(rivals, "; ")};
}

Json jsonOf(const Prediction& prediction, double size, const char* unit) {
  if (!prediction.forecast)
    return {{unit, nullptr}, {"low", nullptr}, {"high", nullptr}, {"reason", linesOf(prediction, size)[0]}};
  const Fit& fit = prediction.forecast->fit;
  return {{unit, fit.at(size)},
          {"low", fit.intervalAt(size).low},
          {"high", fit.intervalAt(size).high},
          {"model", fit.model->name},
          {"coefficients", fit.weights}};
}

}  // namespace

std::string benchText(const BenchReport& report) {
  Words parts;
  for (const Measured& file : report.files) {
    parts.push_back(printableLine(file.label) + "\n" + aligned(tableOf(file)) +
                    indent(join(notesOn(file), "\n"), "  "));
    for (const Prediction& prediction : file.predictions)
      parts.push_back("  " + join(linesOf(prediction, *report.predicted), "\n    "));
  }
  for (auto& part : parts) part.erase(part.find_last_not_of(" \n") + 1);
  return printable(join(parts, "\n\n")) + "\n";
}

std::string benchJson(const BenchReport& report) {
  Json rows = Json::array();
  Json predictions = Json::array();
  for (const Measured& file : report.files) {
    for (const BenchRow& row : file.rows) {
      rows.push_back({{"file", file.label},
                      {"size", row.size},
                      {"runs", row.runs},
                      {"solved", row.count("AC")},
                      {"unchecked", row.count(kUnchecked)},
                      {"cpu_ms", row.cpuMs.empty() ? Json() : Json(median(row.cpuMs))},
                      {"too_small", row.isTooSmall},
                      {"memory_kib", static_cast<std::uint64_t>(row.memoryKib)},
                      {"counters", row.counters},
                      {"stopped_by", row.stoppedBy.empty() ? Json() : Json(row.stoppedBy)}});
    }
    if (file.predictions.empty()) continue;
    Json own{{"file", file.label},
             {"size", static_cast<std::uint64_t>(*report.predicted)},
             {"counters", Json::object()}};
    for (const Prediction& one : file.predictions) {
      if (one.quantity.empty()) own.update(jsonOf(one, *report.predicted, "seconds"));
      if (!one.quantity.empty())
        (one.quantity == kMemory ? own["memory"] : own["counters"][one.quantity]) =
            jsonOf(one, *report.predicted, one.quantity == kMemory ? "mib" : "value");
    }
    predictions.push_back(own);
  }
  return jsonText(
             {{"schema", 1}, {"problem", report.problem.id}, {"rows", rows}, {"predictions", predictions}}) +
         "\n";
}

std::string benchHtml(const BenchReport& report, const std::vector<Chart>& drawn) {
  Page page("Measurements: " + report.problem.name);
  add(page.body, "p",
      "Each size ran several times, one run at a time, on inputs from different seeds. Times are CPU times "
      "of the whole "
      "process, over the runs that ended by themselves. Forecasts leave out the time to start, and the "
      "memory at the smallest size. Every run is in samples.csv.");
  for (std::size_t i = 0; i < drawn.size(); ++i) {
    Element figure = add(page.body, "figure");
    pugi::xml_document svg;
    svg.load_string(drawn[i].text.c_str());
    figure.append_copy(svg.child("svg")).remove_child("title");
    add(figure, "figcaption", fmt::format("Figure {}. {} ({}.svg)", i + 1, drawn[i].caption, drawn[i].name));
  }
  for (const Measured& file : report.files) {
    add(page.body, "h2", file.label);
    const Element table = add(page.body, "table", "", {{"class", "numbers"}});
    for (const Words& row : tableOf(file)) addRow(table, row, table.first_child().empty() ? "th" : "td");
    for (const auto& note : notesOn(file)) add(page.body, "p", note);
    for (const Prediction& prediction : file.predictions) {
      const Words lines = linesOf(prediction, *report.predicted);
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
