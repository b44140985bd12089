// The user's own input, for `kata run`, `profile` and `replay`.
#pragma once

#include "judge/check/maker.hpp"

namespace kata {

// `file` is "-" for stdin. It may be a pipe, and is read to its end, so that typing is not charged to a run.
// Values with names, and a drawn grid, are written as a test would have them. With `validates`, it warns if
// what it has rewritten breaks the problem's rules.
std::unique_ptr<LooseTest> readOwnInput(const std::string& file, const Judge& judge, const Build& build,
                                        bool validates = true);
void warnOfInvalidInput(const Finding& fault);

}  // namespace kata
