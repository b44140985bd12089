// Measures how strong a problem's tests are, by editing a right program. See docs/mutation.md.
#pragma once

#include "judge/author/holes.hpp"

namespace kata {

struct MutationPlan {
  std::optional<std::size_t> mostEdits{};
  // The slow tests are run only for an edit that the search has shown to be wrong.
  bool holesOnly = false;
  bool waitsForWholeLimit = false;
  bool takesAllInputs = false;  // Otherwise a slow program gets only some of them.
  std::size_t workers = 1;
};

// An edit that passes all the tests.
struct Survivor {
  EditKind kind;
  EditedLines lines;
  std::optional<Hole> hole{};
  bool isSlow = false;
  std::string savedTest{};
};

struct Mutation {
  std::string file;
  Place start{};                      // Of the file that is edited.
  std::optional<Result> rejection{};  // The file itself does not pass, so it was not edited.
  std::optional<Finding> obstacle{};  // Any other reason for that.
  Findings notes{};

  std::size_t possible = 0;
  std::size_t uncompiled = 0;
  // Of those that were tried and compile. With the survivors, these three add up to `mutants`.
  std::size_t caught = 0;
  std::size_t undecided = 0;  // Under `holesOnly`.
  std::size_t unjudged = 0;   // The judge failed.
  std::size_t stopped = 0;    // Of the caught ones.
  std::vector<Survivor> survivors{};

  std::size_t inputs = 0;  // On which each survivor was to be tried.
  std::optional<Finding> noSearch{};
  std::optional<Hole> ownFault{};  // The unedited file is wrong there.
  std::string savedOwnFault{};

  std::size_t mutants() const { return caught + undecided + unjudged + survivors.size(); }
  std::size_t holes() const;
};

// `inputs` is called once they are needed.
Mutation mutate(const Judge& judge, const Submission& program, const Rules& rules, const MutationPlan& plan,
                const std::function<const SearchInputs&()>& inputs);

}  // namespace kata
