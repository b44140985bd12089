// Pass-fail packages in the Kattis/ICPC problem package format, legacy and 2025-09.
#pragma once

#include "judge/problem/problem.hpp"

namespace kata {

bool isKattisPackage(const fs::path& folder);

// A kind of package that cannot be judged here is a UsageError that names the kind.
Problem loadKattisPackage(const fs::path& folder, const std::string& id);

}  // namespace kata
