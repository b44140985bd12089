#include "judge/inspect/search_inputs.hpp"

#include <numeric>
#include <set>

#include "judge/check/examples.hpp"
#include "judge/check/result_key.hpp"
#include "judge/model/facts/mutation.hpp"
#include "judge/problem/programs.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/in_order.hpp"

namespace kata {
namespace {

using Sizes = std::vector<std::uint64_t>;

// An input of a higher level takes far longer, and most wrong edits show on small inputs too.
constexpr std::size_t kShareOfFurtherLevel = 25;
constexpr std::size_t kLargestUnlistedSize = 12;

// So many of them, ascending and evenly spread, up to the last.
Sizes spreadOver(const Sizes& choices, std::size_t count) {
  Sizes sizes;
  for (std::size_t i = 1; i <= count; ++i) sizes.push_back(choices[(i * choices.size() - 1) / count]);
  return sizes;
}

Sizes everySizeFrom(std::uint64_t first, std::uint64_t last) {
  Sizes sizes(last - first + 1);
  std::iota(sizes.begin(), sizes.end(), first);
  return sizes;
}

// A list for level 1, and one for each further level.
std::vector<Sizes> sizesToTry(const Problem& problem, int lastLevel, const SearchPlan& plan) {
  if (!plan.sizes.empty()) return {spreadOver(plan.sizes, plan.count)};
  Sizes first = sizesUpTo(problem, 1);
  if (first.empty()) first = {1, kLargestUnlistedSize};
  std::uint64_t largest = first.back();
  if (largest - first.front() < plan.count) first = everySizeFrom(first.front(), largest);
  std::vector<Sizes> levels{spreadOver(first, plan.count)};
  for (int level = 2; level <= lastLevel; ++level) {
    Sizes higher = sizesUpTo(problem, level);
    std::erase_if(higher, [&](std::uint64_t size) { return size <= largest; });
    if (higher.empty()) continue;
    levels.push_back(spreadOver(higher, (plan.count + kShareOfFurtherLevel - 1) / kShareOfFurtherLevel));
    largest = higher.back();
  }
  return levels;
}

std::string keyOfText(const std::string& input) {
  return cacheKey({std::string(trim(cleanInput(input)))}, {});
}

using Tests = std::vector<std::shared_ptr<const LooseTest>>;

class InputMaker {
 public:
  InputMaker(const Judge& judge, const Rules& rules, const SearchPlan& plan, std::size_t workers,
             SearchInputs& found)
      : judge_(judge), rules_(rules), plan_(plan), workers_(workers), found_(found) {}

  // A maintainer runs the search again and again, so its inputs are kept in the cache.
  Tests testsOf(const Sizes& sizes) {
    const Cache& cache = judge_.builder.cache;
    const std::string key = keyOf(sizes);
    if (const Part known = cache.find(key)) return loaded(readFile(known->folder / kFileOfTests));
    const std::size_t skippedBefore = found_.skipped;
    Tests tests = made(sizes);
    if (found_.skipped > skippedBefore) return tests;
    std::string text;
    for (const auto& test : tests)
      text += withLength(readFile(test->input)) + withLength(readFile(test->answer));
    Scratch workspace;
    writeFile(workspace.path() / kFileOfTests, text);
    cache.store(key, std::move(workspace), {kFileOfTests});
    return tests;
  }

 private:
  // Each input and each answer is its length, a line end, and its bytes.
  static constexpr const char* kFileOfTests = "tests";
  static std::string withLength(const std::string& text) { return std::to_string(text.size()) + "\n" + text; }

  Tests loaded(std::string_view text) const {
    const auto next = [&] {
      const std::size_t start = text.find('\n') + 1;
      const std::string_view piece = text.substr(start, parseCount(text.substr(0, start - 1)).value());
      text.remove_prefix(start + piece.size());
      return piece;
    };
    Tests tests;
    while (!text.empty()) {
      tests.push_back(std::make_shared<const LooseTest>(judge_.problem, "a generated input", next()));
      writeFile(tests.back()->answer, next());
    }
    return tests;
  }

  std::string keyOf(const Sizes& sizes) const {
    ResultInputs inputs{.kind = "inputs of a search",
                        .helpers = {*plan_.generator, found_.maker->answerer().source},
                        .usesTests = false,
                        .extras = {std::to_string(plan_.seed)}};
    for (const std::uint64_t size : sizes) inputs.extras.push_back(std::to_string(size));
    for (const fs::path& validator : judge_.problem.validators) {
      if (!obstacleTo(validator)) inputs.helpers.push_back(loadOwnProgram(judge_.problem, validator));
    }
    return resultKey(judge_.problem, judge_.builder, inputs);
  }

  void skip(const Finding& cause) {
    if (found_.skipped++ == 0) found_.firstSkipped = cause;
  }

  Tests made(const Sizes& sizes) {
    const TestMaker& maker = *found_.maker;
    std::set<std::string> seen;
    Words inputs;
    const auto generate = [&](std::size_t i) {
      return maker.input(std::to_string(sizes[i]), seedOfInput(plan_.seed, i));
    };
    forEachInOrder(sizes.size(), workers_, generate, [&](Made input) {
      if (input.failure) return skip(*input.failure);
      if (seen.insert(keyOfText(input.text)).second) inputs.push_back(std::move(input.text));
    });
    Tests tests;
    const auto answer = [&](std::size_t i) { return answered(judge_, maker, rules_, inputs[i], true); };
    forEachInOrder(inputs.size(), workers_, answer, [&](AnsweredInput input) {
      if (input.skipped) return skip(*input.skipped);
      tests.push_back(std::move(input.test));
    });
    return tests;
  }

  const Judge& judge_;
  const Rules& rules_;
  const SearchPlan& plan_;
  const std::size_t workers_;
  SearchInputs& found_;
};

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
  InputMaker inputs(judge, rules, plan, workers, found);
  for (const Sizes& sizes : sizesToTry(problem, rules.level, plan)) {
    for (auto& test : inputs.testsOf(sizes)) {
      if (seen.insert(keyOfText(readFile(test->input))).second) found.tests.push_back(std::move(test));
    }
  }
  if (found.tests.empty() && found.skipped == 0) found.obstacle = fact::OnlyTestsGenerated{};
  if (found.tests.empty() && found.skipped > 0)
    found.obstacle = Finding(fact::NoInputUsable{}).with(*found.firstSkipped);
  return found;
}

}  // namespace kata
