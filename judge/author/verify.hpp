// Checks that a problem's solutions, starter and answers are as they should be.
#pragma once

#include "judge/check/judge.hpp"
#include "judge/problem/problem.hpp"

namespace kata {

// AC when all is as it should be, JE when that could not be found out, and otherwise WA.
struct Check {
  Verdict status;
  Finding finding;
};

// Reports each check in order, as it ends.
void verify(const Location& location, Builder& builder, std::size_t workers,
            const std::function<void(const Check&)>& report);

}  // namespace kata
