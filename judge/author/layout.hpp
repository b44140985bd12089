// The files that belong in a repository of problems, and those that do not.
#pragma once

#include "judge/model/problem.hpp"
#include "judge/problem/solutions.hpp"

namespace kata {

// Each file of this problem that nothing would ever read.
Findings strayFiles(const fs::path& root, const std::string& id);
// Only those among its solutions.
Findings straySolutions(const fs::path& root, const std::string& id);
// Each entry of problems/, solutions/ and testdata/ that belongs to none of these problems.
Findings strayFolders(const fs::path& root, const Words& ids);

}  // namespace kata
