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

class ProblemFolder : public FolderTest {
 protected:
  Finished submit(const std::string& source) const {
    return kata({"submit", "p", write("mine.cpp", source), "--all-tests", "--no-explain"});
  }
  void writeTest(const std::string& name, const std::string& input, const std::string& answer) const {
    write("p/" + name + ".in", input);
    write("p/" + name + ".ans", answer);
  }
};

TEST_F(ProblemFolder, OfBarePairsRunsInNaturalOrder) {
  writeTest("10",
            "\xEF\xBB\xBF"
            "5\r\n",
            "\xEF\xBB\xBF"
            "10\r\n\r\n");
  write("p/9.in", "1");
  write("p/9.out", "2");
  EXPECT_THAT(submit(kDoubles).out, testing::ContainsRegex("✓ 9 .*✓ 10 .*Accepted"));
}

TEST_F(ProblemFolder, WithoutTestsOrAnswersIsAJudgeError) {
  write("p/notes.txt", "");
  EXPECT_THAT(submit(kDoubles).err, HasSubstr("has no tests"));
  write("p/1.in", "1");
  const Finished finished = submit(kDoubles);
  EXPECT_EQ(finished.code, 3);
  EXPECT_THAT(finished.err, HasSubstr("1.ans is missing"));
}

TEST_F(ProblemFolder, LegacyKattisPackageUsesItsFlagsAndInfersItsTimeLimit) {
  write("p/problem.yaml",
        "name: Half\nsource: A contest\nvalidator_flags: float_tolerance 0.01\nlimits: {memory: 100, "
        "time_multiplier: 3}\n");
  write("p/problem_statement/problem.tex", "Halve it.");
  write("p/submissions/accepted/a.cpp", "int main() { double x; cin >> x; cout << x / 2 << \" done\"; }");
  writeTest("data/sample/1", "1", "0.501 DONE");
  writeTest("data/secret/group/deep/1", "3", "1.5 done");
  write("p/data/secret/group/testdata.yaml", "output_validator_flags: case_sensitive\n");
  EXPECT_THAT(submit("int main() { double x; cin >> x; cout << x / 2 << \" Done\"; }").out,
              AllOf(HasSubstr("✓ sample/1"), HasSubstr("✗ secret/group/deep/1")));
  EXPECT_THAT(kata({"show", "p"}).out,
              AllOf(HasSubstr("Halve it."), HasSubstr("time limit inferred, 100 MiB")));
}

TEST_F(ProblemFolder, KattisValidatorsGetTheirArgumentsAndAreHeard) {
  const std::string validator = R"(#include <fstream>
#include <iostream>
#include <string>
int main(int, char** v) { int want, got; std::ifstream(v[2]) >> want; std::cin >> got;
  if (got >= want - std::stoi(v[4])) return 42;
  std::ofstream(std::string(v[3]) + "judgemessage.txt") << "too small"; return 43; })";
  writeTest("data/secret/1", "21", "45");
  writeTest("data/secret/2", "21", "46");
  const auto expected = AllOf(HasSubstr("✓ secret/1"), HasSubstr("✗ secret/2"), HasSubstr("too small"));
  write("p/problem.yaml", "validation: custom\nvalidator_flags: 3\n");
  write("p/.timelimit", "5\n");
  write("p/output_validators/v/v.cpp", validator);
  EXPECT_THAT(submit(kDoubles).out, expected);
  write("p/problem.yaml",
        "problem_format_version: 2025-09\ntype: pass-fail\nname: {en: P}\nlimits: {time_limit: "
        "5}\nconstants: {slack: 3}\n");
  write("p/data/secret/test_group.yaml", "output_validator_args: ['{{slack}}']\n");
  write("p/output_validator/v.cpp", validator);
  EXPECT_THAT(submit(kDoubles).out, expected);
}

TEST_F(ProblemFolder, OtherKindsOfKattisPackageAreRefusedByName) {
  writeTest("data/secret/1", "21", "42");
  const std::string modern = "problem_format_version: 2025-09\n";
  const std::vector<std::pair<std::string, std::string>> kinds{
      {"validation: custom interactive", "interactive"},
      {"type: scoring", "scoring"},
      {modern + "type: [pass-fail, multi-pass]", "multi-pass"},
      {modern + "type: interactive", "interactive"},
      {"problem_format_version: 2099-01", "2099-01"}};
  for (const auto& [yaml, kind] : kinds) {
    write("p/problem.yaml", yaml);
    const Finished finished = submit(kDoubles);
    EXPECT_EQ(finished.code, 2);
    EXPECT_THAT(finished.err, HasSubstr("'" + kind + "'"));
  }
}

}  // namespace
}  // namespace kata
