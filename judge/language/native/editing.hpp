// What C and C++ add to the edits that all languages have.
#pragma once

#include "judge/language/editing.hpp"

namespace kata {

// `truth` is a condition that always holds.
std::unique_ptr<Editing> nativeEditing(const std::string& truth);

}  // namespace kata
