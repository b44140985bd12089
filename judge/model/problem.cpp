#include "judge/model/problem.hpp"

#include <algorithm>

namespace kata {

int Problem::topLevel() const { return tests.empty() ? 1 : std::max(1, tests.back().level); }

bool isCalled(const Submission& program, const std::string& name) {
  return fs::path(program.name).filename() == name || fs::path(program.name).stem() == name;
}

}  // namespace kata
