#include "judge/check/runner.hpp"

#include <fmt/core.h>

#include "judge/check/assess.hpp"
#include "judge/check/compare.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

constexpr int kCheckerAccepts = 42;
constexpr int kCheckerRejects = 43;

std::string feedbackIn(const fs::path& folder) {
  std::vector<std::string> messages;
  for (const char* name : {"judgemessage.txt", "teammessage.txt"}) {
    if (!fs::exists(folder / name)) continue;
    const std::string text = shortened(readFile(folder / name, 8192), 8000);
    messages.push_back(text.substr(0, text.find_last_not_of(" \r\n") + 1));
  }
  return join(messages, "\n");
}

// The checker sees clean copies of the test's two files, in a folder of its own.
Finding runChecker(const Kit& kit, const TestCase& test, const Descriptor& output) {
  const Scratch scratch;
  const fs::path& folder = scratch.path();
  writeFile(folder / "input", cleanText(readFile(test.input)));
  writeFile(folder / "answer", cleanText(readFile(test.answer)));
  const Job job{
      .arguments = Arguments{kit.checkerProgram(), folder / "input", folder / "answer", folder / ""} +
                   test.checkerArguments,
      .role = Role::Writer,
      .limits = kit.problem.checkerLimits,
      .input = &output,
      .writable = {folder},
      .directory = folder};
  const Outcome outcome = runSandboxed(job);
  if (outcome.stop == Stop::None && outcome.exitCode == kCheckerAccepts) return {};
  if (outcome.stop == Stop::None && outcome.exitCode == kCheckerRejects) {
    const std::string feedback = feedbackIn(folder);
    return {Verdict::WA,
            feedback.empty() ? "The checker rejected the output, and gave no reason." : feedback};
  }
  const Evidence evidence = gatherEvidence(outcome, job.limits);
  const bool exited = outcome.stop == Stop::None && outcome.signal == 0;
  const std::string cause =
      exited ? fmt::format("It exited with {}, where 42 accepts and 43 rejects.", outcome.exitCode)
             : std::string(split(assess(outcome, evidence, job.limits).message, '\n').at(0));
  return {Verdict::JE, join({"The problem's checker failed. " + replaceAll(cause, "The program", "It"),
                             indent(shortened(evidence.lastErrors, 500))},
                            "\n")};
}

}  // namespace

Job jobFor(const fs::path& program, const TestCase& test, const Limits& limits) {
  Job job{.arguments = Arguments{program} + test.arguments, .limits = limits};
  if (!test.files.empty()) job.readable.push_back(job.directory = test.files);
  return job;
}

Descriptor inputOf(const TestCase& test) { return memoryFile(cleanText(readFile(test.input))); }

Run runProgram(const Build& build, const Job& job) {
  constexpr std::uint64_t kRoomForLibraries = 64 * kMiB;
  if (build.imageBytes + kRoomForLibraries > addressSpaceCap(job.limits)) {
    return {
        {Verdict::MLE,
         fmt::format("The program's global arrays take {} MiB, and the limit is {} MiB. Make them smaller.",
                     build.imageBytes / kMiB, job.limits.memoryBytes / kMiB)},
        {.output = memoryFile(), .errors = memoryFile()}};
  }
  Outcome outcome = runSandboxed(job);
  const Evidence evidence = gatherEvidence(outcome, job.limits);
  if (!outcome.started && outcome.exitCode == 127) {
    throw JudgeError("the program could not be loaded in the sandbox: " +
                     std::string(trim(evidence.lastErrors)));
  }
  return {assess(outcome, evidence, job.limits), std::move(outcome)};
}

Finding checkOutput(const Kit& kit, const TestCase& test, const Descriptor& output) {
  if (!kit.problem.checker.empty()) return runChecker(kit, test, output);
  const std::string answer = cleanText(readFile(test.answer));
  if (kit.problem.comparesTokens) return compareTokens(readPart(output), answer, test.checkerArguments);
  return compareLines(readPart(output), answer);
}

}  // namespace kata
