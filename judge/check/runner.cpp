#include "judge/check/runner.hpp"

#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {

Submission ownProgram(const Recipe& recipe, const Submission& source, const std::string& start) {
  auto programs = programsIn(recipe, source);
  if (programs.size() == 1) return std::move(programs[0]);
  for (const auto& name :
       start.empty() ? Words{"__main__", "main", "validate", "validator"} : Words{fs::path(start).stem()}) {
    for (auto& program : programs) {
      if (fs::path(program.units[0]).stem() == name) return std::move(program);
    }
  }
  throw JudgeError(source.name + " holds " + counted(programs.size(), "program") + ", where one is needed");
}

Job jobFor(const Build& build, const TestCase& test, const Limits& limits) {
  Job job = build.program.job;
  job.arguments = std::move(job.arguments) + test.arguments;
  job.limits = limits;
  if (!test.files.empty()) job.policy.readable.push_back(job.directory = test.files);
  return job;
}

Descriptor inputOf(const TestCase& test) { return memoryFile(cleanInput(readFile(test.input))); }

Run runProgram(const Build& build, Job job, const Descriptor& input) {
  constexpr std::uint64_t kExcerpt = 1024;
  constexpr std::uint64_t kTail = 16384;
  Evidence evidence{job.limits, addressSpaceCap(job.limits), stackLimit(job.limits), build.failure,
                    build.program.imageBytes};
  if (Assessment early = assess(evidence); early.cause)
    return {std::move(early), {{}, memoryFile(), memoryFile()}};

  job.input = &input;
  Outcome outcome = runSandboxed(job);
  evidence.run = outcome;
  CrashReport last;
  if (!outcome.succeeded()) {
    const std::string tail = readTail(outcome.errors, kTail);
    if (!outcome.started && outcome.exitCode == 127 && contains(tail, "error while loading shared libraries"))
      throw JudgeError("the program could not be loaded in the sandbox: " + std::string(trim(tail)));
    last = build.language->crashReport(build.source, tail);
    evidence.crashReport = last.finding;
  }
  Assessment assessment = assess(evidence);
  const bool told = assessment.cause && last.finding && assessment.cause->kind == last.finding->kind;
  const std::uint64_t bytes = outcome.errorBytes - (told ? last.bytes : 0);
  Excerpt errors{bytes == 0 ? "" : readPart(outcome.errors, 0, std::min(bytes, kExcerpt)), bytes};
  const SourceFile& start = build.source.start();  // An assertion names it as the compiler knew it.
  errors.text = replaceAll(std::move(errors.text), "./" + start.name, start.shownName);
  return {std::move(assessment), std::move(outcome), std::move(errors)};
}

}  // namespace kata
