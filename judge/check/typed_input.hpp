// An input as people type or paste it, for a problem that declares its function.
#pragma once

#include "judge/model/value.hpp"

namespace kata {

struct TypedValues {
  std::vector<Value> values{};  // For the problem's own function.
  bool isOrderAssumed = false;  // No form has one of the names, so its place decided.
};

// Beside plain JSON values, it takes these:
//   Input: nums = [1,2], k = 3     names, commas and labels; all from "Output" on is left out
//   {1, 2}   [('a', 'b')]          lists and strings as C++ and Python write them
//   1 0 1                          a grid as a statement draws it, for a function of one grid
// The names may be those of any form. Anything else is a UsageError that gives the cause.
TypedValues parseTypedValues(const std::string& typed, const std::vector<Form>& forms);

}  // namespace kata
