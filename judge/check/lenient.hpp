// The search of --lenient: for one reading of a program that holds on every test.
#pragma once

#include "judge/check/judge.hpp"

namespace kata {

// What --lenient allows without a search: the problem's checker may look for the answer, if it can.
Reading usualReading(const Problem& problem);

// Gives a program that prints its answer the reading under which it passes the most tests, and a note on
// that. Any other reading than the usual one must be borne out by enough different answers.
void chooseReading(const Judge& judge, const Rules& rules, Build& build);

}  // namespace kata
