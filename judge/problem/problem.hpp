// A problem, whichever kind of folder it was read from.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/sandbox/sandbox.hpp"

namespace kata {

struct TestCase {
  std::string name;  // "sample/04"
  int level = 1;     // Samples are level 0.
  fs::path input;
  fs::path answer;
  std::vector<std::string> checkerArguments{};
  std::vector<std::string> arguments{};  // For the submission.
  fs::path files{};                      // A folder that the submission runs in and may read.
};

struct SourceFile {
  std::string name;  // Relative to the folder in which it is compiled.
  std::string text;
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
  Limits limits;
  Limits checkerLimits{10, 2048 * kMiB, 8 * kMiB};
  std::optional<TimeLimitRule> timeLimitRule;
  std::vector<std::string> hints;
  std::vector<std::string> libraries;
  bool partialAnswers = false;
  bool comparesTokens = false;  // The Kattis default validator, in place of the comparison by lines.

  // Empty when the problem has none.
  fs::path statement;
  fs::path starter;
  std::vector<SourceFile> driver;
  std::vector<SourceFile> checker;
  std::vector<SourceFile> headers;  // Visible to the submission, the driver and the checker.
  std::string entryHeader;          // One of `headers`.

  std::vector<TestCase> tests;  // In the order in which they run.

  int topLevel() const { return tests.back().level; }
  // They are the first ones.
  std::size_t testsUpTo(int level) const;
};

bool isCppSource(const fs::path& path);
bool isCppHeader(const fs::path& path);

// The folders that may hold problems/ and testdata/, best first: `chosen` alone if it is given.
std::vector<fs::path> problemRoots(const fs::path& chosen);
std::vector<std::string> problemIds(const fs::path& root);

// `name` is an id or the path of a folder. An unknown one is a UsageError, a faulty one a JudgeError.
Problem loadProblem(const std::string& name, const std::vector<fs::path>& roots);

// The first line of the starter that opens a function, or nothing.
std::string expectedSignature(const Problem& problem);

}  // namespace kata
