#include "judge/inspect/profile.hpp"

#include <fmt/core.h>

#include "judge/support/errors.hpp"

namespace kata {

Build rebuilt(const Judge& judge, const Build& judged, Flavour flavour) {
  Build again = build(judge.recipe(flavour), judged.source);
  for (const Alternative& way : std::exchange(again.alternatives, {})) {
    if (way.binding == judged.binding) again.choose(way);
  }
  return again;
}

Profile profileOn(const Judge& judge, const Build& counted, const TestCase& test, const Limits& budget) {
  if (counted.failure) throw JudgeError("it does not compile with counters");
  for (const auto& counters : counted.program.job.policy.writable) writeFile(counters, "");
  // The program looks at its budget only now and then, and needs room to save.
  Job job = jobFor(counted, test,
                   {budget.cpuSeconds + 3, budget.memoryBytes + 512 * kMiB, budget.outputBytes + 64 * kMiB});
  job.environment.push_back(
      fmt::format("KATA_BUDGET={} {} {}", budget.cpuSeconds, budget.memoryBytes, budget.outputBytes));
  const Run run = runProgram(counted, job, judge.caller.inputFor(counted, test));
  if (fs::is_empty(counted.program.folder() / kRecordName))
    throw JudgeError("the run ended without saving its counts");
  Profile profile = counted.language->profileOf(judge.recipe(Flavour::Counted), counted);
  if (run.cause && profile.stoppedBy.empty()) profile.stoppedBy = "crash";
  return profile;
}

}  // namespace kata
