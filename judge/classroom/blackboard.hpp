// The names in a download from Blackboard. The word "attempt" follows the user's language.
//   ASSIGNMENT_USERNAME_attempt_TIME_FILE    and the receipt, ASSIGNMENT_USERNAME_attempt_TIME.txt
#pragma once

#include "judge/classroom/layouts.hpp"

namespace kata {

Claims blackboardClaims(const std::vector<NamedFile>& files, const Gradebook* gradebook);

}  // namespace kata
