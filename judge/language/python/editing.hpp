// What Python adds to the edits that all languages have, and how it runs edited copies.
#pragma once

#include "judge/language/editing.hpp"

namespace kata {

const Editing& pythonEditing();

}  // namespace kata
