#include "judge/cli/request.hpp"

#include <fmt/core.h>
#include <sched.h>

#include "judge/output/terminal.hpp"
#include "judge/sandbox/landlock.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace kata {

Problem Request::problem() const { return loadProblem(operands.at(0), problemRoots(root)); }

Invocation Request::invocation() const {
  return {program, operands.empty() ? "" : operands[0],
          join({root.empty() ? "" : "--root " + shellWord(root),
                timeLimit ? fmt::format("--time-limit {}", *timeLimit) : "",
                memoryLimit ? fmt::format("--memory-limit {}", *memoryLimit) : ""},
               " ")};
}

JudgeOptions Request::judgeOptions(const Kit& kit) const {
  if (landlockAbi() == 0) {
    const std::string gap = "this kernel has no Landlock, so a submission can read your files";
    if (requireSandbox) throw JudgeError(gap + "; refusing under --require-sandbox");
    warn("warning: " + gap);
  }
  const Problem& subject = kit.problem;
  JudgeOptions options{timeLimit ? subject.limits : limitsOf(kit), level.value_or(1), allTests,
                       explain.value_or(true), invocation()};
  if (options.level > std::max(1, subject.topLevel())) {
    throw UsageError(fmt::format("{} has no level {}: its highest is {}", subject.id, options.level,
                                 std::max(1, subject.topLevel())));
  }
  if (subject.tests[0].level > options.level) {
    throw UsageError(
        fmt::format("{} has no tests below level {}; give --level", subject.id, subject.tests[0].level));
  }
  if (timeLimit) options.limits.cpuSeconds = *timeLimit;
  if (memoryLimit) options.limits.memoryBytes = static_cast<std::uint64_t>(*memoryLimit * kMiB);
  if (const auto stack = stackLimit(options.limits); stack < options.limits.memoryBytes) {
    warn(
        fmt::format("warning: your hard limit (ulimit -Hs) holds the stack to {} MiB, below the memory limit",
                    stack / kMiB));
  }
  if (!kit.cache.usable())
    warn("warning: cannot keep programs in " + kit.cache.folder().string() +
         ", so every run compiles afresh");
  return options;
}

std::size_t Request::workers() const {
  cpu_set_t allowed;
  const int cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
  return static_cast<std::size_t>(jobs.value_or(cores));
}

}  // namespace kata
