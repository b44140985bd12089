// Generated inputs with their answers, and one on which a program fails.
#pragma once

#include "judge/check/maker.hpp"

namespace kata {

struct AnsweredInput {
  std::shared_ptr<const LooseTest> test{};
  std::optional<Finding> skipped{};  // Why there is none: the input is invalid, or no answer came.
};

// Without `validates`, only its types are checked.
AnsweredInput answered(const Judge& judge, const TestMaker& maker, const Rules& rules,
                       const std::string& input, bool validates);

// For the generator: of the input with this number, in the series that `seed` names.
std::string seedOfInput(std::uint64_t seed, std::size_t number);
// From the least to the greatest size among the tests of these levels.
std::vector<std::uint64_t> sizesUpTo(const Problem& problem, int level);

struct Counterexample {
  std::shared_ptr<const LooseTest> test;
  TestResult result;
};

// Replaces `found` by smaller ones with the same verdict, for a problem that declares its types. `failureOn`
// judges one input. Returns whether it came to an end before `mayGoOn` said no.
bool shrink(const Problem& problem, Counterexample& found,
            const std::function<std::optional<Counterexample>(const std::string&)>& failureOn,
            const std::function<bool()>& mayGoOn);

// As PREFIX-N, with the first N that is still free. Returns its path, without the extension.
std::string saveTest(const TestCase& test, const fs::path& folder, const std::string& prefix);

}  // namespace kata
