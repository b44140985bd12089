// Evidence from a counted run of a failing program.
#pragma once

#include "judge/check/judge.hpp"

namespace kata {

struct Counts {
  // After a runaway recursion: how deep it got. After a limit: where the work went.
  Findings findings{};
  // Of the test that failed, and of one that passed. Only runs that ended by themselves are here.
  std::optional<Profile> failing{};
  std::optional<Profile> passing{};
};

Counts countedEvidence(const Judge& judge, const Build& failed, const Result& result, const Rules& rules);

}  // namespace kata
