// Declared functions in C, by LeetCode's convention: an array comes with its size, and a result's sizes go
// back through pointers.
#pragma once

#include "judge/language/native/definitions.hpp"

namespace kata {

// Arrays may be two deep, as the convention has no sizes for more.
bool hasFormInC(const Signature& signature);
std::string cType(Type type);
std::string cSignature(const Signature& signature);
std::size_t cArity(const Signature& signature);

// Goes after the submission, and calls the first of the forms that it defines. Nothing if it defines none.
std::optional<std::string> cEntry(const std::vector<NativeDefinition>& definitions,
                                  const std::vector<Form>& forms);

}  // namespace kata
