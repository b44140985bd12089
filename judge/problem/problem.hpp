// Finds problems, and picks the loader for each kind of folder.
#pragma once

#include "judge/language/language.hpp"

namespace kata {

// The folders that may hold problems/ and testdata/, best first: `chosen` alone if it is given.
std::vector<fs::path> problemRoots(const fs::path& chosen);
std::vector<std::string> problemIds(const fs::path& root);

struct Location {
  std::string id;
  fs::path folder;
  fs::path
      root;  // Of the repository that holds its tests and solutions. Empty for a folder that stands alone.
};

// `name` is an id or the path of a folder. An unknown one is a UsageError.
Location locateProblem(const std::string& name, const std::vector<fs::path>& roots);
// A faulty one is a JudgeError.
Problem loadProblem(const Location& location);
// The problem's own, or one derived from its function. Empty if it has none for that language.
std::string starterOf(const Problem& problem, const Language& language);
// Before anything is judged by them. Missing tests or answers are a JudgeError.
void requireTests(const Problem& problem);

// `chosen`, or else the nearest folder upward that holds problems or solutions. Empty if there is none.
fs::path nearestRepository(const fs::path& chosen);

}  // namespace kata
