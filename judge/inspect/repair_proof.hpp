// Decides whether an edit really repairs a file.
#pragma once

#include "judge/inspect/edit_engine.hpp"
#include "judge/inspect/search_inputs.hpp"
#include "judge/model/facts/repair.hpp"

namespace kata {

constexpr std::size_t kUsualInputs = 300;

// For a repair, and for a comparison with the problem's wrong solutions. They are the same on any machine.
SearchInputs furtherInputs(const Judge& judge, const Rules& rules, std::size_t count, std::size_t workers);

class RepairProof {
 public:
  // If the unedited file seldom fails, almost any change may pass by chance. It then takes `mostInputs`.
  RepairProof(const Judge& judge, const EditEngine& engine, const Rules& rules, const TestCase& failed,
              std::size_t mostInputs, std::size_t workers);

  // Builds the edited file alone, as the judge would. Returns what it has passed, unless it fails something.
  std::optional<fact::RepairPassed> prove(const Edit& edit, bool hadUndefinedBehaviour) const;
  // Much cheaper: whether a copy in a shared build gives a wrong answer on a generated input.
  bool failsOnInputs(const Build& copy) const;

 private:
  bool uneditedFailsSeldom() const;
  // How many runs the sanitizers saw to their end. Nothing if they found a fault, or could not show that the
  // fault of the unedited file is gone.
  std::optional<std::size_t> cleanRuns(const Build& sanitized, const std::vector<TestResult>& passed,
                                       bool hadUndefinedBehaviour) const;

  const Judge& judge_;
  const EditEngine& engine_;
  const Rules& rules_;
  const std::size_t workers_;
  std::vector<const TestCase*> tests_;  // The one that the file fails comes first.
  SearchInputs inputs_;
  bool failsSeldom_ = false;
};

}  // namespace kata
