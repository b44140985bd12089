// Tries a language on this machine.
#pragma once

#include "judge/check/judge.hpp"

namespace kata {

struct Checkup {
  std::vector<ToolReport> tools{};
  std::optional<Finding> failure{};  // Otherwise a trial program was built, and ran in the sandbox.
};

Checkup checkUp(const Language& language, Builder& builder);

}  // namespace kata
