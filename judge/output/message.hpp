// The paragraphs around a verdict: why, what else was seen, and what to do next.
#pragma once

#include "judge/course/course.hpp"

namespace kata {

std::string typed(const std::string& word);

// The words of the user's own command, so that a suggested one can be pasted.
struct Invocation {
  std::string program = "kata";
  std::string problem{};
  Words options{};         // Those that every suggestion must keep.
  Words judgingOptions{};  // Those that say how an output is judged.
  Words testOptions{};     // Those that add tests.
  Words together{};        // The parts of the one submission, under --together.
  int level = 1;           // For the commands that take one.

  std::string command(std::string_view verb, const Words& words = {}) const;
  // For the program of `result`.
  std::string commandFor(std::string_view verb, const Result& result) const;
};

struct Setting {
  const Problem& problem;
  Invocation invocation;
  int level = 1;
  bool oneTest = false;
  bool explains = false;      // A scoreboard gives each message in full.
  bool isBrief = false;       // Tests that pass are not listed, so that the verdict fits a screen.
  ProgressUpdate progress{};  // Of a single submission.
};

// What is known as soon as the verdict is; and what follows, once any closer look has been taken.
Words verdictParagraphs(const Result& result, const Setting& setting);
Words closingParagraphs(const Result& result, const Setting& setting);
// The commands that show more of a failure, one on each line.
std::string stepsAfterFailure(const Result& result, const Setting& setting);
std::string messageOf(const Result& result, const Setting& setting);
std::string messageOf(const TestResult& test);
// The reason in one line, for a table.
std::string headline(const Result& result);
// The file, and which of its programs if it has several. It may hold any bytes.
std::string labelOf(const Result& result);

}  // namespace kata
