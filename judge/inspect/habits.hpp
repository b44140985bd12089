// The mistakes that beginners make in a recursive search. Each is found in the text of a function that ran,
// on a line that ran, and is worth telling only beside a failure.
#pragma once

#include "judge/language/language.hpp"

namespace kata {

Findings mistakesIn(const Build& build, const Profile& profile, const Problem& problem);

}  // namespace kata
