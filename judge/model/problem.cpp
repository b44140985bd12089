#include "judge/model/problem.hpp"

#include <algorithm>

namespace kata {

int Problem::topLevel() const { return tests.empty() ? 1 : std::max(1, tests.back().level); }

std::size_t Problem::testsUpTo(int level) const {
  return static_cast<std::size_t>(
      std::count_if(tests.begin(), tests.end(), [&](const auto& test) { return test.level <= level; }));
}

}  // namespace kata
