// A second look at a failed test, under sanitizers. It never changes the verdict.
#pragma once

#include "judge/compile/build.hpp"

namespace kata {

// The first fault, in a sentence with the user's own line. Nothing if the run shows none.
std::string explainFailure(const Kit& kit, const Source& source, const TestCase& test, const Limits& limits,
                           Verdict verdict);

}  // namespace kata
