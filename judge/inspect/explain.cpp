#include "judge/inspect/explain.hpp"

#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

bool mayBeUndefined(const Assessment& failure) {
  const Kind kind = failure.cause->kind;
  return failure.verdict == Verdict::WA || (failure.verdict == Verdict::RE && kind != Kind::ForbiddenCall) ||
         kind == Kind::OverMemoryByStack;
}

}  // namespace

Findings explainFailure(const Judge& judge, const Build& failed, const TestCase& test,
                        const Assessment& failure, const Rules& rules) try {
  if (!failure.cause || !failed.language->hasSanitizers || !mayBeUndefined(failure)) return {};
  const Recipe recipe = judge.recipe(Flavour::Sanitized);
  const Build sanitized = build(recipe, failed.source);
  if (sanitized.failure) return {};
  const Limits limits = limitsFor(failed, test, rules);
  const Descriptor input = inputOf(test);
  Job job =
      jobFor(sanitized, test, {limits.cpuSeconds * 3 + 2, limits.memoryBytes * 4, limits.outputBytes * 2});
  job.input = &input;
  const Outcome outcome = runSandboxed(job);
  if (outcome.succeeded()) return {};
  auto fault = sanitized.language->faultIn(recipe, sanitized, readTail(outcome.errors, kMiB / 8));
  // Instrumented frames are larger, so an overflow here says nothing about a run that had none.
  if (!fault || (failure.verdict == Verdict::WA && fault->kind == Kind::OverflowsHere)) return {};
  return {Finding(Kind::SecondRun).with(std::move(*fault))};
} catch (const std::runtime_error& error) {
  return {Finding(Kind::NoSecondRun, {shortened(error.what(), 200)})};
}

void explainFailure(const Judge& judge, Judged& judged, const Rules& rules) {
  if (const TestResult* test = judged.result.decidingTest())
    judged.result.evidence = explainFailure(judge, *judged.build, *test->test, *test, rules);
}

}  // namespace kata
