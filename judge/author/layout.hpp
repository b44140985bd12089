// The files that belong in a repository of problems, and those that do not.
#pragma once

#include <map>
#include "judge/language/builder.hpp"
#include "judge/model/problem.hpp"
#include "judge/problem/solutions.hpp"

namespace kata {

// Each file of this problem that nothing would ever read.
Findings strayFiles(const fs::path& root, const std::string& id);
// Only those among its solutions.
Findings straySolutions(const fs::path& root, const std::string& id);
// Each entry of problems/, solutions/ and testdata/ that belongs to none of these problems.
Findings strayFolders(const fs::path& root, const Words& ids);

// Of these solutions, each that is only a module of another: with the file that takes it in. One that states
// a verdict is a solution too.
std::map<fs::path, fs::path> helperModules(Builder& builder, const std::vector<fs::path>& solutions);

}  // namespace kata
