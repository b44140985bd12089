// The path of one submission: compile, run and check each test, then say why.
#pragma once

#include <functional>

#include "judge/check/advice.hpp"
#include "judge/compile/build.hpp"

namespace kata {

struct JudgeOptions {
  Limits limits{};
  int level = 1;
  bool allTests = false;
  bool explain = false;
  Invocation invocation{};
};

// Hears of each step as it happens, for output that does not wait for the end.
struct Listener {
  std::function<void(const TestResult&)> onTest = [](const TestResult&) {};
  // `result.verdict` is final, and `paragraph` has just been added to `result.message`.
  std::function<void(const Result& result, const std::string& paragraph)> onParagraph =
      [](const Result&, const std::string&) {};
};

// A file that cannot be taken as source is a UsageError. The judge's own failures come back as JE.
Result judgeFile(const Kit& kit, const std::string& file, const JudgeOptions& options,
                 const Listener& listener = {});

// The problem's limits, with a time limit inferred from its accepted submissions if it states none.
Limits limitsOf(const Kit& kit);

}  // namespace kata
