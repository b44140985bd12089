// What the compiler's output shows of a program that was built, beyond that it can run.
#pragma once

#include "judge/language/native/unit.hpp"

namespace kata {

void addRemarks(const Recipe& recipe, const std::vector<Unit>& units, Build& build);

}  // namespace kata
