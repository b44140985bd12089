// Runs a program once, and assesses how it ended.
#pragma once

#include "judge/check/assess.hpp"
#include "judge/language/language.hpp"

namespace kata {

struct Run : Assessment {
  Outcome outcome{};
  Excerpt errors{};  // Without what `cause` tells already.
};

// Of the programs in one of a problem's own folders: the one that starts in `start`, or else in a file of the
// usual name. Any doubt is a JudgeError.
Submission ownProgram(const Recipe& recipe, const Submission& source, const std::string& start = "");
inline Build buildOwn(const Recipe& recipe, const Submission& source) {
  return build(recipe, ownProgram(recipe, source));
}

// The job that gives a program the arguments and files of `test`.
Job jobFor(const Build& build, const TestCase& test, const Limits& limits);
// The test's input, as clean text in a file of its own.
Descriptor inputOf(const TestCase& test);

// AC means only that the run ended well: its output is still to be checked.
Run runProgram(const Build& build, Job job, const Descriptor& input);

}  // namespace kata
