// What Visual Studio and Turbo C teach, made harmless. The stand-ins themselves are in runtime/.
#pragma once

#include "judge/model/submission.hpp"
#include "judge/support/files.hpp"

namespace kata {

// Whether it calls scanf_s or its kin, and does not bring its own.
bool usesCheckedFunctions(const Submission& source);

// If the compiler complained of `void main`, rewrites that file in `folder`, keeping its line numbers.
bool mendVoidMain(std::string_view errors, const Submission& source, const fs::path& folder);

// Those that the text shows, as they are typed.
Words windowsHabitsIn(const Submission& source);

}  // namespace kata
