#include <random>

#include "judge/problem/expectation.hpp"
#include "judge/problem/settings.hpp"
#include "judge/support/errors.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

Problem problemFrom(const std::string& yaml) {
  Problem problem;
  applySettings(Settings::parse(yaml, "problem.yaml"), problem);
  return problem;
}

// Overwrites, inserts or deletes a few bytes.
std::string mutated(std::string text, std::mt19937& random) {
  for (auto edits = 1 + random() % 3; edits > 0; --edits) {
    const std::string_view likely = " :-[]{}#\"'\n,.09e&*!|>";
    const char byte = random() % 2 == 0 ? likely[random() % likely.size()] : static_cast<char>(random());
    text.replace(random() % text.size(), random() % 2, random() % 2, byte);
  }
  return text;
}

constexpr const char* kYaml =
    "name: Sum\nlimits:\n  time_limit: 2.5\n  memory: 64\n  output: 1\nhints: [a, b]\nanswers: partial\n";

TEST(ProblemYaml, IsReadAsSavedOnWindows) {
  const Problem problem = problemFrom("\xEF\xBB\xBF" + replaceAll(std::string(trim(kYaml)), "\n", "\r\n"));
  EXPECT_EQ(problem.name, "Sum");
  EXPECT_EQ(problem.limits.cpuSeconds, 2.5);
  EXPECT_EQ(problem.limits.memoryBytes, 64 * kMiB);
  EXPECT_EQ(problem.hints, (Words{"a", "b"}));
  EXPECT_TRUE(problem.partialAnswers);
}

TEST(ProblemYaml, FaultsAreNamed) {
  const std::vector<std::pair<const char*, const char*>> faults{
      {"nmae: x", "'nmae' is not a known key"},
      {"limits: {memroy: 1}", "Did you mean 'memory'"},
      {"limits: {memory: -1}", "from 1 to"},
      {"limits: {time_limit: 1s}", "not '1s'"},
      {"limits: 3", "keys of its own"},
      {"name: a\nname: b", "given twice"},
      {"name: [", "not valid YAML"},
      {"answers: some", "'complete' or 'partial'"},
      {"libraries: [../x]", "bare names"},
      {"hints: {a: b}", "must be a list"},
      {"- a", "key: value"}};
  for (const auto& fault : faults)
    EXPECT_THAT([&] { problemFrom(fault.first); },
                testing::ThrowsMessage<JudgeError>(HasSubstr(fault.second)));
}

TEST(ProblemYaml, AnyDamageGivesSaneLimitsOrAClearError) {
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    const std::string text = mutated(kYaml, random);
    try {
      const Limits limits = problemFrom(text).limits;
      ASSERT_TRUE(limits.cpuSeconds >= kLeastSeconds && limits.cpuSeconds <= kMostSeconds &&
                  limits.memoryBytes >= kMiB)
          << text;
    } catch (const JudgeError& error) {
      ASSERT_THAT(error.what(), HasSubstr("problem.yaml")) << text;
    }
  }
}

TEST(ExpectLine, IsReadOnlyFromTheOpeningComment) {
  EXPECT_EQ(parseExpectation("// Idea.\n// Expect: AC at level 2, TLE at level 3\n"),
            (Expectation{3, {Verdict::TLE}}));
  EXPECT_EQ(parseExpectation("/* Idea.\n * Expect: RE or MLE */\n"),
            (Expectation{1, {Verdict::RE, Verdict::MLE}}));
  EXPECT_EQ(parseExpectation("int x;\n// Expect: AC\n"), std::nullopt);
  for (const char* bad :
       {"", "OK", "WA, AC at level 2", "AC at level 0", "AC at level 2, WA at level 2", "AC WA"}) {
    EXPECT_THROW(parseExpectation(std::string("// Expect: ") + bad), JudgeError) << bad;
  }
}

TEST(ExpectLine, AnyDamageGivesOneThatReadsBackOrAClearError) {
  std::mt19937 random(2);
  for (int round = 0; round < 5000; ++round) {
    try {
      const auto read =
          parseExpectation(mutated("// Expect: AC at level 2, TLE or MLE at level 3\n", random));
      ASSERT_TRUE(!read || parseExpectation("// Expect: " + expectationText(*read)) == read);
    } catch (const JudgeError& error) {
      ASSERT_THAT(error.what(), HasSubstr("write it like"));
    }
  }
}

}  // namespace
}  // namespace kata
