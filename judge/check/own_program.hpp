// Picks the program out of one of a problem's own files or folders.
#pragma once

#include "judge/language/language.hpp"

namespace kata {

// The one that starts in `start`, or else in a file of the usual name. Any doubt is a JudgeError.
Submission ownProgram(const Recipe& recipe, const Submission& source, const std::string& start = "");
inline Build buildOwn(const Recipe& recipe, const Submission& source) {
  return build(recipe, ownProgram(recipe, source));
}

}  // namespace kata
