// Turns the compiler's messages into a few findings about the user's own files.
#pragma once

#include "judge/language/language.hpp"

namespace kata {

// The first errors, each with its line. Pasted prose, Markdown and other languages are found to be such.
Finding errorsIn(std::string_view messages, const Submission& source, const Recipe& recipe);
// The first warnings, each with its line.
Findings warningsIn(std::string_view messages, const Submission& source);

// The first of the errors that holds one of `parts`: its file's name in the build, and its line.
std::optional<std::pair<std::string, int>> findError(std::string_view messages,
                                                     std::initializer_list<std::string_view> parts);

}  // namespace kata
