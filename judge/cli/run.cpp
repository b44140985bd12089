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
    if ((size += got) > 256 * kMiB) throw UsageError("the input is larger than 256 MiB");
    writeAll(copy, {buffer.data(), static_cast<std::size_t>(got)}, path);
  }
}

// That of a test with the same input, or else the reference solution's.
void findAnswer(const Request& request, const Judge& judge, const LooseTest& test) {
  if (!request.has("against") && copyKnownAnswer(judge.problem, test)) return;
  const TestMaker maker = request.testMaker(judge, 1);
  if (!maker.canAnswer())
    throw UsageError("no test has this input, and " + judge.problem.id +
                     " has no reference solution; name one with --against FILE");
  if (const auto fault = maker.invalidity(test))
    warn("warning: " + worded(*fault) +
         ": it breaks the statement's constraints, so the check may mean nothing");
  const auto [answer, failure] = maker.answer(test);
  if (failure) throw JudgeError(worded(*failure));
  writeFile(test.answer, answer);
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
    return exitCodeOf(failure.verdict);
  };
  if (built.failure) return fail(assess({.buildFailure = built.failure}));

  const LooseTest test(problem, "the input", "");
  copyStandardInput(test.input);
  if (const auto fault = built.binding.form < 0 ? std::nullopt : typeFault(problem, test, "the input"))
    throw UsageError(worded(*fault) +
                     (problem.tests.empty()
                          ? ""
                          : "\nAn input looks like this:\n" +
                                indent(shortened(readFile(problem.tests[0].input, 400), 300))));
  if (request.has("check")) findAnswer(request, judge, test);
  Run run = runProgram(built, jobFor(built, test, limitsFor(built, test, rules)),
                       judge.caller.inputFor(built, test));
  const Answer answer = judge.caller.answerOf(built, test, run.outcome);
  const std::uint64_t shown = run.verdict == Verdict::OLE ? 2000 : UINT64_MAX;
  // A function's prints are no part of its answer, so they go with its stderr.
  const std::string errors =
      forStream(STDERR_FILENO, answer.prints.substr(0, shown) +
                                   readPart(run.outcome.errors, 0, std::min(shown, run.errors.bytes)));
  std::fwrite(errors.data(), 1, errors.size(), stderr);
  if (answer.output) print(forStream(STDOUT_FILENO, readPart(answer.output, 0, shown)));
  warn(usageLine(run.outcome));
  if (!run.outcome.unopenedFiles.empty())
    warn(worded(Finding(fact::UnopenedFiles{.files = run.outcome.unopenedFiles}).with(built.fileAdvice)));
  if (!run.cause) {
    static_cast<Assessment&>(run) = request.has("check") ? judge.assessRun(built, test, rules, run, answer)
                                                         : assess({.complaint = answer.complaint});
  }
  if (!run.cause && request.has("check"))
    warn(rightOutputText(judge.checker.picture(test, answer.output, true)));
  if (!run.cause) return 0;

  const int code = fail(run);
  if (request.explains(true)) {
    for (const Finding& finding : sanitizerEvidence(judge, built, test, run, rules)) warn(worded(finding));
  }
  return code;
}

}  // namespace kata
