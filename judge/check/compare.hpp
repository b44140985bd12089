// The comparisons for problems that have no checker of their own.
#pragma once

#include <vector>

#include "judge/check/verdict.hpp"

namespace kata {

// Line by line, ignoring line-end style, runs of blanks and trailing empty lines.
Finding compareLines(std::string_view output, std::string_view answer);

// The default output validator of the Kattis format. A bad flag is a JudgeError.
Finding compareTokens(std::string_view output, std::string_view answer,
                      const std::vector<std::string>& flags);

}  // namespace kata
