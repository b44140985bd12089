#include "judge/inspect/counterexample.hpp"

#include <set>

#include "judge/check/validate.hpp"
#include "judge/inspect/shrink.hpp"

namespace kata {

AnsweredInput answered(const Judge& judge, const TestMaker& maker, const Rules& rules,
                       const std::string& input, bool validates) {
  const auto test = std::make_shared<const LooseTest>(judge.problem, "a generated input", input);
  if (auto fault = validates ? maker.invalidity(*test) : typeFault(judge.problem, *test, test->name))
    return {.skipped = std::move(fault)};
  const Limits usual = limitsFor(maker.answerer(), *test, rules);
  Made answer = maker.answer(*test, {3 * usual.cpuSeconds, 4 * usual.memoryBytes, kGenerous.outputBytes});
  if (answer.failure) return {.skipped = std::move(answer.failure)};
  writeFile(test->answer, answer.text);
  return {test};
}

// Nine digits, so that any generator can read it.
std::string seedOfInput(std::uint64_t seed, std::size_t number) {
  return std::to_string((seed * 1000003 + number) % 1000000000);
}

std::vector<std::uint64_t> sizesUpTo(const Problem& problem, int level) {
  std::set<std::uint64_t> listed;
  for (const PlannedTest& test : problem.plannedTests) {
    if (!test.input && test.level <= level) listed.insert(std::stoull(test.size));
  }
  if (listed.empty()) return {};
  std::set<std::uint64_t> sizes = listed;
  for (std::uint64_t size = *listed.begin(); size < *listed.rbegin(); size += 1 + size / 8)
    sizes.insert(size);
  return {sizes.begin(), sizes.end()};
}

bool shrink(const Problem& problem, Counterexample& found,
            const std::function<std::optional<Counterexample>(const std::string&)>& failureOn,
            const std::function<bool()>& mayGoOn) {
  const auto& parameters = problem.harness.forms.at(0).signature.parameters;
  Arguments arguments = readArguments(problem, *found.test);
  std::set<std::string> tried;
  const auto stillFails = [&](const Arguments& next) {
    std::string input;
    for (std::size_t i = 0; i < next.size(); ++i) input += asJson(next[i], parameters[i].type) + "\n";
    if (!tried.insert(cacheKey({input}, {})).second) return false;
    auto failure = failureOn(input);
    if (!failure || failure->result.verdict != found.result.verdict) return false;
    found = std::move(*failure);
    return true;
  };
  return shrink(arguments, parameters, stillFails, mayGoOn);
}

std::string saveTest(const TestCase& test, const fs::path& folder, const std::string& prefix) {
  for (int number = 1;; ++number) {
    std::string stem = folder / (prefix + "-" + std::to_string(number));
    if (fs::exists(stem + ".in") || fs::exists(stem + ".ans")) continue;
    writeFile(stem + ".ans", readFile(test.answer));
    writeFile(stem + ".in", readFile(test.input));
    return stem;
  }
}

}  // namespace kata
