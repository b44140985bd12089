// Makes the tests that problem.yaml lists.
#pragma once

#include "judge/author/verify.hpp"

namespace kata {

// Reports each test. With `onlyCheck`, nothing is written, and a file that would change is a fault.
void generate(const Location& location, Builder& builder, bool onlyCheck, std::size_t workers,
              const std::function<void(const Check&)>& report);

}  // namespace kata
