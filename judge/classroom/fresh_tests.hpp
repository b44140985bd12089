// Hidden tests that are generated for one class.
#pragma once

#include "judge/check/maker.hpp"

namespace kata {

struct FreshTests {
  std::size_t count = 0;  // For each level.
  std::string seed{};
};

// A UsageError unless the problem can make them for every level of the rules.
void requireFreshTestsPossible(const Problem& problem, const Rules& rules);

// Makes them in a folder below `home`, unless an earlier run has, and adds them to `problem`. Returns a
// warning for each level that got too few.
Findings addFreshTests(Problem& problem, Builder& builder, const Rules& rules, const FreshTests& wanted,
                       const fs::path& home);

}  // namespace kata
