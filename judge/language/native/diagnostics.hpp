// Reads the compiler's messages, and turns them into a few findings about the user's own files.
#pragma once

#include "judge/language/language.hpp"

namespace kata {

// FILE:LINE[:COLUMN]: TEXT
struct CompilerMessage {
  std::string file;  // Its name in the build.
  int line = 0;
  std::string text;  // From "error: ", "warning: " or "note: " on.
  int column = 0;    // If the message has one.

  bool isError() const { return text.starts_with("error: ") || text.starts_with("fatal error: "); }
};

std::vector<CompilerMessage> errorsAmong(std::string_view messages);
// Whether any error holds one of `parts`.
bool hasError(std::string_view messages, std::initializer_list<std::string_view> parts);
// Of two failed attempts at one file: whether the first came to a later line before it failed.
bool getsFurther(std::string_view messages, std::string_view otherMessages, const Submission& source);

struct MissingHeader {
  std::string includer;
  std::string name;  // As it is written.
};

std::optional<MissingHeader> missingHeaderIn(std::string_view messages);

// The first errors, each with its line. Pasted prose, Markdown and other languages are found to be such.
Finding compileErrors(std::string_view messages, const Submission& source, const Recipe& recipe);
// The first warnings, each with its line.
Findings warningsIn(std::string_view messages, const Submission& source);

}  // namespace kata
