// What C and C++ add to the edits that all languages have.
#pragma once

#include "judge/language/editing.hpp"

namespace kata {

std::unique_ptr<Editing> nativeEditing(bool isCpp);

// Those of its type, from the last. A type has no node, so they are the tokens back to the start of the
// statement or the parameter.
std::vector<const Token*> tokensBefore(const Outline& outline, const Declaration& variable);

}  // namespace kata
