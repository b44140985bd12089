#include "judge/check/judge.hpp"

#include <algorithm>
#include <cmath>

#include "judge/check/explain.hpp"
#include "judge/check/runner.hpp"
#include "judge/compile/diagnostics.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

class Judging {
 public:
  Judging(const Kit& kit, const std::string& file, const JudgeOptions& options, const Listener& listener)
      : kit_(kit), options_(options), listener_(listener), result_{file} {
    result_.testCount = kit.problem.testsUpTo(options.level);
  }

  Result run() && {
    try {
      compileAndTest();
    } catch (const JudgeError& error) {
      blameJudge(error);
    } catch (const fs::filesystem_error& error) {
      blameJudge(error);
    }
    return std::move(result_);
  }

 private:
  void say(const std::string& text) {
    if (text.empty()) return;
    const std::string paragraph = printable(text);
    result_.message += (result_.message.empty() ? "" : "\n\n") + paragraph;
    listener_.onParagraph(result_, paragraph);
  }

  void blameJudge(const std::exception& error) {
    result_.verdict = Verdict::JE;
    say(std::string("The judge could not do its work: ") + error.what());
  }

  void failBeforeTests(const Finding& failure) {
    result_.verdict = failure.verdict;
    say(failure.message);
    say("Repeat it with:  " + options_.invocation.command("submit", result_.file));
  }

  void compileAndTest() {
    // C is close enough to be worth a try.
    if (const auto kind = foreignKind(result_.file);
        !kind.empty() && extensionOf(result_.file) != ".c" && fs::exists(result_.file)) {
      result_.judged = false;
      failBeforeTests({Verdict::CE, "This is " + kind + ", and the judge takes only C++ source.\n" +
                                        signatureAdvice(expectedSignature(kit_.problem))});
      return;
    }
    const Source source = loadSource(result_.file);
    const Build build = buildSubmission(kit_, source);
    if (build.failure.verdict != Verdict::AC) {
      failBeforeTests(build.failure);
      return;
    }
    for (std::size_t i = 0; i < result_.testCount && (result_.verdict == Verdict::AC || options_.allTests);
         ++i) {
      runTest(build, kit_.problem.tests[i]);
    }
    if (failed_ != nullptr) {
      reportFailure(source, build);
      return;
    }
    say(debug_);
    say(build.note);
    say(acceptance(options_.invocation, result_, kit_.problem, options_.level));
  }

  void runTest(const Build& build, const TestCase& test) {
    const Descriptor input = inputOf(test);
    Job job = jobFor(build.program(), test, options_.limits);
    job.input = &input;
    auto [finding, outcome] = runProgram(build, job);
    if (finding.verdict == Verdict::AC) finding = checkOutput(kit_, test, outcome.output);
    const std::string debug = debugText(outcome.errors, result_.file);

    // The first failure decides, but a judge error is never hidden behind one.
    const bool decides =
        finding.verdict != Verdict::AC &&
        (failed_ == nullptr || (finding.verdict == Verdict::JE && result_.verdict != Verdict::JE));
    if (decides || (failed_ == nullptr && !debug.empty())) debug_ = debug;
    if (decides) {
      failed_ = &test;
      failure_ = finding.message;
      result_.verdict = finding.verdict;
    }
    result_.tests.push_back({printableLine(test.name), test.level, finding.verdict, outcome.cpuSeconds * 1000,
                             outcome.wallSeconds * 1000, outcome.peakBytes / 1024,
                             printable(join({finding.message, debug}, "\n\n"))});
    listener_.onTest(result_.tests.back());
  }

  void reportFailure(const Source& source, const Build& build) {
    const Verdict verdict = result_.verdict;
    say(failure_);
    if (verdict == Verdict::TLE) say(timeGrowth(result_));
    say(debug_);
    if (!build.warnings.empty()) say("The compiler warned:\n" + build.warnings);
    say(build.note);
    const bool mayBeUndefined = verdict == Verdict::WA ||
                                (verdict == Verdict::RE && !contains(failure_, "(system call: ")) ||
                                contains(failure_, "stack overflow");
    if (options_.explain && mayBeUndefined)
      say(explainFailure(kit_, source, *failed_, options_.limits, verdict));
    say("Repeat it with:  " + repeatCommand(options_.invocation, result_.file, *failed_));
  }

  const Kit& kit_;
  const JudgeOptions& options_;
  const Listener& listener_;
  Result result_;
  const TestCase* failed_ = nullptr;
  std::string failure_;
  std::string debug_;
};

}  // namespace

Result judgeFile(const Kit& kit, const std::string& file, const JudgeOptions& options,
                 const Listener& listener) {
  return Judging(kit, file, options, listener).run();
}

Limits limitsOf(const Kit& kit) {
  Limits limits = kit.problem.limits;
  const auto& rule = kit.problem.timeLimitRule;
  if (!rule) return limits;
  JudgeOptions generous{.limits = limits};
  generous.limits.cpuSeconds = 60;
  double slowest = 0;
  for (const auto& file : rule->accepted) {
    const Result result = judgeFile(kit, file, generous);
    if (result.verdict != Verdict::AC) {
      throw JudgeError("the time limit comes from the package's accepted submissions, but " + file.string() +
                       " is " + std::string(codeOf(result.verdict)) + "; give one with --time-limit");
    }
    slowest = std::max(slowest, result.slowestMs() / 1000);
  }
  if (slowest > 0)
    limits.cpuSeconds = std::ceil(slowest * rule->multiplier / rule->resolution) * rule->resolution;
  return limits;
}

}  // namespace kata
