// Looks for one small edit that makes a failing file pass. docs/why.md explains how.
#pragma once

#include "judge/inspect/repair_order.hpp"
#include "judge/inspect/repair_proof.hpp"
#include "judge/inspect/repair_screen.hpp"

namespace kata {

// The first five are numbers of edits.
struct RepairBudget {
  std::size_t edits = 0;
  std::size_t editsBuiltAlone = 0;  // In place of that, for a file whose copies cannot share a build.
  std::size_t proofs = 0;
  std::size_t longerRuns = 0;  // For copies that the screen could not wait for.
  std::size_t longestRuns = 0;
  double longestSeconds = 0;
  bool waitsAfterQuickFailure = false;
  std::size_t inputs = 0;  // To generate, for a file that seldom fails.
  std::size_t workers = 1;
};

// Beside a verdict, and for `kata why`.
RepairBudget briefBudget(std::size_t workers);
RepairBudget fullBudget(std::size_t workers, std::optional<std::size_t> edits);

struct Repair {
  Edit edit;
  fact::RepairPassed proof;
};

struct RepairSearch {
  std::vector<Repair> repairs{};  // The likeliest first, and no two on one line.
  std::size_t tried = 0;
  std::size_t undecided = 0;  // Of those: they were neither rejected nor proved.
  bool hasMore = false;
  Findings notes{};  // On what was left out.
};

// The rules under which a repair must pass: all the tests up to the level, and up to that of the failure.
Rules rulesOfRepair(Rules rules, const Result& failure);

class Repairer {
 public:
  // Makes the outline and a first build. If the file cannot be edited, a JudgeError says why.
  Repairer(const Judge& judge, const Judged& failed, const Rules& rules, const RepairBudget& budget);

  RepairSearch search(const Clues& clues);

 private:
  void screen(const Edits& edits);
  void waitForUndecided(bool isLastChance);
  std::vector<EditedCopy> passingWithin(std::vector<EditedCopy>& copies, std::size_t count, double seconds);
  void dropThoseWithFaults();
  void provePromising(bool hadUndefinedBehaviour);
  bool hasRepairOnLineOf(const Edit& edit) const;

  const Judge& judge_;
  const Rules rules_;
  const TestResult& failure_;
  const Outline outline_;
  const Original original_;
  const EditEngine engine_;
  const RepairScreen screen_;
  RepairBudget budget_;               // What is left of it.
  std::optional<RepairProof> proof_;  // Made when the first copy is promising.
  std::vector<EditedCopy> promising_;
  std::vector<EditedCopy> undecided_;
  RepairSearch found_;
};

// What a message says of a search. It does not give a change away.
Findings findingsOf(const RepairSearch& search, const Submission& source);

}  // namespace kata
