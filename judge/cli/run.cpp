#include <fcntl.h>
#include <unistd.h>

#include <array>

#include "judge/check/validate.hpp"
#include "judge/cli/request.hpp"
#include "judge/inspect/explain.hpp"
#include "judge/model/facts/run.hpp"
#include "judge/output/inspect_pages.hpp"
#include "judge/output/pages.hpp"
#include "judge/output/wording.hpp"
#include "judge/support/console.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

// Read in full before the run, so that typing is not charged as idle time.
void copyStandardInput(const fs::path& path) {
  if (isatty(STDIN_FILENO) != 0) warn("type the input, then Enter and Ctrl-D");
  const Descriptor copy(open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
  std::array<char, 65536> buffer{};
  std::uint64_t size = 0;
  while (const auto got = read(STDIN_FILENO, buffer.data(), buffer.size())) {
    throwIfInterrupted();
    if (got < 0) failWithErrno("cannot read the input");
    size += got;
    if (size > 256 * kMiB) throw UsageError("the input is larger than 256 MiB");
    writeAll(copy, {buffer.data(), static_cast<std::size_t>(got)}, path);
  }
}

void prepareCheck(const Request& request, const Judge& judge, const LooseTest& test) {
  const AnswerSearch search = findAnswer(judge, test, request.against());
  if (search.invalidInput) {
    warn("warning: " + worded(*search.invalidInput) +
         ": it breaks the statement's constraints, so the check may mean nothing");
  }
  if (search.failure) throw JudgeError(worded(*search.failure));
}

void printStreams(const TestRun& run) {
  const std::uint64_t shown = run.verdict == Verdict::OLE ? 2000 : UINT64_MAX;
  // A function's prints are no part of its answer, so they go with its stderr.
  const std::string written = readPart(run.errorStream, 0, std::min(shown, run.errors.bytes));
  const std::string errors = forStream(STDERR_FILENO, run.allPrints.substr(0, shown) + written);
  std::fwrite(errors.data(), 1, errors.size(), stderr);
  if (run.answer) print(forStream(STDOUT_FILENO, readPart(run.answer, 0, shown)));
}

void requireDeclaredTypes(const Problem& problem, const TestCase& test) {
  const auto fault = typeFault(problem, test, "the input");
  if (!fault) return;
  if (problem.tests.empty()) throw UsageError(worded(*fault));
  const std::string example = shortened(readFile(problem.tests[0].input, 400), 300);
  throw UsageError(worded(*fault), "An input looks like this:\n" + indent(example));
}

}  // namespace

int runCommand(const Request& request) {
  const Problem problem = request.problem();
  Builder builder;
  const Judge judge(problem, builder);
  const Submission program = request.onlyProgram(judge);
  const Rules rules = request.rules(judge);
  const Build built = judge.prepare(program, rules);
  const auto fail = [&](const Assessment& failure) {
    warn(failureText(failure, built.suspicions));
    if (failure.verdict == Verdict::JE) return exitCodeOf(failure.verdict);
    for (const Finding& advice : formEvidence(judge, built)) warn(worded(advice));
    return exitCodeOf(failure.verdict);
  };
  if (built.failure) return fail(assess({.buildFailure = built.failure}));

  const LooseTest test(problem, "the input", "");
  copyStandardInput(test.input);
  if (built.binding.form >= 0) requireDeclaredTypes(problem, test);
  const bool checks = request.has("check");
  if (checks) prepareCheck(request, judge, test);
  const TestRun run = judge.run(
      built, test,
      {.limits = limitsFor(built, test, rules), .assesses = checks ? Assess::Answer : Assess::Result});
  printStreams(run);
  warn(usageLine(run.ending));
  if (!run.unopenedFiles.empty())
    warn(worded(Finding(fact::UnopenedFiles{.files = run.unopenedFiles}).with(built.fileAdvice)));
  if (!run.cause && checks) warn(rightOutputText(judge.checker.picture(test, run.answer, true)));
  if (!run.cause) return 0;

  const int code = fail(run);
  if (request.explains(true)) {
    for (const Finding& finding : sanitizerEvidence(judge, built, test, run, rules)) warn(worded(finding));
  }
  return code;
}

}  // namespace kata
