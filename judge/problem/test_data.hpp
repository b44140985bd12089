// Finds the tests below a folder, under the names that people and other judges give them.
#pragma once

#include "judge/model/problem.hpp"
#include "judge/problem/inventory.hpp"

namespace kata {

// 0 for "sample", K for "level-K", and 1 for "", which is the top. Nothing for any other folder.
std::optional<int> levelOfFolder(const std::string& folder);

// Takes NAME.ans, or else NAME.out, for the input NAME.in. Empty if there is neither.
std::string takeAnswerBeside(Inventory& inventory, const std::string& input);

// Takes every pair, and adds it to `problem` as a copy of `pattern`, named by its path. sample/ is level 0,
// level-K/ is level K, and all else is level 1.
void takeTests(Inventory& inventory, const TestCase& pattern, Problem& problem);

// Takes what is no part of a problem, but is at home among tests: litter, and the source of whoever works
// there.
void takeBystanders(Inventory& inventory);

// For --tests. A folder without any, or with an input that lacks its answer, is a UsageError.
void addTests(const fs::path& folder, Problem& problem);

}  // namespace kata
