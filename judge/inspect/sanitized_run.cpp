#include "judge/inspect/sanitized_run.hpp"

namespace kata {

SanitizedRun runSanitized(const Judge& judge, const Build& sanitized, const TestCase& test,
                          const Limits& limits) {
  const Limits wider{limits.cpuSeconds * 3 + 2, limits.memoryBytes * 4, limits.outputBytes * 2};
  const TestRun run = judge.run(sanitized, test, {.limits = wider, .assesses = Assess::Ending});
  const std::string report = readTail(run.errorStream, kMiB / 8);
  const bool finished = !run.cause;
  return {sanitized.language->faultsIn(judge.recipe(Flavour::Sanitized), sanitized, report, finished),
          finished};
}

}  // namespace kata
