// The keys of problem.yaml that declare functions, and those that list the tests to generate.
#pragma once

#include "judge/problem/settings.hpp"

namespace kata {

void readFunctions(const Settings& settings, Problem& problem);
void readPlannedTests(const Settings& settings, Problem& problem);

}  // namespace kata
