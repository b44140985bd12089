// Writes the code that calls a declared function in C. It is compiled after the submission.
#pragma once

#include "judge/language/c/debug_info.hpp"
#include "judge/model/signature.hpp"

namespace kata {

// For the first of the forms that one of `functions` has. Empty if none has any.
std::string cEntry(const std::vector<CFunction>& functions, const std::vector<Form>& forms);

}  // namespace kata
