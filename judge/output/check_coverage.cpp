// What `kata coverage` prints.
#include <fmt/core.h>

#include "judge/output/check_reports.hpp"
#include "judge/output/html.hpp"
#include "judge/output/json.hpp"
#include "judge/output/report.hpp"
#include "judge/output/wording.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/workflow_log.hpp"

namespace kata {
namespace {

std::string coverageSummary(const Coverage& coverage) {
  if (!coverage.isMeasured())
    return printableLine(coverage.build.source.name) + ": no run ended well, so no line was counted.";
  return fmt::format("{}: {} of {} ran ({:.1f}%) over {}.", printableLine(coverage.build.source.name),
                     coverage.countRun(), counted(coverage.count(), "line"), coverage.percent(),
                     counted(coverage.finished, "test"));
}

// The lines of one file that never ran, as a listing or as annotations.
std::string missedLines(const Coverage& coverage, const std::string& file, bool annotates) {
  std::string text;
  for (const auto& [number, count] : coverage.lines.at(file)) {
    if (count > 0) continue;
    const Place place = coverage.build.source.placeOf(file, number);
    if (annotates) {
      text += annotation("warning", place, "No test runs this line.");
    } else {
      text += fmt::format("{:>5} | {}\n", number, printable(shortened(place.code, 160)));
    }
  }
  return text;
}

std::string coverageText(const Coverage& coverage, double threshold, bool annotates) {
  const Submission& source = coverage.build.source;
  if (const auto& cause = coverage.building.cause) {
    return annotates ? annotation("error", placeIn({*cause}, source.name), worded(*cause)) : "";
  }
  const auto plain = [&](const std::string& text) { return annotates ? withoutCommands(text) : text; };
  const std::string summary = coverageSummary(coverage);
  if (!coverage.isMeasured())
    return annotates ? annotation("error", {source.name, 1}, summary) : summary + "\n";
  std::string text = plain(summary + "\n");
  for (const auto& [file, lines] : coverage.lines) {
    const std::string missed = missedLines(coverage, file, annotates);
    if (missed.empty()) continue;
    std::string heading = "These never ran";
    if (coverage.lines.size() > 1) heading += " in " + printableLine(source.file(file)->shownName);
    text += plain("\n" + heading + ":\n") + missed;
  }
  const bool isUnder = coverage.percent() < threshold;
  if (!isUnder && coverage.canBeHeldTo(threshold)) return text;
  std::string under = fmt::format("That is under the threshold of {:g}%.", threshold);
  if (!isUnder)
    under = fmt::format("Some code may be missing from that count, so it does not show that {:g}% ran.",
                        threshold);
  if (annotates) return text + "\n" + annotation("error", {source.name, 1}, summary + " " + under);
  return text + "\n" + under + "\n";
}

Json coverageJson(const Coverage& coverage, double threshold) {
  Json missed = Json::array();
  for (const auto& [file, lines] : coverage.lines) {
    const std::string& shownName = coverage.build.source.file(file)->shownName;
    for (const auto& [number, count] : lines) {
      if (count == 0) missed.push_back({{"file", shownName}, {"line", number}});
    }
  }
  return {{"file", coverage.build.source.name},
          {"lines", coverage.count()},
          {"lines_run", coverage.countRun()},
          {"percent", coverage.isMeasured() ? Json(coverage.percent()) : Json()},
          {"passes", coverage.meets(threshold)},
          {"missed", missed},
          {"omissions", findingsJson(coverage.omissions)}};
}

}  // namespace

std::string coverageReport(const std::vector<Coverage>& all, double threshold, const std::string& format,
                           const Words& skipped) {
  if (format == "json") {
    Json programs = Json::array();
    for (const Coverage& one : all) programs.push_back(coverageJson(one, threshold));
    return jsonText({{"schema", 1}, {"threshold", threshold}, {"programs", programs}, {"skipped", skipped}}) +
           "\n";
  }
  Words texts;
  for (const Coverage& one : all) texts.push_back(coverageText(one, threshold, format == "github"));
  return join(texts, "\n");
}

std::string lostTestText(const Coverage& coverage, const TestResult& test) {
  return fmt::format("{}, {}: {}, so its lines may not be counted", printableLine(coverage.build.source.name),
                     printableLine(test.test->name), nameOf(test.verdict));
}

std::string coverageHtml(const std::vector<Coverage>& all) {
  Page page("Coverage");
  for (const Coverage& coverage : all) {
    add(page.body, "h2", printableLine(coverage.build.source.name));
    add(page.body, "p",
        coverage.building.cause ? coverage.build.source.name + " does not compile."
                                : coverageSummary(coverage));
    for (const std::string& omission : allWorded(coverage.omissions)) add(page.body, "p", omission);
    for (const auto& [name, lines] : coverage.lines) {
      const SourceFile& file = *coverage.build.source.file(name);
      if (coverage.lines.size() > 1 || file.shownName != coverage.build.source.name)
        add(page.body, "h3", printableLine(file.shownName));
      addSource(page.body, file, [&lines = lines](Element row, int number) {
        const auto found = lines.find(number);
        if (found == lines.end()) {
          add(row, "td");
          return;
        }
        const bool ran = found->second > 0;
        row.append_attribute("class") = ran ? "ran" : "missed";
        add(row, "td", ran ? "✓" : "✗");
      });
    }
  }
  return page.text();
}

}  // namespace kata
