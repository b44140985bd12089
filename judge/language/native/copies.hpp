// Builds many edited copies of a C or C++ file as one program.
#pragma once

#include "judge/language/editing.hpp"

namespace kata {

// One way to compile the copies of a file.
struct CopyDialect {
  Words flags{};
  bool hasNamespaces = false;  // Otherwise macros give each copy's global names a prefix.
  std::string entry{};         // Defines kataEntry for one copy. Empty for a whole program.
};

Copies nativeCopies(const Recipe& recipe, const Original& original, const Edits& edits);

}  // namespace kata
