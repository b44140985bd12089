// The sentences around a verdict: what else was seen, and what to do next.
#pragma once

#include "judge/check/result.hpp"
#include "judge/problem/problem.hpp"

namespace kata {

// The words of the user's own command, so that a suggested one can be pasted.
struct Invocation {
  std::string program = "kata";
  std::string problem{};
  std::string options{};  // Those that every suggestion must keep, already quoted.

  std::string command(std::string_view verb, std::string_view file = "") const;
};

std::string repeatCommand(const Invocation& invocation, const std::string& file, const TestCase& test);
// For an accepted result: its summary, and the level above `level` if there is one.
std::string acceptance(const Invocation& invocation, const Result& result, const Problem& problem, int level);
// For a TLE: the times of the tests that came before it.
std::string timeGrowth(const Result& result);
// The start of what a run wrote to stderr.
std::string debugText(const Descriptor& errors, const std::string& file);

}  // namespace kata
