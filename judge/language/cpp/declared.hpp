// Declared functions in C++.
#pragma once

#include "judge/model/signature.hpp"

namespace kata {

std::string cppType(Type type);
std::string cppSignature(const Signature& signature);

// Goes in front of a submission, and calls the first of the forms that compiles.
std::string cppEntryHeader(const std::vector<Form>& forms);
// The same without its #include lines, so that it can stand in a namespace.
std::string cppEntry(const std::vector<Form>& forms);

}  // namespace kata
