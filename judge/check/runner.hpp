// One program, one test: run it, and check what it printed.
#pragma once

#include "judge/compile/build.hpp"

namespace kata {

struct Run {
  Finding finding;
  Outcome outcome;
};

// A job that gives `program` the arguments and files of `test`. The caller adds the input.
Job jobFor(const fs::path& program, const TestCase& test, const Limits& limits);
// The test's input, as clean text in a file of its own.
Descriptor inputOf(const TestCase& test);

// AC means only that the run ended well.
Run runProgram(const Build& build, const Job& job);

// Judges `output` with the problem's checker, or with the comparison that stands in for one.
Finding checkOutput(const Kit& kit, const TestCase& test, const Descriptor& output);

}  // namespace kata
