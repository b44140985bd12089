// The edits that may repair a failing file, the likeliest first. docs/why.md explains the order.
#pragma once

#include <set>

#include "judge/language/editing.hpp"

namespace kata {

// What the runs of the failing file showed. No time is among it, so that any machine finds the same order.
struct Clues {
  std::optional<Profile> failing{};  // Of the test that failed, unless that run had to be stopped.
  std::optional<Profile> passing{};  // Of a test that passed.
  std::set<int> faultLines{};        // Of a crash, or of undefined behaviour.
  bool hasUndefinedBehaviour = false;
  bool isTooCostly = false;  // In time or memory.
};

// At most `count`. Each changes the text, no two alike, and each has its subjects.
Edits repairsToTry(const Original& original, const Clues& clues, std::size_t count);

}  // namespace kata
