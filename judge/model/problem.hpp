// A problem, whichever kind of folder it was read from.
#pragma once

#include "judge/model/limits.hpp"
#include "judge/model/submission.hpp"

namespace kata {

struct TestCase {
  std::string name;  // "sample/04"
  int level = 1;     // Samples are level 0.
  fs::path input;
  fs::path answer;
  Words checkerArguments{};
  Words arguments{};  // For the submission.
  fs::path files{};   // A folder that the submission runs in and may read.
};

// What a problem adds to a program when it is built.
struct Harness {
  std::string folder{};               // The problem's place among `headers`.
  std::vector<SourceFile> headers{};  // Visible to every program of the problem.
  std::vector<SourceFile> driver{};   // None, for whole programs.
  std::string entryHeader{};          // One of `headers`.
  std::string signature{};            // Of the function that the driver calls.
  Words libraries{};
};

// How a package without a time limit gets one: from its own accepted submissions.
struct TimeLimitRule {
  std::vector<fs::path> accepted;
  double multiplier = 2;
  double resolution = 1;
};

struct Problem {
  std::string id;
  std::string name;
  fs::path folder;
  bool isPackage = false;  // In the Kattis format: tokens are compared, and all languages get one time limit.
  Limits limits;
  Limits checkerLimits{10, 2048 * kMiB, 8 * kMiB};
  std::optional<TimeLimitRule> timeLimitRule;
  Words hints;
  bool partialAnswers = false;

  // Empty when the problem has none.
  std::string statement;
  fs::path starter;
  Harness harness;
  std::vector<Submission> checkers;

  std::vector<TestCase> tests;  // In the order in which they run.

  int topLevel() const;
  // They are the first ones.
  std::size_t testsUpTo(int level) const;
};

}  // namespace kata
