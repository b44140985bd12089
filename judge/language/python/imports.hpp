// Python's import statements, read without running anything.
#pragma once

#include "judge/model/submission.hpp"

namespace kata {

// What they name: "a.b", ".sibling", "..parent.x". `from a import b` gives "a" and "a.b", as b may be a
// module.
Words importsIn(std::string_view text);

// Where those modules could be, beside `file` or in a folder above it.
Words importedFiles(const SourceFile& file);

}  // namespace kata
