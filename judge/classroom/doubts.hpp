// What keeps the judge from standing by a mark.
#pragma once

#include "judge/check/judge.hpp"
#include "judge/language/source.hpp"

namespace kata {

struct Doubt {
  Finding reason;
  bool isLasting;  // The same files and tools would give the same result again.
};

// Why this failure may not be the student's fault, if there is a reason.
std::optional<Doubt> doubtAbout(const Finding& cause, const Language& language, const Rules& rules);

// For work in which the judge found no program.
Finding nothingJudgedIn(const Submission& work);

// For work that lost points: its files that may hold a better program, but could not be judged.
Findings unjudgedIn(const Submission& work, const SourceOptions& options, bool earnedNothing);

}  // namespace kata
