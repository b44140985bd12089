// The katas in their order, and where a learner stands among them.
#pragma once

#include "judge/check/judge.hpp"
#include "judge/course/progress.hpp"

namespace kata {

// Every problem of these roots, with no more than its problem.yaml read: those of the course by their
// position, and then the others. A faulty one comes last, and loading it in full will say why.
std::vector<Problem> outlineOf(const std::vector<fs::path>& roots);

struct Step {
  Problem kata;
  int level = 1;
  std::string file{};       // The one last submitted to this kata, if it is still there.
  std::string extension{};  // Of the language last used.
};

// The first level not yet passed, looking from the kata last worked on. Optional levels wait until no other
// is left. Nothing once the course is finished.
std::optional<Step> nextStep(const std::vector<Problem>& outline, const Progress& progress);

// The kata that follows `finished`, on which the learner worked in `work`. Its file is the one last submitted
// to it, or else a name beside `work`, in the same language. Nothing after the last kata.
std::optional<Step> stepAfter(const Problem& finished, const fs::path& work,
                              const std::vector<Problem>& outline, const Progress& progress);

// The first level of this problem that is not yet passed, or else its last.
int currentLevel(const Problem& problem, const Progress& progress);

// The opening of a lesson, or of the notes on solutions, and its sections "## Level K" from `first` to
// `last`.
std::string sectionsOfLevels(const std::string& document, int first, int last);

// How a single submission was made.
struct AttemptSetting {
  int level = 1;
  Words options{};     // The names of those that were given.
  std::string file{};  // Empty if several were named.
  std::vector<fs::path> roots{};
};

// What it did to the learner's progress.
struct ProgressUpdate {
  std::optional<Finding> uncounted{};    // Why it does not count.
  std::optional<Finding> failure{};      // Why it could not be saved.
  std::optional<Finding> newlyPassed{};  // A level that a failing run has passed for the first time.
  bool isOnCourse = false;               // It passed a level of the course. Then `step` follows.
  std::optional<Step> step{};

  Findings findings() const;
};

// Records the attempt, if it counts.
ProgressUpdate keepProgress(const Problem& problem, const Submission& program, const Result& result,
                            const AttemptSetting& setting);

// An accepted program's time, beside those of the solutions for this level and the next. Nothing if it is too
// small to mean anything. Theirs are measured once for a machine.
std::optional<Finding> compareTimes(const Judge& judge, const Result& result, const Rules& rules);

}  // namespace kata
