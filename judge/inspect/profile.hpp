// Runs a counted build on one test.
#pragma once

#include "judge/check/judge.hpp"

namespace kata {

// The run stops itself at `budget`, and its counts so far come back. One that leaves none is a JudgeError.
Profile profileOn(const Judge& judge, const Build& counted, const TestCase& test, const Limits& budget);

// For `kata profile`.
struct ProfiledRun {
  TestResult result{};
  // None if the run was killed before it saved its counts. `result` says why.
  std::optional<Profile> profile{};
};

// On the test of a run that `build` has made.
ProfiledRun profileAgain(const Judge& judge, const Build& build, const TestResult& chosen,
                         const Rules& rules);

}  // namespace kata
