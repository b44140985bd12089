#include "judge/check/validate.hpp"

#include "judge/check/runner.hpp"
#include "judge/model/facts/run.hpp"
#include "judge/model/facts/verify.hpp"
#include "judge/problem/programs.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {

std::optional<Finding> typeFault(const Problem& problem, const TestCase& test, const std::string& name) try {
  if (!problem.harness.forms.empty()) readArguments(problem, test);
  return std::nullopt;
} catch (const UsageError& error) {
  return fact::InputMisfit{.input = name, .why = error.what()};
}

Build builtValidator(const Judge& judge, const fs::path& path) {
  return buildOwn(judge.recipe(Flavour::Helper), loadOwnProgram(judge.problem, path));
}

std::optional<Finding> rejection(const Judge& judge, const Build& validator, const TestCase& test,
                                 const std::string& name) {
  if (validator.failure)
    return Finding(fact::DoesNotCompile{.file = validator.source.name}).with(*validator.failure);
  TestCase asked = test;
  for (const auto& [called, arguments] : test.validatorArguments) {
    if (called.empty() || isCalled(validator.source, called)) asked.arguments = arguments + asked.arguments;
  }
  const Run run = runProgram(validator, jobFor(validator, asked, judge.problem.checkerLimits), inputOf(test));
  // testlib's validators exit with 0. One that only reads with testlib may still exit with 42.
  const bool exitsWithZero = run.outcome.exited() && run.outcome.exitCode == 0;
  const bool exitsWith42 = run.outcome.exited() && run.outcome.exitCode == 42;
  if (exitsWith42 || (exitsWithZero && validator.usesTestlib)) return std::nullopt;

  const std::string words = readPart(run.outcome.output, 0, 500) + run.errors.text;
  Finding finding(fact::InputRejected{.input = name,
                                      .validator = fs::path(validator.source.name).filename().string(),
                                      .message = shortened(trim(words), 500)});
  if (exitsWithZero) finding.details.emplace_back(fact::ValidatorExitedWithZero{});
  if (run.cause && !run.cause->is<fact::ExitCode>()) finding.details.push_back(*run.cause);
  return finding;
}

}  // namespace kata
