// The programs that `kata mutate` edits when no file is named.
#pragma once

#include "judge/check/judge.hpp"

namespace kata {

// The problem's right solutions that say they pass this level; of a package, its accepted submissions.
std::vector<Submission> rightSolutions(const Judge& judge, const fs::path& repository, int level);

}  // namespace kata
