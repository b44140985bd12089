// Results go to stdout; progress and warnings to stderr.
#pragma once

#include <string>
#include <string_view>

#include "judge/check/verdict.hpp"

namespace kata {

// Unbuffered, so that a verdict is seen at once. A failed write is a JudgeError.
void print(std::string_view text);
void warn(std::string_view text);

// Green for AC and red for the rest, on a terminal and unless NO_COLOR is set.
std::string coloured(Verdict verdict, std::string_view text);
// A tick or a cross.
std::string mark(Verdict verdict);
std::string padded(std::string_view text, std::size_t width);

// One line on a terminal's stderr, redrawn in place and erased before anything else is printed.
void showStatus(std::string_view text);
void showProgress(std::size_t done, std::size_t total);

}  // namespace kata
