// Whether a program's work grows with its input. That of a table of answers does not.
#pragma once

#include "judge/check/judge.hpp"

namespace kata {

enum class Effort { Unclear, Flat, Growing };

// Counts the program's lines on a few of the tests that it passes. If it cannot, that is a JudgeError.
Effort effortOf(const Judge& judge, const Build& build, const std::vector<const TestCase*>& passed,
                const Rules& rules);

// Whether the source is long enough to hold the answers to these tests, perhaps in a shorter form.
bool mayHoldAnswers(const Submission& program, const std::vector<const TestCase*>& passed);

}  // namespace kata
