#include "judge/check/judge.hpp"

#include <cmath>
#include <future>

#include "judge/language/source.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

// Runs `work`, and again if the cache was deleted under it. Returns the judge's own failure, if there is one.
std::optional<Finding> guarded(Builder& builder, const std::function<bool()>& work) {
  constexpr int kAttempts = 5;
  for (int attempt = 1;; ++attempt) {
    const int losses = builder.losses();
    std::optional<Finding> failure;
    try {
      if (work()) return std::nullopt;
    } catch (const JudgeError& error) {
      failure = Finding(Kind::JudgeFailed, {error.what()});
    } catch (const fs::filesystem_error& error) {
      failure = Finding(Kind::JudgeFailed, {error.what()});
    }
    if (builder.losses() == losses) return failure;
    if (attempt == kAttempts) return Finding(Kind::CacheVanishes);
  }
}

}  // namespace

Limits limitsFor(const Build& build, const Rules& rules) {
  Limits limits = rules.limits;
  if (rules.scalesTime) limits.cpuSeconds *= build.language->timeFactor;
  return limits;
}

TestResult Judge::runTest(const Build& build, const TestCase& test, const Limits& limits) const {
  Run run = runProgram(build, jobFor(build, test, limits), inputOf(test));
  const Outcome& outcome = run.outcome;
  return {run.cause ? Assessment(run) : assess({.complaint = checker.complaint(test, outcome.output)}),
          &test,
          outcome.cpuSeconds * 1000,
          outcome.wallSeconds * 1000,
          outcome.peakBytes / 1024,
          std::move(run.errors)};
}

void Judge::attempt(const Submission& program, const Rules& rules, const Listener& onTest,
                    Judged& judged) const {
  Result& result = judged.result = Result();
  result.file = program.name;
  result.program = program.program;
  result.oneOfSeveral = program.oneOfSeveral;
  result.language = assumedLanguage(program.units.at(0)).id;
  result.testCount = problem.testsUpTo(rules.level);
  result.notes = program.notes;
  // On a cold cache, a checker takes as long to build as the submission does.
  const auto checkers = std::async(problem.checkers.empty() ? std::launch::deferred : std::launch::async,
                                   [this] { checker.programs(); });
  const Build& built = judged.build.emplace(build(recipe(), program));
  const Limits limits = limitsFor(built, rules);
  result.language = built.language->id;
  result.notes.insert(result.notes.end(), built.notes.begin(), built.notes.end());
  result.suspicions = built.suspicions;
  static_cast<Assessment&>(result) = assess({.buildFailure = built.failure});
  if (result.cause) return;
  if (limits.cpuSeconds != rules.limits.cpuSeconds)
    result.notes.push_back(
        {Kind::LongerTime, {built.language->name, built.language->timeFactor, limits.cpuSeconds}});
  for (std::size_t i = 0; i < result.testCount && (!result.cause || rules.allTests); ++i) {
    const TestResult& test = result.tests.emplace_back(runTest(built, problem.tests[i], limits));
    if (overrules(test.verdict, result.verdict)) static_cast<Assessment&>(result) = test;
    if (onTest) onTest(test);
  }
}

Judged Judge::judge(const Submission& program, const Rules& rules, const Listener& onTest) const {
  Judged judged;
  const auto failure = guarded(builder, [&] {
    attempt(program, rules, onTest, judged);
    return !judged.result.cause;
  });
  if (failure) static_cast<Assessment&>(judged.result) = assess({.complaint = failure});
  return judged;
}

std::pair<std::vector<Submission>, std::optional<Result>> Judge::divide(const Submission& submission,
                                                                        const Rules& rules) const {
  if (!submission.units.empty()) return {{submission}, std::nullopt};
  std::vector<Submission> programs;
  const auto failure = guarded(builder, [&] {
    programs = programsIn(recipe(), submission);
    return false;  // What compiled decides the division, so any loss meanwhile may have changed it.
  });
  if (!failure && !programs.empty()) return {std::move(programs), std::nullopt};
  Result result = refused(submission.name, Kind::NoSource, problem.testsUpTo(rules.level));
  result.notes = submission.notes;
  if (failure) static_cast<Assessment&>(result) = assess({.complaint = failure});
  return {{}, std::move(result)};
}

Result Judge::judgeFirst(const Submission& submission, const Rules& rules) const {
  auto [programs, refusal] = divide(submission, rules);
  return refusal ? std::move(*refusal) : judge(programs[0], rules).result;
}

Rules Judge::rules(std::optional<double> seconds) const {
  Rules own{problem.limits, !seconds && !problem.isPackage};
  if (seconds) own.limits.cpuSeconds = *seconds;
  const auto& rule = problem.timeLimitRule;
  if (seconds || !rule) return own;
  Rules generous = own;
  generous.limits.cpuSeconds = 60;
  double slowest = 0;
  for (const auto& file : rule->accepted) {
    const Result result = judgeFirst(loadSubmission(file), generous);
    if (result.verdict != Verdict::AC) {
      throw JudgeError("the time limit comes from the package's accepted submissions, but " + file.string() +
                       " is " + std::string(codeOf(result.verdict)) + "; give one with --time-limit");
    }
    slowest = std::max(slowest, result.slowestMs() / 1000);
  }
  if (slowest > 0)
    own.limits.cpuSeconds = std::ceil(slowest * rule->multiplier / rule->resolution) * rule->resolution;
  return own;
}

}  // namespace kata
