#include <fmt/core.h>
#include <unistd.h>

#include <array>

#include "judge/check/explain.hpp"
#include "judge/check/runner.hpp"
#include "judge/cli/request.hpp"
#include "judge/output/terminal.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

// Read in full before the run, so that typing is not charged as idle time.
std::string readStandardInput() {
  if (isatty(STDIN_FILENO) != 0) warn("type the input, then Enter and Ctrl-D");
  std::string input;
  std::array<char, 65536> buffer{};
  while (const auto got = read(STDIN_FILENO, buffer.data(), buffer.size())) {
    throwIfInterrupted();
    if (got < 0) failWithErrno("cannot read the input");
    input.append(buffer.data(), static_cast<std::size_t>(got));
    if (input.size() > 256 * kMiB) throw UsageError("the input is larger than 256 MiB");
  }
  return input;
}

// A terminal is shown text only. A pipe or a file gets the program's exact bytes.
std::string forStream(int stream, const std::string& bytes) {
  return isatty(stream) != 0 ? printable(replaceAll(bytes, "\r\n", "\n")) : bytes;
}

}  // namespace

int runCommand(const Request& request) {
  const Problem problem = request.problem();
  const Source source = loadSource(request.operands[1]);
  const Kit kit(problem, Toolchain());
  const JudgeOptions options = request.judgeOptions(kit);
  const Build build = buildSubmission(kit, source);
  const auto fail = [&](const Finding& finding) {
    warn(join({fmt::format("{} ({})\n{}", nameOf(finding.verdict), codeOf(finding.verdict), finding.message),
               build.warnings},
              "\n\n"));
    return exitCodeOf(finding.verdict);
  };
  if (build.failure.verdict != Verdict::AC) return fail(build.failure);

  const Scratch scratch;
  const TestCase test{"stdin", 1, scratch.path() / "input", {}};
  writeFile(test.input, readStandardInput());
  const Descriptor input = inputOf(test);
  Job job = jobFor(build.program(), test, options.limits);
  job.input = &input;
  const auto [finding, outcome] = runProgram(build, job);
  const std::uint64_t shown = finding.verdict == Verdict::OLE ? 2000 : UINT64_MAX;
  const std::string errors = forStream(STDERR_FILENO, readPart(outcome.errors, 0, shown));
  std::fwrite(errors.data(), 1, errors.size(), stderr);
  print(forStream(STDOUT_FILENO, readPart(outcome.output, 0, shown)));
  if (finding.verdict == Verdict::AC) return 0;

  const int code = fail(finding);
  if (options.explain && finding.verdict == Verdict::RE) {
    const std::string explanation = explainFailure(kit, source, test, options.limits, finding.verdict);
    if (!explanation.empty()) warn(explanation);
  }
  return code;
}

}  // namespace kata
