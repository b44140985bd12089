// Puts a prelude in front of a file. The prelude is compiled once, and kept in the cache.
#pragma once

#include "judge/language/native/compilation.hpp"

namespace kata {

// The arguments that include the header `name` of the folder `text`. `dialect` is how that header is
// compiled, with its -x, and must agree with how the file will be.
Words precompiledHeaderArguments(Compilation& compilation, const Part& text, const std::string& name,
                                 const Words& dialect);

}  // namespace kata
