// Declared functions in C, by LeetCode's convention: an array comes with its size, and a result's sizes go
// back through pointers.
#pragma once

#include "judge/model/signature.hpp"

namespace kata {

// Arrays may be two deep, as the convention has no sizes for more.
bool hasFormInC(const Signature& signature);
std::string cType(Type type);
std::string cSignature(const Signature& signature);
std::size_t cArity(const Signature& signature);
std::string cStarter(const Signature& signature, const std::string& task);

}  // namespace kata
