// What `kata verify` and `kata generate` print.
#include "judge/output/check_reports.hpp"

#include <fmt/core.h>

#include <array>
#include <sstream>

#include "judge/output/html.hpp"
#include "judge/output/json.hpp"
#include "judge/output/report.hpp"
#include "judge/output/wording.hpp"
#include "judge/support/console.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/workflow_log.hpp"

namespace kata {
namespace {

std::string fullText(const Check& check) {
  return join(Words{worded(check.finding)} + allWorded(check.evidence), "\n\n");
}

std::string markOfStatus(Status status) {
  if (status == Status::Skipped) return "-";
  return mark(status == Status::Good ? Verdict::AC : Verdict::WA);
}

std::size_t countWithStatus(const std::vector<Check>& checks, Status status) {
  const auto hasStatus = [&](const Check& check) { return check.status == status; };
  return std::count_if(checks.begin(), checks.end(), hasStatus);
}

Json checkJson(const std::string& problem, const Check& check) {
  constexpr std::array kNames{"good", "skipped", "bad", "unknown"};
  return {{"problem", problem},
          {"file", textOrNull(check.file)},
          {"status", kNames.at(static_cast<std::size_t>(check.status))},
          {"message", fullText(check)},
          {"findings", findingsJson(Findings{check.finding} + check.evidence)}};
}

void addCheckCase(Element suite, const std::string& problem, const Check& check) {
  constexpr std::array kElements{"", "skipped", "failure", "error"};
  const std::string text = fullText(check);
  const std::string firstLine = firstLineOf(text);
  const std::string name = check.file.empty() ? firstLine : check.file;
  const Element element = add(suite, "testcase", "", {{"classname", problem}, {"name", name}, {"time", "0"}});
  if (check.status == Status::Good) return;
  add(element, kElements.at(static_cast<std::size_t>(check.status)), text, {{"message", firstLine}});
}

void addCheckSuite(Element suites, const std::string& problem, const std::vector<Check>& checks) {
  Element suite =
      add(suites, "testsuite", "", {{"name", problem.empty() ? "layout" : problem}, {"time", "0"}});
  suite.append_attribute("tests") = checks.size();
  suite.append_attribute("failures") = countWithStatus(checks, Status::Bad);
  suite.append_attribute("errors") = countWithStatus(checks, Status::Unknown);
  suite.append_attribute("skipped") = countWithStatus(checks, Status::Skipped);
  for (const Check& check : checks) addCheckCase(suite, problem, check);
}

std::string tallyLine(std::size_t failures, std::size_t skipped) {
  if (failures == 0 && skipped == 0) return "Everything is as expected.";
  std::string line = failures == 0 ? "No fault was found." : counted(failures, "thing") + " to fix.";
  if (skipped > 0) line += fmt::format(" Not checked: {}, marked with a dash.", counted(skipped, "thing"));
  return line;
}

}  // namespace

void CheckReport::open(const std::string& problem) {
  suites_.emplace_back(problem, std::vector<Check>());
  if (isLive()) printText(printableLine(problem) + "\n");
}

void CheckReport::add(const Check& check) {
  suites_.back().second.push_back(check);
  if (!isLive()) return;
  const bool fails = check.status == Status::Bad || check.status == Status::Unknown;
  if (fails && format_ == "github") {
    const Place place = placeIn(Findings{check.finding} + check.evidence, check.file);
    print(annotation("error", place, fullText(check)));
  } else {
    printText(fmt::format("  {} {}\n", markOfStatus(check.status), worded(check.finding)));
  }
}

int CheckReport::close() const {
  const std::size_t failures = count(Status::Bad) + count(Status::Unknown);
  if (format_ == "json") {
    print(json(failures) + "\n");
  } else if (format_ == "junit") {
    print(junit());
  } else {
    print("\n" + tallyLine(failures, count(Status::Skipped)) + "\n");
  }
  if (count(Status::Unknown) > 0) return exitCodeOf(Verdict::JE);
  return failures > 0 ? 1 : 0;
}

void CheckReport::printText(const std::string& text) const {
  print(format_ == "github" ? withoutCommands(text) : text);
}

std::size_t CheckReport::count(Status status) const {
  std::size_t total = 0;
  for (const auto& [problem, checks] : suites_) total += countWithStatus(checks, status);
  return total;
}

std::string CheckReport::json(std::size_t failures) const {
  Json all = Json::array();
  for (const auto& [problem, checks] : suites_) {
    for (const Check& check : checks) all.push_back(checkJson(problem, check));
  }
  return jsonText(
      {{"schema", 1}, {"failures", failures}, {"skipped", count(Status::Skipped)}, {"checks", all}});
}

std::string CheckReport::junit() const {
  pugi::xml_document document;
  const Element root = kata::add(document, "testsuites");
  for (const auto& [problem, checks] : suites_) {
    if (!checks.empty()) addCheckSuite(root, problem, checks);
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace kata
