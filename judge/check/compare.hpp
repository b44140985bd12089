// The comparisons for problems that have no checker of their own. Each returns the first difference, if any.
#pragma once

#include "judge/model/finding.hpp"

namespace kata {

// Line by line, ignoring line-end style, runs of blanks and trailing empty lines.
std::optional<Finding> compareLines(std::string_view output, std::string_view answer);

// The default output validator of the Kattis format. A bad flag is a JudgeError.
std::optional<Finding> compareTokens(std::string_view output, std::string_view answer, const Words& flags);

}  // namespace kata
