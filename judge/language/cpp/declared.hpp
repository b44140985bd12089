// Declared functions in C++.
#pragma once

#include "judge/language/native/definitions.hpp"

namespace kata {

std::string cppType(Type type);
std::string cppSignature(const Signature& signature);

// Goes in front of a submission, and calls the first of the forms that compiles.
std::string cppEntryHeader(const std::vector<Form>& forms);

// If the file defines members of a class Solution that it never declares: its text, with that declaration.
std::optional<std::string> withSolutionDeclared(const SourceFile& file, const Submission& source);

}  // namespace kata
