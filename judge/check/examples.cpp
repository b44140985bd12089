#include "judge/check/examples.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "judge/check/result_key.hpp"
#include "judge/model/facts/output.hpp"
#include "judge/model/facts/problem.hpp"
#include "judge/model/facts/run.hpp"
#include "judge/model/facts/source.hpp"
#include "judge/model/facts/verify.hpp"
#include "judge/problem/programs.hpp"
#include "judge/support/console.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

// The format knows four verdicts.
std::string formatsWord(Verdict verdict) {
  if (verdict == Verdict::RE || verdict == Verdict::MLE) return "RTE";
  return std::string(codeOf(verdict == Verdict::OLE ? Verdict::WA : verdict));
}

bool covers(const Requirement& requirement, const TestResult& test) {
  return requirement.tests.empty() || matchesPattern(requirement.tests, test.test->name);
}

bool boundsFromBelow(const Requirement& requirement) {
  return requirement.timing != "false" && !isAmong("TLE", requirement.permitted);
}

// The slowest time on the first line; then the submissions that could not be timed, one a line.
std::string timeExamples(const Judge& judge, const std::vector<const Example*>& examples,
                         const Rules& rules) {
  double slowest = -1;
  std::string skipped;
  std::string broken;
  for (const Example* example : examples) {
    showStatus("Timing the package's submissions, once...");
    const Result result = judgeExample(judge, *example, rules);
    if (result.verdict == Verdict::JE) {
      const bool known = result.cause->is<fact::JudgeFailed>();
      throw JudgeError("the package's submissions cannot be timed: " +
                       (known ? result.cause->as<fact::JudgeFailed>().why
                              : "its output validator fails. To see how, add --time-limit"));
    }
    double own = -1;
    bool sound = true;
    for (const auto& test : result.tests) {
      for (const auto& requirement : example->requirements) {
        if (!boundsFromBelow(requirement) || !covers(requirement, test)) continue;
        own = std::max(own, test.cpuMs / 1000);
        sound = sound && isAmong(formatsWord(test.verdict), requirement.permitted);
      }
    }
    if (sound) slowest = std::max(slowest, own);
    if (!sound || own < 0) skipped += example->name + "\n";
    if ((!sound || own < 0) && result.judged && broken.empty()) broken = example->name;
  }
  if (slowest < 0 && !broken.empty()) {
    throw JudgeError("the time limit comes from the package's submissions, but " + broken +
                     " does not get its verdict here; give one with --time-limit");
  }
  return fmt::format("{}\n{}", slowest, skipped);
}

}  // namespace

Result judgeExample(const Judge& judge, const Example& example, Rules rules) {
  const auto obstacle = example.isForeign ? Finding(fact::OtherLanguage{.program = example.path.string()})
                                          : obstacleTo(example.path);
  if (obstacle) return refused(example.path, *obstacle, 0);
  rules.allTests = rules.ownTestsOnly = true;
  return judge.judgeOwn(loadOwnProgram(judge.problem, example.path), rules, example.start);
}

std::optional<Finding> breachOf(const Example& example, const Result& result) {
  const std::string file = example.path;
  for (const Requirement& requirement : example.requirements) {
    bool met = false;
    bool said = requirement.message.empty();
    bool applies = requirement.tests.empty();
    for (const auto& test : result.tests) {
      if (!covers(requirement, test)) continue;
      applies = true;
      if (!isAmong(formatsWord(test.verdict), requirement.permitted))
        return fact::VerdictNotPermitted{.file = file,
                                         .verdict = std::string(codeOf(test.verdict)),
                                         .test = test.test->name,
                                         .permitted = requirement.permitted};
      met = met || isAmong(formatsWord(test.verdict), requirement.required);
      said = said || (test.cause && test.cause->is<fact::Rejected>() &&
                      contains(test.cause->as<fact::Rejected>().message, requirement.message));
    }
    if (!applies) return fact::NoSuchTests{.file = file, .pattern = requirement.tests};
    if (!met) return fact::VerdictNeverCame{.file = file, .required = requirement.required};
    if (!said) return fact::MessageNeverCame{.file = file, .message = requirement.message};
  }
  return std::nullopt;
}

double inferTimeLimit(const Judge& judge, Rules rules, Findings& warnings) {
  const Problem& problem = judge.problem;
  constexpr double kLongestSeconds = 60;
  rules.limits.cpuSeconds = kLongestSeconds;
  rules.ownTestsOnly = true;
  ResultInputs inputs{.kind = "time limit", .rules = rules, .isPerMachine = true};
  std::vector<const Example*> examples;
  for (const Example& example : problem.examples) {
    if (std::none_of(example.requirements.begin(), example.requirements.end(), boundsFromBelow)) continue;
    examples.push_back(&example);
    if (!obstacleTo(example.path)) inputs.programs.push_back(loadOwnProgram(problem, example.path));
    inputs.extras = std::move(inputs.extras) + Words{example.name, example.start};
    for (const auto& requirement : example.requirements)
      inputs.extras =
          std::move(inputs.extras) + requirement.permitted + Words{requirement.tests, requirement.timing};
  }
  const std::string key = resultKey(problem, judge.builder, inputs);
  const Part known = judge.builder.shared(key, [&] {
    Scratch workspace;
    writeFile(workspace.path() / "timing", timeExamples(judge, examples, rules));
    return judge.builder.cache.store(key, std::move(workspace), {"timing"});
  });
  const std::string timing = readFile(known->folder / "timing");
  const auto lines = split(timing, '\n');
  const double slowest = parseNumber(lines.at(0)).value_or(-1);
  const TimeLimitRule& rule = *problem.timeLimitRule;
  const double limit =
      slowest < 0 ? problem.limits.cpuSeconds
                  : std::max(1.0, std::ceil(slowest * rule.multiplier / rule.resolution)) * rule.resolution;
  if (lines.size() > 1)
    warnings.push_back(
        fact::UntimedExamples{.limitSeconds = limit, .submissions = Words(lines.begin() + 1, lines.end())});
  if (examples.empty()) warnings.push_back(fact::NoTimeLimit{.limitSeconds = limit});
  return limit;
}

}  // namespace kata
