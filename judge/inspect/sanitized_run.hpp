// One run of a build that checks for undefined behaviour.
#pragma once

#include "judge/check/judge.hpp"

namespace kata {

// The checks make a program tens of times as slow, so a test that takes longer than this is left out.
constexpr double kMostMsToSanitize = 100;

struct SanitizedRun {
  Findings faults{};
  bool finished = false;
};

// `limits` are the usual ones. The run gets wider ones.
SanitizedRun runSanitized(const Judge& judge, const Build& sanitized, const TestCase& test,
                          const Limits& limits);

}  // namespace kata
