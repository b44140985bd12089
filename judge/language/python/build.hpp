// Turns a surveyed Python program into the command that runs it, through runtime/kata_launch.py.
#pragma once

#include "judge/language/language.hpp"

namespace kata {

// The argument "run|VARIANT" of the scripts in runtime/.
std::string launchMode(Binding binding);

Build buildPython(const Recipe& recipe, const Submission& source);

DebugSession pythonDebugSession(const Recipe& recipe, const Build& judged, const DebugRequest& request);

}  // namespace kata
