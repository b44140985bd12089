#include "judge/check/checker.hpp"

#include <algorithm>

#include "judge/check/compare.hpp"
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

bool wasDeleted(const Build& build) {
  return std::any_of(build.program.parts.begin(), build.program.parts.end(),
                     [](const Part& part) { return !isPresent(*part); });
}

}  // namespace

std::shared_ptr<const std::vector<Build>> Checker::programs() const {
  const std::scoped_lock lock(mutex_);
  if (programs_ && std::none_of(programs_->begin(), programs_->end(), wasDeleted)) return programs_;
  const Recipe recipe{builder_, problem_.harness, Flavour::Helper};
  std::vector<Build> builds;
  for (const Submission& checker : problem_.checkers) {
    const auto found = programsIn(recipe, checker);
    if (found.size() != 1)
      throw JudgeError(checker.name + " holds " + counted(found.size(), "program") + ", not one");
    builds.push_back(build(recipe, found[0]));
  }
  return programs_ = std::make_shared<const std::vector<Build>>(std::move(builds));
}

std::optional<Finding> Checker::complaint(const TestCase& test, const Descriptor& output) const {
  if (problem_.checkers.empty()) {
    const std::string answer = cleanText(readFile(test.answer));
    if (problem_.isPackage) return compareTokens(readPart(output), answer, test.checkerArguments);
    return compareLines(readPart(output), answer);
  }
  const auto checkers = programs();
  for (const Build& checker : *checkers) {
    if (auto found = ask(checker, test, output)) return found;
  }
  return std::nullopt;
}

// The checker sees clean copies of the test's two files, in a folder of its own.
std::optional<Finding> Checker::ask(const Build& checker, const TestCase& test,
                                    const Descriptor& output) const {
  constexpr int kAccepts = 42;
  constexpr int kRejects = 43;
  if (checker.failure) return Finding(Kind::CheckerUnbuilt, {checker.source.name}).with(*checker.failure);
  const Scratch scratch;
  const fs::path& folder = scratch.path();
  writeFile(folder / "input", cleanInput(readFile(test.input)));
  writeFile(folder / "answer", cleanText(readFile(test.answer)));
  Job job = checker.program.job;
  job.arguments =
      job.arguments + Words{folder / "input", folder / "answer", folder / ""} + test.checkerArguments;
  job.limits = problem_.checkerLimits;
  job.policy.writable = {job.directory = folder};
  const Run run = runProgram(checker, job, output);
  const Outcome& outcome = run.outcome;
  if (outcome.exited() && outcome.exitCode == kAccepts) return std::nullopt;
  if (outcome.exited() && outcome.exitCode == kRejects) return Finding(Kind::Rejected, {feedbackIn(folder)});
  const bool chose = !run.cause || run.cause->kind == Kind::ExitCode;
  return Finding(Kind::CheckerFailed, {shortened(run.errors.text, 500)})
      .with(chose ? Finding(Kind::CheckerExitCode, {outcome.exitCode}) : *run.cause);
}

}  // namespace kata
