// Finds pairs of NAME.in and NAME.ans.
#pragma once

#include "judge/model/problem.hpp"

namespace kata {

// The pairs directly in `folder`, in natural order, named `prefix` + NAME. NAME.out serves as NAME.ans.
// An input without an answer is a JudgeError.
std::vector<TestCase> testsIn(const fs::path& folder, const std::string& prefix, int level);

// Those in sample/ and level-K/; pairs in `folder` itself count as level 1.
std::vector<TestCase> testsByLevel(const fs::path& folder);

}  // namespace kata
