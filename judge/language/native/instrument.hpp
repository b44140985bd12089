// Adds the macros of runtime/kata/recorder.h to a copy of a C or C++ file. Every line keeps its number.
#pragma once

#include "judge/model/outline.hpp"
#include "judge/model/submission.hpp"

namespace kata {

struct Instrumented {
  std::string text{};
  Words skippedFunctions{};
};

// Cautious leaves out what may not compile in an unusual file: results, fields, outer variables, and
// functions with a directive in them.
enum class Instrumenting { Full, Cautious };

Instrumented instrumented(const SourceFile& file, const Outline& outline, Instrumenting how);

}  // namespace kata
