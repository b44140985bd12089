// Compares the answers of a failing program with those of the problem's solutions that are wrong on purpose.
#pragma once

#include "judge/check/judge.hpp"

namespace kata {

// A fact::Resembles for each that agrees with it throughout, and on several wrong answers. If none does, one
// finding says so. Nothing if the problem has no such solutions.
Findings resemblancesOf(const Judge& judge, const Build& failed, const Rules& rules, std::size_t workers);

}  // namespace kata
