#include "judge/author/holes.hpp"

namespace kata {
namespace {

// An edit that is slow on this many inputs is searched no further.
constexpr int kMostSlowRuns = 3;
// Endless recursion needs about this long to fill its stack.
constexpr double kSecondsToCrash = 1;
constexpr std::size_t kMostShrinkingSteps = 150;

// Undefined behaviour can pass or fail by chance. A proof must hold every time.
int repeatsFor(const Build& build) { return build.language->hasSanitizers ? 3 : 1; }

}  // namespace

HoleSearch::HoleSearch(const Judge& judge, const Rules& rules, const EditEngine& engine,
                       const Build& original, const TestMaker& maker, Inputs inputs)
    : judge_(judge),
      rules_(rules),
      engine_(engine),
      original_(original),
      maker_(maker),
      inputs_(std::move(inputs)) {
  original_.program.forkEachRun();
}

SearchResult HoleSearch::search(const EditedCopy& copy, double leastSeconds,
                                const std::function<bool()>& passesOtherTests) const {
  int slowRuns = 0;
  for (std::size_t i = 0; i < inputs_.size() && slowRuns < kMostSlowRuns; ++i) {
    Fate fate = engine_.run(copy, *inputs_[i], leastSeconds).fate;
    if (fate == Fate::Stopped && slowRuns == 0) fate = engine_.run(copy, *inputs_[i], kSecondsToCrash).fate;
    if (fate == Fate::Fails) return passesOtherTests() ? prove(copy.edit, i) : SearchResult{.isCaught = true};
    if (fate == Fate::Stopped || fate == Fate::Exceeds) ++slowRuns;
  }
  return {.isSlow = slowRuns > 0};
}

SearchResult HoleSearch::prove(const Edit& edit, std::size_t firstInput) const {
  EditedCopy alone{edit, engine_.buildAlone(edit)};
  if (alone.build->failure) return {.isCaught = true};
  alone.build->program.forkEachRun();
  const int repeats = repeatsFor(*alone.build);
  const auto always = [&](const TestCase& test, Fate wanted, double leastSeconds) {
    for (int time = 0; time < repeats; ++time) {
      if (engine_.run(alone, test, leastSeconds).fate != wanted) return false;
    }
    return true;
  };
  for (const TestCase* test : rules_.testsOf(judge_.problem)) {
    if (!always(*test, Fate::Passes, kMostSeconds)) return {.isCaught = true};
  }
  int slowRuns = 0;
  for (std::size_t i = firstInput; i < inputs_.size() && slowRuns < kMostSlowRuns; ++i) {
    CopyRun run = engine_.run(alone, *inputs_[i], kSecondsToCrash);
    if (run.fate == Fate::Stopped || run.fate == Fate::Exceeds) ++slowRuns;
    if (run.fate != Fate::Fails || !always(*inputs_[i], Fate::Fails, kSecondsToCrash)) continue;
    return {Hole{alone.build->source, shrunk(*alone.build, {inputs_[i], std::move(run.result)}, false)}};
  }
  return {.isSlow = slowRuns > 0};
}

// Without a validator, a smaller input might break the statement, and would then prove nothing.
bool HoleSearch::canShrink() const { return !judge_.problem.harness.forms.empty() && maker_.canValidate(); }

Counterexample HoleSearch::shrunk(Build wrong, Counterexample found, bool isOriginal) const {
  if (!canShrink()) return found;
  wrong.program.forkEachRun();
  const int repeats = repeatsFor(wrong);
  RunPlan plan{.limits = limitsFor(wrong, *found.test, rules_), .drawsWrongOutput = false};
  plan.limits.cpuSeconds = std::min(plan.limits.cpuSeconds, 0.2 + 3 * found.result.cpuMs / 1000);
  std::size_t steps = 0;
  const auto failureOn = [&](const std::string& input) -> std::optional<Counterexample> {
    ++steps;
    const auto test = answered(judge_, maker_, rules_, input, true).test;
    if (!test) return std::nullopt;
    TestResult result;
    for (int time = 0; time < repeats; ++time) {
      result = judge_.run(wrong, *test, plan);
      if (fateOf(result) != Fate::Fails) return std::nullopt;
    }
    if (!isOriginal && judge_.runTest(original_, *test, rules_).cause) return std::nullopt;
    return Counterexample{test, std::move(result)};
  };
  shrink(judge_.problem, found, failureOn, [&] { return steps < kMostShrinkingSteps; });
  return found;
}

}  // namespace kata
