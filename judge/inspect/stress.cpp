#include "judge/inspect/stress.hpp"

#include <fmt/core.h>

#include <chrono>
#include <set>

#include "judge/check/validate.hpp"
#include "judge/inspect/shrink.hpp"
#include "judge/support/in_order.hpp"

namespace kata {
namespace {

class Timer {
 public:
  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

// Rounds, each of which climbs from the least size to the greatest with six seeds for each.
std::uint64_t sizeOfCase(const StressPlan& plan, std::size_t number) {
  const std::size_t step = number / 6;
  return plan.sizes.empty() ? step + 1 : plan.sizes[step % plan.sizes.size()];
}

struct Tried {
  std::string key{};  // Of the input. Empty if time was up.
  std::optional<Finding> skipped{};
  std::optional<Counterexample> failure{};
};

struct Trial {
  const Judge& judge;
  const TestMaker& maker;
  const Build& build;
  const Rules& rules;

  // The validator is a program too, so it is asked only where something has gone wrong; or first, while
  // shrinking.
  Tried on(const std::string& input, bool validateFirst) const {
    const auto test = std::make_shared<const LooseTest>(judge.problem, "a generated input", input);
    if (auto fault = validateFirst ? maker.invalidity(*test) : typeFault(judge.problem, *test, test->name))
      return {"", std::move(fault)};
    Limits limits = limitsFor(maker.answerer(), *test, rules);
    limits = {3 * limits.cpuSeconds, 4 * limits.memoryBytes, kGenerous.outputBytes};
    Made answer = maker.answer(*test, limits);
    if (answer.failure) return {"", std::move(answer.failure)};
    writeFile(test->answer, answer.text);
    TestResult result = judge.runTest(build, *test, rules);
    if (!result.cause) return {};
    if (auto fault = validateFirst ? std::nullopt : maker.invalidity(*test)) return {"", std::move(fault)};
    return {"", {}, Counterexample{test, std::move(result)}};
  }
};

void shrinkFailure(const Trial& trial, double seconds, Stress& found) {
  const auto& parameters = trial.judge.problem.harness.forms[0].signature.parameters;
  Arguments arguments = readArguments(trial.judge.problem, *found.failure->test);
  const Verdict verdict = found.failure->result.verdict;
  std::set<std::string> tried;
  const auto stillFails = [&](const Arguments& next) {
    std::string input;
    for (std::size_t i = 0; i < next.size(); ++i) input += asJson(next[i], parameters[i].type) + "\n";
    if (!tried.insert(cacheKey({input}, {})).second) return false;
    showStatus(fmt::format("Shrinking: {} bytes, {} tried", fs::file_size(found.failure->test->input),
                           tried.size()));
    auto failure = trial.on(input, true).failure;
    if (!failure || failure->result.verdict != verdict) return false;
    found.failure = std::move(failure);
    return true;
  };
  const Timer timer;
  const bool finished = shrink(arguments, parameters, stillFails, [&] { return timer.seconds() < seconds; });
  found.shrinking = finished ? Shrinking::Finished : Shrinking::Unfinished;
}

}  // namespace

std::vector<std::uint64_t> sizesUpTo(const Problem& problem, int level) {
  std::set<std::uint64_t> listed;
  for (const PlannedTest& test : problem.plannedTests) {
    if (test.name.starts_with("sample/") || std::atoi(test.name.c_str() + 6) <= level)
      listed.insert(std::stoull(test.size));
  }
  if (listed.empty()) return {};
  std::set<std::uint64_t> sizes = listed;
  for (std::uint64_t size = *listed.begin(); size < *listed.rbegin(); size += 1 + size / 8)
    sizes.insert(size);
  return {sizes.begin(), sizes.end()};
}

std::string saveTest(const TestCase& test, const fs::path& folder) {
  for (int number = 1;; ++number) {
    std::string stem = folder / ("stress-" + std::to_string(number));
    if (fs::exists(stem + ".in") || fs::exists(stem + ".ans")) continue;
    writeFile(stem + ".ans", readFile(test.answer));
    writeFile(stem + ".in", readFile(test.input));
    return stem;
  }
}

Verdict Stress::verdict() const {
  if (failure) return failure->result.verdict;
  return cases == 0 ? Verdict::JE : Verdict::AC;
}

Stress stress(const Judge& judge, const TestMaker& maker, const Build& build, const Rules& rules,
              const StressPlan& plan) {
  const Trial trial{judge, maker, build, rules};
  const Timer timer;
  Stress found;
  std::set<std::string> seen;
  std::size_t number = 0;
  std::size_t repeats = 0;
  std::atomic<bool> isOver = false;
  const auto make = [&](std::size_t i) -> Tried {
    if (isOver || (i > 0 && timer.seconds() > plan.seconds)) return {};
    // Nine digits, so that any generator can read it.
    const Made input = maker.input(std::to_string(sizeOfCase(plan, i)),
                                   std::to_string((plan.seed * 1000003 + i) % 1000000000));
    if (input.failure) return {"none", {}, Counterexample{nullptr, {{Verdict::JE, input.failure}}}};
    Tried tried = trial.on(input.text, false);
    tried.key = cacheKey({input.text}, {});
    return tried;
  };
  const auto take = [&](Tried tried) {
    const std::uint64_t size = sizeOfCase(plan, number++);
    if (tried.key.empty()) return false;
    repeats = seen.insert(tried.key).second ? 0 : repeats + 1;
    if (repeats == 0 && tried.skipped && found.skipped++ == 0) found.firstSkipped = tried.skipped;
    if (repeats == 0 && !tried.skipped) ++found.cases;
    if (!tried.skipped) found.largestSize = std::max(found.largestSize, size);
    showStatus(fmt::format("{} {} cases, size {}", progressBar(std::min(1.0, timer.seconds() / plan.seconds)),
                           found.cases, size));
    found.failure = std::move(tried.failure);
    found.ranDry = repeats > 6 * std::max<std::size_t>(plan.sizes.size(), 10);
    isOver = found.failure || found.ranDry;
    return !isOver;
  };
  whileInOrder(SIZE_MAX, plan.workers, make, take);
  if (!found.failure || found.failure->result.verdict == Verdict::JE) return found;
  found.bytesAtFirst = fs::file_size(found.failure->test->input);
  if (!judge.problem.harness.forms.empty()) shrinkFailure(trial, std::max(plan.seconds, 10.0), found);
  return found;
}

}  // namespace kata
