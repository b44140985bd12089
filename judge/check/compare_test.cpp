#include "judge/check/compare.hpp"

#include <csignal>

#include "judge/model/facts/output.hpp"
#include "judge/model/facts/run.hpp"
#include "judge/support/errors.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

TEST(CompareLines, IgnoresOnlyLayout) {
  for (const char* same : {"1 2\n3\n", "1 2\r\n3", " 1 \t 2 \n3\n\n\n"})
    EXPECT_FALSE(compareLines(same, "1 2\n3\n")) << same;
  for (const char* other : {"", "1 2 3\n", "1 2\n", "1 2\n\n3\n", "1 2\n3\n4\n", "12\n3\n", "1 2\n3 4\n"}) {
    EXPECT_TRUE(compareLines(other, "1 2\n3\n")) << other;
  }
  EXPECT_EQ(compareLines("1 2\n4\n", "1 2\n3\n")->as<fact::WrongLine>().line, 2);
}

TEST(CompareTokens, FollowsTheKattisFlags) {
  const auto accepts = [](const char* output, const char* answer, const char* flags) {
    return !compareTokens(output, answer, splitWords(flags));
  };
  EXPECT_TRUE(accepts("YES\n\n 1", "yes 1\n", ""));
  EXPECT_FALSE(accepts("YES 1", "yes 1", "case_sensitive"));
  EXPECT_FALSE(accepts("yes  1\n", "yes 1\n", "space_change_sensitive"));
  EXPECT_TRUE(accepts("yes 1\n", "yes 1\n", "space_change_sensitive"));
  EXPECT_FALSE(accepts("1.0", "1", ""));
  EXPECT_FALSE(accepts("1", "1 2", ""));
  EXPECT_FALSE(accepts("1 2", "1", ""));
  EXPECT_TRUE(accepts("1.005e2", "100", "float_relative_tolerance 0.01"));
  EXPECT_FALSE(accepts("100.5", "100", "float_absolute_tolerance 0.01"));
  EXPECT_TRUE(accepts("0.005 100.5", "0 100", "float_tolerance 0.01"));
  EXPECT_FALSE(accepts("nan", "1", "float_tolerance 0.01"));
  EXPECT_THROW(accepts("1", "1", "float_tolerance"), JudgeError);
  EXPECT_THROW(accepts("1", "1", "no_such_flag"), JudgeError);
}

struct FaultyChecker {
  const char* name;
  const char* body;
  FactsMatcher cause;
};

class FailingChecker : public FolderTest, public testing::WithParamInterface<FaultyChecker> {};

TEST_P(FailingChecker, IsAJudgeError) {
  write("p/problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 5, validation_time: 0.3}\n");
  write("p/data/secret/1.in", "21\n");
  write("p/data/secret/1.ans", "42\n");
  write("p/output_validator/check.cpp",
        std::string("#include <unistd.h>\n#include <stdlib.h>\nint main() { ") + GetParam().body + " }\n");
  const Finished finished = kata({"submit", "p", write("mine.cpp", kDoubles), "--format", "json"});
  EXPECT_EQ(finished.code, 3);
  const auto judged = nlohmann::json::parse(finished.out)["submissions"][0];
  EXPECT_EQ(judged["verdict"], "JE");
  EXPECT_THAT(FoundFacts{judged["findings"]}, GetParam().cause);
}
INSTANTIATE_TEST_SUITE_P(
    Faults, FailingChecker,
    testing::Values(FaultyChecker{"Crashes", "abort();", Has<fact::Signal>({{"number", SIGABRT}})},
                    FaultyChecker{"Hangs", "sleep(30);", Has<fact::Idle>()},
                    FaultyChecker{"ExitsZero", "", Has<fact::CheckerExitCode>({{"code", 0}})},
                    FaultyChecker{"Forks", "if (fork() == 0) _exit(0); return 42;",
                                  Has<fact::ForbiddenCall>({{"call", "clone"}})},
                    FaultyChecker{"DoesNotCompile", "oops", Has<fact::CheckerUnbuilt>()}),
    kByName);

}  // namespace
}  // namespace kata
