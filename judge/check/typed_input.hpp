// An input as people type or paste it, for a problem that declares its function.
#pragma once

#include "judge/model/value.hpp"

namespace kata {

// Beside plain JSON values, it takes these:
//   Input: nums = [1,2], k = 3     names, commas and a label; all from "Output" on is left out
//   1 0 1                          a grid as a statement draws it, for a function of one grid
// Anything else is a UsageError that gives the cause.
std::vector<Value> parseTypedValues(const std::string& typed, const std::vector<Parameter>& wanted);

}  // namespace kata
