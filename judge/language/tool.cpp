#include "judge/language/tool.hpp"

#include <csignal>

#include "judge/model/facts/build.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

std::optional<Finding> exceededLimit(const Outcome& outcome, const std::string& errors,
                                     const Limits& limits) {
  if (outcome.stop == Stop::Output) return fact::CompilerOutput{.limitBytes = limits.outputBytes};
  if (outcome.stop == Stop::Cpu || outcome.stop == Stop::Idle || outcome.signal == SIGXCPU ||
      outcome.cpuSeconds >= limits.cpuSeconds * 0.98) {
    return fact::CompilerTime{.limitSeconds = limits.cpuSeconds};
  }
  if (outcome.stop == Stop::Memory ||
      containsAny(errors, {"virtual memory exhausted", "out of memory", "std::bad_alloc'\n"})) {
    return fact::CompilerMemory{.limitBytes = limits.memoryBytes};
  }
  return std::nullopt;
}

}  // namespace

ToolResult runTool(Job job, const fs::path& workspace, const Limits& limits) {
  job.limits = limits;
  job.policy.listsFolders = job.policy.startsProcesses = true;
  job.policy.writable = {"/dev/null"};
  job.environment.push_back("TMPDIR=" + workspace.string());
  if (!workspace.empty()) job.policy.writable.push_back(job.directory = workspace);
  const Outcome outcome = runSandboxed(job);
  ToolResult result{outcome.succeeded(), readPart(outcome.output), readPart(outcome.errors, 0, kMiB / 4)};
  if (result.succeeded) return result;
  // A source file can make the compiler say anything, so the disk itself is asked too.
  if (containsAny(result.errors, {"No space left on device", "Disk quota exceeded"}) &&
      fs::space(job.directory).available < kToolFileBytes) {
    throw JudgeError("the disk that holds " + workspace.parent_path().string() + " is full");
  }
  result.exceeded = exceededLimit(outcome, result.errors, limits);
  return result;
}

}  // namespace kata
