// The comparison for a declared function without a checker.
#pragma once

#include "judge/model/problem.hpp"
#include "judge/model/value.hpp"

namespace kata {

// The first item that is missing, extra, repeated or different. Doubles may be off by `tolerance`, absolutely
// or relatively.
std::optional<Finding> compareValues(const Value& got, const Value& wanted, Type type, Order order,
                                     double tolerance);

}  // namespace kata
