// From object files to a program.
#pragma once

#include "judge/language/native/unit.hpp"

namespace kata {

// Sets the build's program, or its failure. Into `workspace` if one is given; otherwise through the cache.
void linkProgram(const SharedParts& parts, const std::vector<Unit>& units, const Part& workspace,
                 Build& build);

}  // namespace kata
