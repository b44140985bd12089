// Which of a program's lines the tests run.
#pragma once

#include "judge/check/judge.hpp"

namespace kata {

struct Coverage {
  Build build;
  Assessment building{};
  std::vector<TestResult> lost{};  // A run that is killed records nothing.
  std::size_t finished = 0;
  LineCounts lines{};
  Findings omissions{};  // What the counts leave out, and why.
  Branches branches{};

  std::size_t count() const;
  std::size_t countRun() const;
  // False if it did not build, or if every run was killed before it told which lines there are.
  bool isMeasured() const { return count() > 0; }
  // Code that was left out of the count could bring the figure under any threshold but 0.
  bool canBeHeldTo(double threshold) const { return omissions.empty() || threshold == 0; }
  bool meets(double threshold) const;
  double percent() const { return 100.0 * static_cast<double>(countRun()) / static_cast<double>(count()); }
};

Coverage measureCoverage(const Judge& judge, const Submission& program, const Rules& rules);

}  // namespace kata
