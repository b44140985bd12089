// Text that was pasted into a C or C++ file, and is no code of that language.
#pragma once

#include "judge/model/finding.hpp"

namespace kata {

// What the lines that the compiler refused look like, if they do not look like C or C++ at all. Only those
// lines are read, so a comment or a string may quote any language.
std::optional<Finding> pastedText(const std::vector<Place>& refusedLines);

}  // namespace kata
