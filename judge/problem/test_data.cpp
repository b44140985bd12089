#include "judge/problem/test_data.hpp"

#include <algorithm>

#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace kata {

std::vector<TestCase> testsIn(const fs::path& folder, const std::string& prefix, int level) {
  std::vector<TestCase> tests;
  for (const auto& input : visibleEntries(folder)) {
    if (extensionOf(input) != ".in") continue;
    TestCase test{prefix + input.stem().string(), level, input.lexically_normal(), {}};
    for (const char* extension : {".ans", ".out", ".ANS", ".OUT"}) {
      const fs::path answer = fs::path(test.input).replace_extension(extension);
      if (test.answer.empty() && fs::exists(answer)) test.answer = answer;
    }
    if (test.answer.empty()) {
      throw JudgeError(test.input.string() + " has no answer: " + input.stem().string() + ".ans is missing");
    }
    tests.push_back(std::move(test));
  }
  return tests;
}

std::vector<TestCase> testsByLevel(const fs::path& folder) {
  std::vector<TestCase> tests = testsIn(folder, "", 1);
  for (const auto& group : visibleEntries(folder)) {
    const std::string name = group.filename().string();
    const int level = name.starts_with("level-") ? parseCount(name.substr(6)).value_or(0) : 0;
    if (level == 0 && name != "sample") continue;
    for (auto& test : testsIn(group, name + "/", level)) tests.push_back(std::move(test));
  }
  std::stable_sort(tests.begin(), tests.end(),
                   [](const auto& a, const auto& b) { return a.level < b.level; });
  return tests;
}

}  // namespace kata
