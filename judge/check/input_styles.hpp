// The ways in which homework expects its input.
#pragma once

#include "judge/model/problem.hpp"
#include "judge/model/reading.hpp"

namespace kata {

// The likeliest first. The very first changes nothing.
std::vector<InputStyle> inputStyles(const Problem& problem);

std::string inputInStyle(const Problem& problem, const TestCase& test, const InputStyle& style);

}  // namespace kata
