// A quick first look at each edited copy of a failing file. It rejects nearly all of them in one short run.
#pragma once

#include "judge/inspect/edit_engine.hpp"

namespace kata {

enum class Outlook {
  Rejected,
  Promising,  // It passes a test that the file fails, and fails no quick one.
  Undecided,  // It fails no quick test, but needs more time for the one that the file fails.
};

// Any thread may use it.
class RepairScreen {
 public:
  // Runs the unedited file on the small tests, to learn which of them tell the most.
  RepairScreen(const Judge& judge, const EditEngine& engine, const Judged& failed, const Rules& rules);

  Outlook outlookOf(const Build& copy) const;
  // Whether the file fails a quick test. Then a copy that is slow on it is seldom a repair.
  bool hasQuickFailure() const { return !failing_.empty(); }

 private:
  struct TimedTest {
    const TestCase* test;
    double seconds;  // For a copy.
  };

  Fate fateOn(const Build& copy, const TimedTest& timed) const;

  const EditEngine& engine_;
  const TestCase& deciding_;
  double quickSeconds_ = 0;
  // By what the unedited file does on them. The smallest come first.
  std::vector<TimedTest> failing_;
  std::vector<TimedTest> passing_;
};

}  // namespace kata
