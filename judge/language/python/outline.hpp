// The outline of a Python file, from the user's own interpreter.
#pragma once

#include "judge/language/outlines.hpp"

namespace kata {

Outline pythonOutline(Builder& builder, const Submission& source, const SourceFile& file);

}  // namespace kata
