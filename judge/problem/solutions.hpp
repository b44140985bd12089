// Where a repository keeps a problem's solutions.
#pragma once

#include "judge/support/files.hpp"

namespace kata {

// Those in solutions/ID/, and then those in its wrong/. Unit tests are left out.
std::vector<fs::path> solutionFiles(const fs::path& root, const std::string& id);
// Whether it lies in wrong/.
bool isWrongOnPurpose(const fs::path& solution);

}  // namespace kata
