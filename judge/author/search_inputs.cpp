#include "judge/author/search_inputs.hpp"

#include <numeric>
#include <set>

#include "judge/model/facts/mutation.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/in_order.hpp"

namespace kata {
namespace {

using Sizes = std::vector<std::uint64_t>;

// An input of a higher level takes far longer, and most wrong edits show on small inputs too.
constexpr std::size_t kShareOfFurtherLevel = 25;
constexpr std::size_t kLargestUnlistedSize = 12;

// Both ends are among them.
void addEvenly(const Sizes& choices, std::size_t count, Sizes& sizes) {
  for (std::size_t i = 0; i < count && !choices.empty(); ++i) {
    const std::size_t place =
        count < choices.size() ? (i + 1) * choices.size() / count - 1 : i * choices.size() / count;
    sizes.push_back(choices[place]);
  }
}

Sizes sizesToTry(const Problem& problem, int lastLevel, const SearchPlan& plan) {
  Sizes lower = plan.sizes.empty() ? sizesUpTo(problem, 1) : plan.sizes;
  if (lower.empty()) {
    lower.resize(kLargestUnlistedSize);
    std::iota(lower.begin(), lower.end(), 1);
  }
  Sizes sizes;
  addEvenly(lower, plan.count, sizes);
  for (int level = 2; level <= lastLevel && plan.sizes.empty(); ++level) {
    Sizes higher = sizesUpTo(problem, level);
    std::erase_if(higher, [&](std::uint64_t size) { return size <= lower.back(); });
    addEvenly(higher, (plan.count + kShareOfFurtherLevel - 1) / kShareOfFurtherLevel, sizes);
    if (!higher.empty()) lower = higher;
  }
  return sizes;
}

std::string keyOfText(const std::string& input) {
  return cacheKey({std::string(trim(cleanInput(input)))}, {});
}

}  // namespace

SearchInputs searchInputs(const Judge& judge, const Rules& rules, const SearchPlan& plan,
                          std::size_t workers) {
  SearchInputs found;
  const Problem& problem = judge.problem;
  if (!plan.generator) return {.obstacle = fact::NoGenerator{.problem = problem.id}};
  if (plan.count == 0) return {.obstacle = fact::NoSearchAsked{}};
  const TestMaker& maker = found.maker.emplace(judge, plan.generator, plan.solution, plan.solutionOverrules);
  if (!maker.canAnswer()) return {.obstacle = fact::NoAnswerProgram{.problem = problem.id}};

  std::set<std::string> seen;
  for (const TestCase* test : rules.testsOf(problem)) seen.insert(keyOfText(readFile(test->input)));
  const Sizes sizes = sizesToTry(problem, rules.level, plan);
  Words inputs;
  const auto generate = [&](std::size_t i) {
    return maker.input(std::to_string(sizes[i]), seedOfInput(plan.seed, i));
  };
  const auto skip = [&](const Finding& cause) {
    if (found.skipped++ == 0) found.firstSkipped = cause;
  };
  forEachInOrder(sizes.size(), workers, generate, [&](Made input) {
    if (input.failure) return skip(*input.failure);
    if (seen.insert(keyOfText(input.text)).second) inputs.push_back(std::move(input.text));
  });
  const auto answer = [&](std::size_t i) { return answered(judge, maker, rules, inputs[i], true); };
  forEachInOrder(inputs.size(), workers, answer, [&](AnsweredInput input) {
    if (input.skipped) return skip(*input.skipped);
    found.tests.push_back(std::move(input.test));
  });
  if (found.tests.empty() && found.skipped == 0) found.obstacle = fact::OnlyTestsGenerated{};
  if (found.tests.empty() && found.skipped > 0)
    found.obstacle = Finding(fact::NoInputUsable{}).with(*found.firstSkipped);
  return found;
}

}  // namespace kata
