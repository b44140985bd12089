// Some sites keep the class Solution to themselves, so a file from there only defines its members, as in
// `int Solution::count(int n) {...}`. The compiler's errors say which members the class must declare.
#pragma once

#include "judge/language/native/compilation.hpp"

namespace kata {

// Whether the errors are about that class, or a member that it does not declare.
bool lacksSolutionClass(std::string_view messages);

// Adds the class to the file's copy, and compiles that. Nothing, with the copy as it was, if that does not
// help.
std::optional<ToolResult> compileWithSolutionClass(Compilation& compilation);

}  // namespace kata
