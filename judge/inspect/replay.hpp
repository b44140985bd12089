// Records one run of a program, and checks it against a run that is not recorded.
#pragma once

#include "judge/check/judge.hpp"
#include "judge/inspect/outcomes.hpp"

namespace kata {

constexpr std::size_t kUsualSteps = 50000;
constexpr std::size_t kMostSteps = 1000000;

struct Replay {
  TestRun usual{};  // Without recording.
  Trace trace{};
  std::string printed{};  // By the recorded run.
  Outcomes outcomes{};
  Findings notes{};  // What is left out, and whether recording changed the run.
};

// The run on the smallest test that fails. If none does, that on the smallest sample that has a solution.
TestRun runToReplay(const Judge& judge, const Build& build, const Rules& rules);

// `recorded` is the same program in the flavour Recorded.
Replay replay(const Judge& judge, const Build& build, const Build& recorded, TestRun usual,
              const Rules& rules, std::size_t mostSteps);

}  // namespace kata
