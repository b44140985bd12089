// Which files a Python file imports, and how a project divides into programs.
#pragma once

#include "judge/language/language.hpp"

namespace kata {

// Where the modules that the Python files of `source` import could be: beside each file, or in a folder
// above.
Words pythonReferences(const Recipe& recipe, const Submission& source);

// A program starts in each module that no other imports.
std::vector<Submission> pythonProgramsIn(const Recipe& recipe, const Submission& project);

}  // namespace kata
