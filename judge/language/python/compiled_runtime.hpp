// The judge's own Python modules, from runtime/.
#pragma once

#include "judge/language/builder.hpp"

namespace kata {

// As text, for a debugger.
Part pythonRuntimeSource(Builder& builder);
// As NAME.pyc, compiled once for each interpreter, so that neither a survey nor a test has to compile them.
Part compiledPythonRuntime(Builder& builder);
// Changes whenever those modules or the interpreter do.
std::string compiledPythonRuntimeKey(Builder& builder);

}  // namespace kata
