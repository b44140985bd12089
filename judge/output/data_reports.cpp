// The formats that programs read: JSON, JUnit XML and CSV.
#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>
#include <sstream>

#include "judge/output/report.hpp"
#include "judge/output/terminal.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

using Json = nlohmann::ordered_json;

// ASCII only, so that no file name can act on a terminal.
std::string jsonText(const Json& value) { return value.dump(-1, ' ', true, Json::error_handler_t::replace); }

class JsonReport : public Report {
 public:
  explicit JsonReport(const Problem& problem) {
    print(fmt::format(R"({{"schema":1,"problem":{},"sandbox":{},"submissions":[)", jsonText(problem.id),
                      jsonText(sandboxLayers())));
  }

  void add(const Result& result) override {
    const auto rounded = [](double milliseconds) { return std::round(milliseconds * 1000) / 1000; };
    Json tests = Json::array();
    for (const auto& test : result.tests) {
      tests.push_back({{"name", test.name},
                       {"verdict", codeOf(test.verdict)},
                       {"cpu_ms", rounded(test.cpuMs)},
                       {"wall_ms", rounded(test.wallMs)},
                       {"memory_kib", test.memoryKib},
                       {"message", test.message}});
    }
    print(std::exchange(separator_, ",\n") + jsonText({{"file", result.file},
                                                       {"verdict", codeOf(result.verdict)},
                                                       {"judged", result.judged},
                                                       {"message", result.message},
                                                       {"tests", tests}}));
  }

  void finish() override { print("\n]}\n"); }

 private:
  std::string separator_ = "\n";
};

// A suite for each file and a case for each test. A file that ran no test gets one case, "compile".
class JunitReport : public Report {
 public:
  explicit JunitReport(const Problem& problem) : problem_(printableLine(problem.id)) {
    print("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n");
  }

  void add(const Result& result) override {
    auto cases = result.tests;
    if (result.verdict != Verdict::AC && std::none_of(cases.begin(), cases.end(), [&](const auto& test) {
          return test.verdict == result.verdict;
        })) {
      cases.push_back({.name = cases.empty() ? "compile" : "judge",
                       .verdict = result.verdict,
                       .message = result.message});
    }
    pugi::xml_document document;
    auto suite = document.append_child("testsuite");
    const std::string file = printable(result.file);
    suite.append_attribute("name") = file.c_str();
    suite.append_attribute("package") = problem_.c_str();
    suite.append_attribute("tests") = cases.size();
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
      fault.append_attribute("message") = test.message.substr(0, test.message.find('\n')).c_str();
      fault.text() = test.message.c_str();
    }
    suite.append_child("system-out").text() = result.message.c_str();
    std::ostringstream text;
    suite.print(text, "  ", pugi::format_default, pugi::encoding_utf8, 1);
    print(text.str());
  }

  void finish() override { print("</testsuites>\n"); }

 private:
  std::string problem_;
};

// A leading apostrophe keeps a spreadsheet from taking the text for a formula.
std::string csvText(std::string_view raw) {
  std::string text = printable(raw);
  if (text.find_first_of("=+-@\t") == text.find_first_not_of(" \n") && !trim(text).empty())
    text.insert(0, "'");
  return text.find_first_of(",;\"\n\t") == std::string::npos ? text
                                                             : '"' + replaceAll(text, "\"", "\"\"") + '"';
}

class CsvReport : public Report {
 public:
  CsvReport() { print("file,verdict,judged,passed,tests,slowest_ms,memory_kib,message\n"); }

  void add(const Result& result) override {
    const std::string usage =
        result.tests.empty() ? "," : fmt::format("{:.1f},{}", result.slowestMs(), result.peakKib());
    print(fmt::format("{},{},{},{},{},{},{}\n", csvText(result.file), codeOf(result.verdict), result.judged,
                      result.passed(), result.testCount, usage, csvText(headline(result))));
  }

  void finish() override {}
};

}  // namespace

std::unique_ptr<Report> jsonReport(const Problem& problem) { return std::make_unique<JsonReport>(problem); }

std::unique_ptr<Report> junitReport(const Problem& problem) { return std::make_unique<JunitReport>(problem); }

std::unique_ptr<Report> csvReport() { return std::make_unique<CsvReport>(); }

}  // namespace kata
