// The formats that programs read: JSON, JUnit XML, CSV and GitHub's annotations.
#include <fmt/core.h>

#include <cmath>
#include <pugixml.hpp>
#include <sstream>

#include "judge/model/facts/source.hpp"
#include "judge/output/json.hpp"
#include "judge/output/report.hpp"
#include "judge/output/score_text.hpp"
#include "judge/output/wording.hpp"
#include "judge/sandbox/sandbox.hpp"
#include "judge/support/console.hpp"
#include "judge/support/csv.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/workflow_log.hpp"

namespace kata {
namespace {

// Those that its message tells of: the cause first.
Findings findingsOf(const Result& result) {
  if (!result.cause) return result.notes + result.evidence;
  return Findings{*result.cause} + result.suspicions + result.notes + result.evidence;
}

class JsonReport : public Report {
 public:
  explicit JsonReport(const Setting& setting) : setting_(setting) {
    print(fmt::format(R"({{"schema":1,"problem":{},"sandbox":{},"warnings":{},"findings":{},"submissions":[)",
                      jsonText(setting.problem.id), jsonText(sandboxLayers()),
                      jsonText(allWorded(setting.problem.warnings)),
                      jsonText(findingsJson(setting.problem.warnings))));
  }

  void add(const Result& result) override {
    const auto rounded = [](double milliseconds) { return std::round(milliseconds * 1000) / 1000; };
    const bool isScored = setting_.problem.kind.isScored;
    Json tests = Json::array();
    for (const auto& test : result.tests) {
      tests.push_back({{"name", printableLine(test.test->name)},
                       {"verdict", codeOf(test.verdict)},
                       {"cpu_ms", rounded(test.cpuMs)},
                       {"wall_ms", rounded(test.wallMs)},
                       {"memory_kib", test.memoryKib},
                       {"message", messageOf(test)}});
      if (isScored) tests.back()["score"] = numberOrNull(test.score);
    }
    Json row{{"file", result.file},
             {"verdict", codeOf(result.verdict)},
             {"judged", result.judged},
             {"partial", result.levelInPart.has_value()},
             {"language", textOrNull(result.language)},
             {"program", result.program.empty() ? result.file : result.program},
             {"message", messageOf(result, setting_)},
             {"findings", findingsJson(findingsOf(result) + setting_.progress.findings())},
             {"tests", tests}};
    if (isScored) row.update(scoreFields(setting_.problem, result));
    print(std::exchange(separator_, ",\n") + jsonText(row));
  }

  void finish() override { print("\n]}\n"); }

 private:
  const Setting& setting_;
  std::string separator_ = "\n";
};

// A suite for each file and a case for each test. A file that ran no test gets one case, "compile".
class JunitReport : public Report {
 public:
  explicit JunitReport(const Setting& setting) : setting_(setting) {
    print("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n");
  }

  void add(const Result& result) override {
    struct Case {
      std::string name;
      Verdict verdict;
      double cpuMs;
      std::string message;
    };
    const std::string message = messageOf(result, setting_);
    std::vector<Case> cases;
    double totalMs = 0;
    for (const auto& test : result.tests) {
      totalMs +=
          cases.emplace_back(Case{printableLine(test.test->name), test.verdict, test.cpuMs, messageOf(test)})
              .cpuMs;
    }
    if (result.cause && result.decidingTest() == nullptr)
      cases.push_back({cases.empty() ? "compile" : "judge", result.verdict, 0, message});
    pugi::xml_document document;
    auto suite = document.append_child("testsuite");
    const std::string file = printable(labelOf(result));
    suite.append_attribute("name") = file.c_str();
    suite.append_attribute("package") = printableLine(setting_.problem.id).c_str();
    suite.append_attribute("tests") = cases.size();
    suite.append_attribute("time") = fmt::format("{:.3f}", totalMs / 1000).c_str();
    auto failures = suite.append_attribute("failures") = 0;
    auto errors = suite.append_attribute("errors") = 0;
    for (const auto& test : cases) {
      auto element = suite.append_child("testcase");
      element.append_attribute("classname") = file.c_str();
      element.append_attribute("name") = test.name.c_str();
      element.append_attribute("time") = fmt::format("{:.3f}", test.cpuMs / 1000).c_str();
      if (test.verdict == Verdict::AC) continue;
      auto& count = test.verdict == Verdict::JE ? errors : failures;
      count = count.as_int() + 1;
      auto fault = element.append_child(test.verdict == Verdict::JE ? "error" : "failure");
      fault.append_attribute("type") = std::string(codeOf(test.verdict)).c_str();
      fault.append_attribute("message") = firstLineOf(test.message).c_str();
      fault.text() = test.message.c_str();
    }
    suite.append_child("system-out").text() = message.c_str();
    std::ostringstream text;
    suite.print(text, "  ", pugi::format_default, pugi::encoding_utf8, 1);
    print(text.str());
  }

  void finish() override { print("</testsuites>\n"); }

 private:
  const Setting& setting_;
};

class CsvReport : public Report {
 public:
  explicit CsvReport(const Problem& problem) : isScored_(problem.kind.isScored) {
    print(fmt::format("file,verdict,judged,passed,tests,slowest_ms,memory_kib,message{}\n",
                      isScored_ ? ",score" : ""));
  }

  void add(const Result& result) override {
    Words remarks{headline(result)};
    for (const Finding& note : result.notes) {
      if (note.is<fact::SkippedFiles>() || note.is<fact::NotNeeded>()) remarks.push_back(worded(note));
    }
    const std::string usage =
        result.tests.empty() ? "," : fmt::format("{:.1f},{}", result.slowestMs(), result.peakKib());
    std::string score = isScored_ ? "," : "";
    if (result.score) score += fmt::format("{:.10g}", result.score->points);
    print(fmt::format("{},{},{},{},{},{},{}{}\n", csvCell(labelOf(result)), codeOf(result.verdict),
                      result.judged, result.passed(), result.testCount, usage, csvCell(join(remarks, " ")),
                      score));
  }

  void finish() override {}

 private:
  const bool isScored_;
};

class GithubReport : public Report {
 public:
  explicit GithubReport(const Setting& setting) : setting_(setting) {}

  void add(const Result& result) override {
    if (!result.cause)
      return print(withoutCommands(mark(result.verdict) + " " + printableLine(labelOf(result)) + "\n"));
    print(annotation("error",
                     placeIn(Findings{*result.cause} + result.evidence + result.suspicions,
                             result.program.empty() ? result.file : result.program),
                     verdictInFull(result.verdict) + "\n" + messageOf(result, setting_)));
  }

  void finish() override {}

 private:
  const Setting& setting_;
};

}  // namespace

std::string annotation(std::string_view level, const Place& place, const std::string& message) {
  const auto escaped = [](const std::string& text) {
    return replaceAll(replaceAll(printable(text), "%", "%25"), "\n", "%0A");
  };
  // A file is named from the top of the repository.
  const std::string top = environmentVariable("GITHUB_WORKSPACE");
  const std::string file =
      top.empty() || place.file.empty() ? place.file : fs::proximate(place.file, top).string();
  const std::string where = fmt::format(
      " file={},line={}", replaceAll(replaceAll(escaped(file), ":", "%3A"), ",", "%2C"), place.line);
  return fmt::format("::{}{}::{}\n", level, file.empty() ? "" : where, escaped(message));
}

Place placeIn(const Findings& findings, const std::string& file) {
  for (const Finding& finding : findings) {
    if (Place place = finding.place.file.empty() ? placeIn(finding.details, "") : finding.place;
        !place.file.empty())
      return place;
  }
  return {file, 1};
}

std::unique_ptr<Report> dataReport(const std::string& format, const Setting& setting) {
  if (format == "json") return std::make_unique<JsonReport>(setting);
  if (format == "github") return std::make_unique<GithubReport>(setting);
  if (format == "editor") return editorReport(setting);
  if (format == "junit") return std::make_unique<JunitReport>(setting);
  return std::make_unique<CsvReport>(setting.problem);
}

}  // namespace kata
