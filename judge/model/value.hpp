// An argument or a result of a declared function.
#pragma once

#include "judge/model/signature.hpp"

namespace kata {

constexpr std::size_t kMostValues = 10000000;

// Its type is known from elsewhere.
struct Value {
  std::string text{};  // A string's own bytes; "1" or "0" for a bool; a number in decimal.
  std::vector<Value> items{};

  bool operator==(const Value&) const = default;
};

// JSON values of these types, separated by white space. Anything else is a UsageError: "line 2: the cause".
std::vector<Value> parseValues(const std::string& text, const std::vector<Parameter>& wanted);
std::string asJson(const Value& value, Type type);

// For drivers, which then need no JSON reader. Words, separated by spaces: a number; a string as "x" and its
// bytes in hexadecimal; an array as its length, then its items.
std::string asWords(const Value& value, Type type);

}  // namespace kata
