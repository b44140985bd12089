// All the small edits of one file. docs/edits.md lists their kinds.
#pragma once

#include "judge/language/editing.hpp"

namespace kata {

// In the order of the text. Each changes it, and no two alike. The language must have `editing`.
Edits editsOf(const Original& original);

// At most `count` of them, spread evenly.
Edits spreadOut(const Edits& edits, std::size_t count);

}  // namespace kata
