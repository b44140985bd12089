#include <fmt/core.h>

#include <map>

#include "judge/output/report.hpp"
#include "judge/output/terminal.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

std::string verdictInFull(Verdict verdict) {
  return coloured(verdict, fmt::format("{} ({})", nameOf(verdict), codeOf(verdict)));
}

class Scoreboard : public Report {
 public:
  Scoreboard(const Problem& problem, const std::vector<std::string>& files, Invocation invocation)
      : invocation_(std::move(invocation)) {
    for (const auto& file : files)
      width_ = std::max(width_, std::min<std::size_t>(60, displayWidth(printableLine(file))));
    print(fmt::format("{}  {}\n\n  {}  {:<10} {:>7} {:>8} {:>10}\n", printableLine(problem.id),
                      counted(files.size(), "file"), padded("file", width_), "verdict", "passed", "slowest",
                      "memory"));
  }

  void add(const Result& result) override {
    const std::string verdict = result.judged ? std::string(codeOf(result.verdict)) : "not judged";
    ++tally_[verdict];
    const bool ran = !result.tests.empty();
    print(
        fmt::format("{} {}  {} {:>7} {:>8} {:>10}\n", mark(result.verdict),
                    padded(printableLine(result.file), width_), coloured(result.verdict, padded(verdict, 10)),
                    fmt::format("{}/{}", result.passed(), result.testCount),
                    ran ? formatTime(result.slowestMs()) : "-", ran ? formatMemory(result.peakKib()) : "-"));
    if (result.verdict == Verdict::AC) return;
    // An explanation that was asked for is shown; otherwise a row has room only for the reason.
    print(
        indent(contains(result.message, "\nA second run") ? result.message : shortened(headline(result), 140),
               "      ") +
        "\n");
    if (example_.empty() && result.judged) example_ = result.file;
  }

  void finish() override {
    std::vector<std::string> counts;
    counts.reserve(tally_.size());
    for (const auto& [verdict, count] : tally_) counts.push_back(fmt::format("{} {}", count, verdict));
    print("\n" + join(counts, ", ") + ".\n");
    if (!example_.empty())
      print("To see a failure in full:  " + invocation_.command("submit", example_) + "\n");
  }

 private:
  Invocation invocation_;
  std::size_t width_ = 4;
  std::map<std::string, int> tally_;
  std::string example_;
};

}  // namespace

std::unique_ptr<Report> scoreboard(const Problem& problem, const std::vector<std::string>& files,
                                   const Invocation& invocation) {
  return std::make_unique<Scoreboard>(problem, files, invocation);
}

Listener liveText(const Problem& problem, const std::string& file, int level) {
  std::size_t width = 0;
  for (const auto& test : problem.tests) {
    if (test.level <= level) width = std::max(width, displayWidth(printableLine(test.name)));
  }
  // Held back until there is something to put under it: a refused file gets no heading.
  const auto heading =
      std::make_shared<std::string>(fmt::format("{}  {}\n", printableLine(problem.id), printableLine(file)));
  showStatus("Compiling...");
  return {[=](const TestResult& test) {
            const std::string usage =
                fmt::format("{:>7} {:>10}", formatTime(test.cpuMs), formatMemory(test.memoryKib));
            print(fmt::format("{}  {} {} {}{}\n", std::exchange(*heading, ""), mark(test.verdict),
                              padded(test.name, width), usage,
                              test.verdict == Verdict::AC ? "" : "   " + verdictInFull(test.verdict)));
          },
          [=](const Result& result, const std::string& paragraph) {
            const bool verdictShown =
                result.verdict == Verdict::AC || result.message != paragraph ||
                (result.firstFailure() != nullptr && !paragraph.starts_with("The judge could not"));
            if (!verdictShown)
              print(fmt::format("{}  {} {}\n", std::exchange(*heading, ""), mark(result.verdict),
                                verdictInFull(result.verdict)));
            print("\n" + paragraph + "\n");
          }};
}

std::string headline(const Result& result) {
  if (result.verdict == Verdict::AC) return "";
  const TestResult* failed = result.firstFailure();
  return (failed != nullptr && failed->verdict == result.verdict ? failed->name + ": " : "") +
         result.message.substr(0, result.message.find('\n'));
}

}  // namespace kata
