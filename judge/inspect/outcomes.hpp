// Which calls of a recursive function were successes, and which dead ends. docs/replay.md has the rules.
#pragma once

#include "judge/model/trace.hpp"

namespace kata {

enum class CallOutcome { Unknown, Success, DeadEnd };

struct Outcomes {
  std::vector<CallOutcome> ofCalls{};
  std::vector<int> recursiveParents{};  // For each call, the nearest call of the same function above it.
  Words recursiveFunctions{};
  Findings rules{};  // One for each of those functions.
};

Outcomes outcomesOf(const Trace& trace);

}  // namespace kata
