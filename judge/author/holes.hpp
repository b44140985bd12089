// Looks for an input on which an edit is wrong, and proves the hole with the judge's own build.
#pragma once

#include "judge/inspect/edit_engine.hpp"
#include "judge/inspect/search_inputs.hpp"

namespace kata {

struct Hole {
  Submission source;  // Of the edited file.
  Counterexample proof;
};

struct SearchResult {
  std::optional<Hole> hole{};
  bool isCaught = false;  // By a test, after all: the judge's own build of it behaves differently.
  bool isSlow = false;    // It was not waited for on some input.
};

// Any thread may use it.
class HoleSearch {
 public:
  using Inputs = std::vector<std::shared_ptr<const LooseTest>>;

  // The original must be right on all of `inputs`.
  HoleSearch(const Judge& judge, const Rules& rules, const EditEngine& engine, const Build& original,
             const TestMaker& maker, Inputs inputs);

  // `passesOtherTests` is asked about a copy that is found to be wrong, before the costly proof.
  SearchResult search(const EditedCopy& copy, double leastSeconds,
                      const std::function<bool()>& passesOtherTests) const;
  bool canShrink() const;
  // Makes the input smaller, so long as `wrong` fails on it. The original must pass, unless it is that one.
  Counterexample shrunk(Build wrong, Counterexample found, bool isOriginal) const;

 private:
  SearchResult prove(const Edit& edit, std::size_t firstInput) const;

  const Judge& judge_;
  const Rules& rules_;
  const EditEngine& engine_;
  Build original_;
  const TestMaker& maker_;
  const Inputs inputs_;
};

}  // namespace kata
