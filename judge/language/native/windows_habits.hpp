// What Visual Studio and Turbo C teach, made harmless. The stand-ins themselves are in runtime/.
// A habit is named as it is typed, such as "void main".
#pragma once

#include "judge/language/native/elf.hpp"

namespace kata {

// The name under which a `void main` is compiled.
inline constexpr const char* kRenamedMain = "kataVoidMain";

// The habits that the compiler's errors name. flagsForHabits and wrappedForHabits make them harmless.
Words habitsComplainedOf(std::string_view messages);
Words flagsForHabits(const Words& habits, const fs::path& headers);
std::string wrappedForHabits(const Words& habits, const std::string& code);

// Those that compile as they are, and show in the object file or among the headers that were read.
Words habitsShownBy(const Symbols& symbols, const Words& headersRead);

}  // namespace kata
