// Turns the compiler's messages into a few lines about the user's own file.
#pragma once

#include "judge/compile/source.hpp"

namespace kata {

// The first errors, each with its line. Pasted prose, Markdown and other languages are named as such.
std::string describeErrors(std::string_view messages, const Source& source, const std::string& signature);

// The first warnings, each with its line. Nothing if there are none.
std::string describeWarnings(std::string_view messages, const Source& source);

// False for errors, such as a missing semicolon, that neither the prelude nor the standard can have caused.
bool mayCompileAnotherWay(std::string_view messages);

// "mine.cpp:12: `message`", with that line below it. Nothing unless `file` is one of the user's.
std::string quoteLine(const Source& source, std::string_view file, int line, std::string_view message);

// "The function to write is: ...", or what a whole program needs.
std::string signatureAdvice(const std::string& signature);

}  // namespace kata
