// Declared functions in Python.
#pragma once

#include "judge/language/language.hpp"

namespace kata {

std::string pythonSignature(const Signature& signature);
std::string pythonStarter(const Signature& signature, const std::string& task);

// From the listing of runtime/kata_functions.py: every form that the module may have, by name and number of
// arguments, and then the whole program if it is one. With neither, the build fails.
std::vector<Binding> bindingsIn(std::string_view listing, const Recipe& recipe, Build& build);

}  // namespace kata
