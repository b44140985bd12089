// Compiles a C++ file behind the prelude. Three preludes are tried, from the quickest to the fullest.
#pragma once

#include "judge/language/native/compilation.hpp"

namespace kata {

// The usual one has only the headers that most programs use, and is much quicker.
enum class Prelude { Usual, Full };

Words preludeArguments(Compilation& compilation, Prelude prelude);

// As GNU C++20, behind the least prelude that the file needs.
ToolResult compileWithPrelude(Compilation& compilation);
ToolResult compileWithoutPrelude(Compilation& compilation, int standard);

}  // namespace kata
