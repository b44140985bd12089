// What `kata coverage` prints.
#include <fmt/core.h>

#include <ctime>
#include <sstream>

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

// By the name that the user knows. A header that several programs share is one file.
LineCounts merged(const std::vector<Coverage>& all) {
  LineCounts files;
  for (const Coverage& coverage : all) {
    for (const auto& [file, lines] : coverage.lines) {
      for (const auto& [number, count] : lines)
        files[coverage.build.source.file(file)->shownName][number] += count;
    }
  }
  return files;
}

std::string cobertura(const std::vector<Coverage>& all) {
  pugi::xml_document document;
  Element root = add(document, "coverage", "",
                     {{"version", KATA_VERSION},
                      {"timestamp", std::to_string(std::time(nullptr))},
                      {"branches-covered", "0"},
                      {"branches-valid", "0"}});
  add(add(root, "sources"), "source", ".");
  const Element package = add(add(root, "packages"), "package", "", {{"name", "solutions"}});
  const Element classes = add(package, "classes");
  const auto rate = [](Element element, std::size_t ran, std::size_t count) {
    element.append_attribute("line-rate") =
        count == 0 ? 0 : static_cast<double>(ran) / static_cast<double>(count);
    for (const char* unmeasured : {"branch-rate", "complexity"}) element.append_attribute(unmeasured) = 0;
  };
  std::size_t allRan = 0;
  std::size_t allLines = 0;
  for (const auto& [file, lines] : merged(all)) {
    const Element own = add(classes, "class", "", {{"name", file}, {"filename", file}});
    add(own, "methods");
    const Element list = add(own, "lines");
    std::size_t ran = 0;
    for (const auto& [number, count] : lines) {
      add(list, "line", "",
          {{"number", std::to_string(number)}, {"hits", std::to_string(count)}, {"branch", "false"}});
      ran += count > 0 ? 1 : 0;
    }
    rate(own, ran, lines.size());
    allRan += ran;
    allLines += lines.size();
  }
  for (const Element element : {root, package}) rate(element, allRan, allLines);
  root.append_attribute("lines-covered") = allRan;
  root.append_attribute("lines-valid") = allLines;
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace

std::string coverageReport(const std::vector<Coverage>& all, double threshold, const std::string& format) {
  if (format == "cobertura") return cobertura(all);
  if (format == "json") {
    Json programs = Json::array();
    for (const Coverage& one : all) programs.push_back(coverageJson(one, threshold));
    return jsonText({{"schema", 1}, {"threshold", threshold}, {"programs", programs}}) + "\n";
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
    add(page.body, "p",
        coverage.building.cause ? coverage.build.source.name + " does not compile."
                                : coverageSummary(coverage));
    for (const std::string& omission : allWorded(coverage.omissions)) add(page.body, "p", omission);
    for (const auto& [name, lines] : coverage.lines) {
      const SourceFile& file = *coverage.build.source.file(name);
      add(page.body, "h2", printableLine(file.shownName));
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
