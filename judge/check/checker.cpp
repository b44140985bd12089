#include "judge/check/checker.hpp"

#include <algorithm>

#include "judge/check/compare.hpp"
#include "judge/check/compare_values.hpp"
#include "judge/check/own_program.hpp"
#include "judge/check/runner.hpp"
#include "judge/model/facts/output.hpp"
#include "judge/model/facts/run.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

std::string feedbackIn(const fs::path& folder) {
  Words messages;
  for (const char* name : {"judgemessage.txt", "teammessage.txt"}) {
    if (!fs::exists(folder / name)) continue;
    const std::string text = shortened(readFile(folder / name, 8192), 8000);
    messages.push_back(text.substr(0, text.find_last_not_of(" \r\n") + 1));
  }
  return join(messages, "\n");
}

// A problem's program sees clean copies of the test's two files, in a folder of its own.
Job jobOnCopies(const Build& program, const TestCase& test, const fs::path& folder, const Words& arguments,
                const Limits& limits) {
  writeFile(folder / "input", cleanInput(readFile(test.input)));
  writeFile(folder / "answer", test.answer.empty() ? "" : cleanText(readFile(test.answer)));
  Job job = jobFor(program, {.arguments = Words{folder / "input"} + arguments}, limits);
  job.directory = folder;
  job.policy.writable = {folder};
  return job;
}

}  // namespace

std::shared_ptr<const std::vector<Build>> Checker::programs() const {
  const std::scoped_lock lock(mutex_);
  if (programs_ && std::none_of(programs_->begin(), programs_->end(), wasDeleted)) return programs_;
  const Recipe recipe{builder_, problem_.harness, Flavour::Helper};
  std::vector<Build> builds;
  for (const Submission& checker : problem_.checkers) builds.push_back(buildOwn(recipe, checker));
  programs_ = std::make_shared<const std::vector<Build>>(std::move(builds));
  return programs_;
}

std::optional<Finding> Checker::complaint(const TestCase& test, const Descriptor& output, bool lenient,
                                          const fs::path& reusedFolder) const {
  if (lenient) {
    TestCase loosely = test;
    loosely.checkerArguments.emplace_back("lenient");
    return complaint(loosely, output, false, reusedFolder);
  }
  if (problem_.checkers.empty() && !problem_.harness.forms.empty() && !problem_.printsLines &&
      !problem_.exact)
    return compareAsValues(test, readPart(output));
  if (problem_.checkers.empty()) return compare(test, readPart(output));
  const auto checkers = programs();
  for (const Build& checker : *checkers) {
    if (!test.onlyChecker.empty() && !isCalled(checker.source, test.onlyChecker)) continue;
    if (auto found = ask(checker, test, output, reusedFolder)) return found;
  }
  return std::nullopt;
}

std::optional<Finding> Checker::compareAsValues(const TestCase& test, const std::string& output) const {
  constexpr double kUsualTolerance = 1e-9;
  const Type type = problem_.harness.forms[0].signature.result();
  Value wanted;
  try {
    wanted = std::move(parseValues(cleanText(readFile(test.answer)), {{type, "the answer"}})[0]);
  } catch (const UsageError& error) {
    return fact::JudgeFailed{.why = test.answer.string() + ", " + error.what()};
  }
  std::optional<Finding> difference;
  try {
    difference = compareValues(parseValues(output, {{type, "the result"}})[0], wanted, type, problem_.order,
                               problem_.tolerance.value_or(kUsualTolerance));
  } catch (const UsageError& error) {
    difference = Finding(fact::NotAValue{.declared = spelled(type), .why = error.what()});
  }
  if (difference)
    difference->details.emplace_back(
        fact::ForInput{.input = shortened(trim(cleanText(readFile(test.input, 1000))), 400)});
  return difference;
}

std::optional<Finding> Checker::compare(const TestCase& test, const std::string& output) const {
  std::string answer = readFile(test.answer);
  if (output == answer && !problem_.isPackage) return std::nullopt;  // Also bytes that cleaning would change.
  answer = problem_.isPackage ? cleanInput(std::move(answer)) : cleanText(std::move(answer));
  if (problem_.exact) return compareExactly(output, answer);
  if (problem_.isPackage) return compareTokens(output, answer, test.checkerArguments, problem_.tolerance);
  return compareLines(output, answer, problem_.tolerance);
}

std::optional<Finding> Checker::picture(const TestCase& test, const Descriptor& output, bool isRight) const {
  if (!problem_.illustrator) return std::nullopt;
  std::unique_lock lock(mutex_);
  if (!illustrator_ || wasDeleted(*illustrator_)) {
    illustrator_ = std::make_shared<const Build>(
        buildOwn({builder_, problem_.harness, Flavour::Helper}, *problem_.illustrator));
  }
  const auto program = illustrator_;
  lock.unlock();
  const Scratch scratch;
  const Words arguments{scratch.path() / "answer", isRight ? "right" : "wrong"};
  const Run run = runProgram(
      *program, jobOnCopies(*program, test, scratch.path(), arguments, problem_.checkerLimits), output);
  if (run.cause) return Finding(fact::NoPicture{.program = program->source.name}).with(*run.cause);
  const std::string text = shortened(readPart(run.outcome.output, 0, 16384), 16000);
  if (trim(text).empty()) return std::nullopt;
  return fact::Picture{.drawing = text.substr(0, text.find_last_not_of(" \n") + 1)};
}

std::optional<Finding> Checker::ask(const Build& checker, const TestCase& test, const Descriptor& output,
                                    const fs::path& reusedFolder) const {
  if (checker.failure)
    return Finding(fact::CheckerUnbuilt{.checker = checker.source.name}).with(*checker.failure);
  const bool testlib =
      problem_.protocol ? problem_.protocol == Protocol::Testlib : checker.usesTestlib && !problem_.isPackage;
  std::optional<Scratch> scratch;
  const fs::path& folder = reusedFolder.empty() ? scratch.emplace().path() : reusedFolder;
  for (const auto& leftover : fs::directory_iterator(folder)) fs::remove_all(leftover);
  if (testlib) writeFile(folder / "output", readPart(output));
  const Words arguments = testlib ? Words{folder / "output", folder / "answer"}
                                  : Words{folder / "answer", folder / ""} + test.checkerArguments;
  Job job = jobOnCopies(checker, test, folder, arguments, problem_.checkerLimits);
  if (!reusedFolder.empty()) job.server = checker.program.server;
  const Run run = runProgram(checker, job, output);
  Finding failed(fact::CheckerFailed{.errors = shortened(trim(run.errors.text), 500),
                                     .protocolWasAssumed = !testlib && !problem_.isPackage});
  // An uncaught exception may exit with 1 too.
  if (run.cause && !run.cause->is<fact::ExitCode>()) return std::move(failed).with(*run.cause);
  const int code = run.outcome.exitCode;
  if (code == (testlib ? 0 : 42)) return std::nullopt;
  if (testlib ? code == 1 || code == 2 : code == 43)
    return fact::Rejected{.message = testlib ? std::string(trim(run.errors.text)) : feedbackIn(folder)};
  if (testlib) return std::move(failed).with(fact::TestlibExitCode{.code = code});
  return std::move(failed).with(fact::CheckerExitCode{.code = code});
}

}  // namespace kata
