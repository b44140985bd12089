// The files that belong in a repository of problems, and those that do not.
#pragma once

#include "judge/problem/problem.hpp"

namespace kata {

// Those of solutions/ID and solutions/ID/wrong. Their tests, NAME_test.cpp, are left out.
std::vector<fs::path> solutionFiles(const fs::path& root, const std::string& id);

// A sentence for each file of this problem that nothing would ever read.
std::vector<std::string> strayFiles(const fs::path& root, const std::string& id);
// A sentence for each entry of problems/, solutions/ and testdata/ that belongs to no problem.
std::vector<std::string> strayFolders(const fs::path& root);

}  // namespace kata
