// Which tests run, and under which limits.
#pragma once

#include "judge/language/language.hpp"

namespace kata {

// For a generator, an answer program and the reference solution alike.
constexpr Limits kGenerous{120, 4096 * kMiB, 256 * kMiB};

struct Rules {
  Limits limits{};
  bool scalesTime = true;     // By the language's factor.
  bool scalesOutput = true;   // To twice the answer.
  bool scalesMemory = false;  // By the language's factor.
  int level = 1;
  std::optional<std::string> onlyTest{};
  bool lenient = false;
  // Shortens the search for a reading, where that serves only a hint that nobody asked for.
  bool searchesBriefly = false;
  bool ownTestsOnly = false;
  bool allTests = false;  // Go on after a failure.
  Findings warnings{};

  std::vector<const TestCase*> testsOf(const Problem& problem) const;
};

// What a user has asked for in place of the problem's own rules.
struct RuleChoices {
  std::optional<double> seconds{};
  std::optional<double> memoryMiB{};
  std::optional<double> outputMiB{};
  int level = 1;
  std::optional<std::string> onlyTest{};
  bool lenient = false;
  bool allTests = false;
  bool needsTests = true;  // Not for a command that brings its own inputs.
  bool requiresLandlock = false;
};

class Judge;

// A level or a test that the problem lacks is a UsageError. The warnings include what this machine cannot do.
Rules chooseRules(const Judge& judge, const RuleChoices& choices);

// Counting up from `level`, the last one before an optional level.
int lastRequiredLevel(const Problem& problem, int level);

// With the language's factors, and room for the test's answer, where the rules allow those.
Limits limitsFor(const Build& build, const TestCase& test, const Rules& rules);
// The same work takes longer in a counted build, which is not optimised.
Limits withTimeForCounters(Limits limits);

}  // namespace kata
