// A closer look, after the verdict. It never changes that.
#pragma once

#include "judge/inspect/repair.hpp"

namespace kata {

// The first fault under sanitizers, with the user's own line. Nothing if the run shows none, or is not worth
// making.
Findings sanitizerEvidence(const Judge& judge, const Build& failed, const TestCase& test,
                           const Assessment& failure, const Rules& rules);

// Whether the first finding says that only the way of reading or printing is at fault.
bool blamesOnlyLayout(const Findings& evidence);

// What the language has to say about the form of a program that failed, such as a function that is nearly the
// right one.
Findings formEvidence(const Judge& judge, const Build& failed);

// Adds what sanitizers and counters show of a failure to the result's evidence.
Clues explainFailure(const Judge& judge, Judged& judged, const Rules& rules);

// The looks that take time.
struct Examination {
  bool explainsFailure = false;
  // For faults that no test happened to show: undefined behaviour, and state that outlives a call.
  bool doubtsAcceptance = false;
  // A brief look for the second of those.
  bool glancesAtAcceptance = false;
  // While it explains a failure, it also looks for an edit that repairs the file.
  std::optional<RepairBudget> repairs{};
};

// Gives the result all its evidence. A failure's form and layout are always looked at.
RepairSearch examine(const Judge& judge, Judged& judged, const Rules& rules, const Examination& wanted);

}  // namespace kata
