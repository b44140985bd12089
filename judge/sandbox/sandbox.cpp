#include "judge/sandbox/sandbox.hpp"

#include <sys/prctl.h>
#include <unistd.h>

#include "judge/sandbox/landlock.hpp"
#include "judge/sandbox/supervisor.hpp"
#include "judge/support/errors.hpp"

namespace kata {

SandboxedProcess::SandboxedProcess(const Job& job) : starter_(std::this_thread::get_id()) {
  throwIfInterrupted();
  static const bool hasProc = access("/proc/self/status", R_OK) == 0;
  if (!hasProc) throw JudgeError("the sandbox measures memory through /proc, which is not mounted");
  if (job.policy.startsProcesses) prctl(PR_SET_CHILD_SUBREAPER, 1);
  supervisor_ = std::make_unique<Supervisor>(job);
}

SandboxedProcess::~SandboxedProcess() = default;

Outcome SandboxedProcess::wait() {
  if (std::this_thread::get_id() != starter_)
    throw JudgeError("only the thread that started a sandboxed process can wait for it");
  if (!supervisor_) throw JudgeError("a sandboxed process can be waited for only once");
  const std::unique_ptr<Supervisor> supervisor = std::move(supervisor_);
  return supervisor->watch();
}

Outcome runSandboxed(const Job& job) { return SandboxedProcess(job).wait(); }

std::uint64_t addressSpaceCap(const Limits& limits) {
  return withinHardLimit(RLIMIT_AS, limits.memoryBytes + 3072 * kMiB);
}

std::uint64_t stackLimit(const Limits& limits) { return withinHardLimit(RLIMIT_STACK, limits.memoryBytes); }

std::vector<std::string> sandboxLayers() {
  std::vector<std::string> layers{"rlimits", "seccomp"};
  if (landlockAbi() > 0) layers.emplace_back("landlock");
  return layers;
}

}  // namespace kata
