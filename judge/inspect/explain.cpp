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
  const Descriptor input = judge.caller.inputFor(sanitized, test);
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
    for (Finding& finding : explainFailure(judge, *judged.build, *test->test, *test, rules))
      judged.result.evidence.push_back(std::move(finding));
}

void examineLayout(const Judge& judge, Judged& judged, Rules rules) {
  const TestResult* failed = judged.result.decidingTest();
  if (!judge.problem.canBeLenient || rules.lenient || failed == nullptr || failed->verdict != Verdict::WA ||
      !printsItsAnswer(*judged.build, judge.problem)) {
    return;
  }
  rules.lenient = true;
  rules.allTests = false;
  const Result again = judge.judge(judged.build->source, rules).result;
  const TestResult* later = again.decidingTest();
  if (!again.cause) judged.result.evidence.emplace_back(Kind::OnlyLayout);
  if (later != nullptr && later->test != failed->test)
    judged.result.evidence.push_back(
        Finding(Kind::NotOnlyLayout).with(Finding(Kind::InTest, {later->test->name}).with(*again.cause)));
}

}  // namespace kata
