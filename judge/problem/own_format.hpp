// Our own problems, and bare folders of tests, which may hold the same parts.
#pragma once

#include "judge/problem/problem.hpp"

namespace kata {

Problem loadOwnFormat(const Location& location);

}  // namespace kata
