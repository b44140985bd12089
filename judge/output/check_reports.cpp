#include "judge/output/check_reports.hpp"

#include <fmt/core.h>

#include <array>
#include <ctime>
#include <sstream>

#include "judge/output/html.hpp"
#include "judge/output/json.hpp"
#include "judge/output/report.hpp"
#include "judge/output/wording.hpp"
#include "judge/support/console.hpp"
#include "judge/support/encoding.hpp"

namespace kata {
namespace {

std::string xmlText(const pugi::xml_document& document) {
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

std::string fullText(const Check& check) {
  return join(Words{worded(check.finding)} + allWorded(check.evidence), "\n\n");
}

std::string coverageSummary(const Coverage& coverage) {
  if (!coverage.isMeasured())
    return printableLine(coverage.build.source.name) + ": no run ended well, so no line was counted.";
  return fmt::format("{}: {} of {} ran ({:.1f}%) over {}.", printableLine(coverage.build.source.name),
                     coverage.countRun(), counted(coverage.count(), "line"), coverage.percent(),
                     counted(coverage.finished, "test"));
}

std::string coverageText(const Coverage& coverage, double threshold, bool annotates) {
  const std::string& name = coverage.build.source.name;
  if (coverage.building.cause)
    return annotates ? annotation("error", placeIn({*coverage.building.cause}, name),
                                  worded(*coverage.building.cause))
                     : "";
  std::string text = coverageSummary(coverage) + "\n";
  for (const auto& [file, lines] : coverage.lines) {
    std::string missed;
    for (const auto& [number, count] : lines) {
      if (count > 0) continue;
      const Place place = coverage.build.source.placeOf(file, number);
      missed += annotates ? annotation("warning", place, "No test runs this line.")
                          : fmt::format("{:>5} | {}\n", number, printable(shortened(place.code, 160)));
    }
    const std::string where =
        coverage.lines.size() > 1 ? " in " + printableLine(coverage.build.source.file(file)->shownName) : "";
    if (!missed.empty()) text += "\nThese never ran" + where + ":\n" + missed;
  }
  if (!coverage.isMeasured() || coverage.percent() >= threshold) return text;
  const std::string under = fmt::format("That is under the threshold of {:g}%.", threshold);
  return text + "\n" +
         (annotates ? annotation("error", {name, 1}, coverageSummary(coverage) + " " + under) : under + "\n");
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
  return xmlText(document);
}

}  // namespace

void CheckReport::open(const std::string& problem) {
  suites_.emplace_back(problem, std::vector<Check>());
  if (isLive()) print(printableLine(problem) + "\n");
}

void CheckReport::add(const Check& check) {
  suites_.back().second.push_back(check);
  if (!isLive()) return;
  const bool fails = check.status == Status::Bad || check.status == Status::Unknown;
  const std::string text = fmt::format(
      "  {} {}\n", check.status == Status::Skipped ? "-" : mark(fails ? Verdict::WA : Verdict::AC),
      worded(check.finding));
  if (format_ != "github") return print(text);
  print(fails ? annotation("error", placeIn(Findings{check.finding} + check.evidence, check.file),
                           fullText(check))
              : withoutCommands(text));
}

int CheckReport::close() const {
  constexpr std::array kNames{"good", "skipped", "bad", "unknown"};
  std::map<Status, std::size_t> counts;
  Json checks = Json::array();
  pugi::xml_document document;
  const Element suites = kata::add(document, "testsuites");
  for (const auto& [problem, own] : suites_) {
    if (own.empty()) continue;
    Element suite = kata::add(suites, "testsuite", "",
                              {{"name", problem.empty() ? "layout" : problem},
                               {"tests", std::to_string(own.size())},
                               {"time", "0"}});
    auto before = counts;
    for (const Check& check : own) {
      ++counts[check.status];
      const std::string text = fullText(check);
      const std::string first = text.substr(0, text.find('\n'));
      checks.push_back({{"problem", problem},
                        {"file", check.file.empty() ? Json() : Json(check.file)},
                        {"status", kNames.at(static_cast<std::size_t>(check.status))},
                        {"message", text},
                        {"findings", findingsJson(Findings{check.finding} + check.evidence)}});
      const Element element = kata::add(
          suite, "testcase", "",
          {{"classname", problem}, {"name", check.file.empty() ? first : check.file}, {"time", "0"}});
      if (check.status != Status::Good)
        kata::add(element,
                  check.status == Status::Skipped ? "skipped"
                  : check.status == Status::Bad   ? "failure"
                                                  : "error",
                  text, {{"message", first}});
    }
    for (const auto& [name, status] :
         {std::pair{"failures", Status::Bad}, {"errors", Status::Unknown}, {"skipped", Status::Skipped}})
      suite.append_attribute(name) = counts[status] - before[status];
  }
  const std::size_t failures = counts[Status::Bad] + counts[Status::Unknown];
  const std::size_t skipped = counts[Status::Skipped];
  const std::string rest =
      skipped == 0 ? "" : fmt::format(" Not checked: {}, marked with a dash.", counted(skipped, "thing"));
  print(format_ == "json"
            ? jsonText({{"schema", 1}, {"failures", failures}, {"skipped", skipped}, {"checks", checks}}) +
                  "\n"
        : format_ == "junit" ? xmlText(document)
        : failures > 0       ? fmt::format("\n{} to fix.{}\n", counted(failures, "thing"), rest)
        : skipped == 0       ? "\nEverything is as expected.\n"
                             : "\nNo fault was found." + rest + "\n");
  return counts[Status::Unknown] > 0 ? 3 : failures > 0 ? 1 : 0;
}

std::string coverageReport(const std::vector<Coverage>& all, double threshold, const std::string& format) {
  if (format == "cobertura") return cobertura(all);
  Words texts;
  Json programs = Json::array();
  for (const Coverage& one : all) {
    texts.push_back(coverageText(one, threshold, format == "github"));
    Json missed = Json::array();
    for (const auto& [file, lines] : one.lines) {
      for (const auto& [number, count] : lines) {
        if (count == 0)
          missed.push_back({{"file", one.build.source.file(file)->shownName}, {"line", number}});
      }
    }
    programs.push_back({{"file", one.build.source.name},
                        {"lines", one.count()},
                        {"lines_run", one.countRun()},
                        {"percent", one.isMeasured() ? Json(one.percent()) : Json()},
                        {"passes", one.meets(threshold)},
                        {"missed", missed}});
  }
  return format == "json" ? jsonText({{"schema", 1}, {"threshold", threshold}, {"programs", programs}}) + "\n"
                          : join(texts, "\n");
}

std::string lostTestText(const Coverage& coverage, const TestResult& test) {
  return fmt::format("{}, {}: {}, so its lines may not be counted", coverage.build.source.name,
                     test.test->name, nameOf(test.verdict));
}

std::string coverageHtml(const std::vector<Coverage>& all) {
  Page page("Coverage");
  for (const Coverage& coverage : all) {
    add(page.body, "p",
        coverage.building.cause ? coverage.build.source.name + " does not compile."
                                : coverageSummary(coverage));
    for (const auto& [name, lines] : coverage.lines) {
      const SourceFile& file = *coverage.build.source.file(name);
      add(page.body, "h2", printableLine(file.shownName));
      addSource(page.body, file, [&lines = lines](Element row, int number) {
        const auto found = lines.find(number);
        if (found != lines.end()) row.append_attribute("class") = found->second > 0 ? "ran" : "missed";
        add(row, "td", found == lines.end() ? "" : found->second > 0 ? "✓" : "✗");
      });
    }
  }
  return page.text();
}

}  // namespace kata
