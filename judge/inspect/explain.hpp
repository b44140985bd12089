// A second look at a failed test. It never changes the verdict.
#pragma once

#include "judge/check/judge.hpp"

namespace kata {

// The first fault under sanitizers, with the user's own line. Nothing if the run shows none, or is not worth
// making.
Findings explainFailure(const Judge& judge, const Build& failed, const TestCase& test,
                        const Assessment& failure, const Rules& rules);
// The same for the test that decided the verdict, added to the result's evidence.
void explainFailure(const Judge& judge, Judged& judged, const Rules& rules);

// After a wrong answer from a program that prints: whether its search is right, and only its layout is not.
void examineLayout(const Judge& judge, Judged& judged, Rules rules);

}  // namespace kata
