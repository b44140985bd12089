// The generated inputs on which `kata mutate` and `kata why` try the edits that pass the tests.
#pragma once

#include "judge/inspect/counterexample.hpp"

namespace kata {

struct SearchPlan {
  std::size_t count = 300;  // Of level 1's sizes. Each further level adds a few of its own.
  std::uint64_t seed = 1;
  std::vector<std::uint64_t> sizes{};  // In place of those of the problem's tests.
  std::optional<Submission> generator{};
  std::optional<Submission> solution{};  // It gives the answers, unless the problem has a program for that.
  bool solutionOverrules = false;
};

struct SearchInputs {
  std::optional<TestMaker> maker{};
  std::optional<Finding> obstacle{};  // Why there can be no search.
  // Valid and answered, the smallest first. No two are alike, and none is one of the level's tests.
  std::vector<std::shared_ptr<const LooseTest>> tests{};
  std::size_t skipped = 0;
  std::optional<Finding> firstSkipped{};
};

// The same plan gives the same inputs on any machine.
SearchInputs searchInputs(const Judge& judge, const Rules& rules, const SearchPlan& plan,
                          std::size_t workers);

}  // namespace kata
