// Judge::run, with a language made up for the purpose: its one program is a few lines of C.
#include "judge/check/judge.hpp"
#include "judge/model/facts/output.hpp"
#include "judge/model/facts/run.hpp"
#include "judge/testing/cache.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

// Its first argument is a number of MiB to fill. It prints its other arguments, its input and $NOTE.
constexpr const char* kRuntime = R"(#include <stdio.h>
#include <stdlib.h>
#include <string.h>
void* volatile keep;
int main(int count, char** words) {
  size_t bytes = (size_t)atoi(words[1]) << 20;
  keep = memset(malloc(bytes + 1), 1, bytes);
  for (int i = 2; i < count; ++i) printf("%s ", words[i]);
  for (int c; (c = getchar()) != EOF;) putchar(c);
  if (getenv("NOTE")) puts(getenv("NOTE"));
})";

class MadeUp : public Language {
 public:
  MadeUp() : Language(LanguageFacts()) {
    timeFactor = 4;
    memoryAllowance = 32 * kMiB;
  }

  void applyLimits(Job& job) const override {
    job.arguments.push_back("-heap=" + std::to_string(job.limits.memoryBytes / kMiB));
    job.arguments.push_back("-seconds=" + std::to_string(static_cast<int>(job.limits.cpuSeconds)));
  }

  Words references(const Recipe&, const Submission&) const override { return {}; }
  std::vector<Submission> programsIn(const Recipe&, const Submission&) const override { return {}; }
  Build build(const Recipe&, const Submission& source) const override { return {source, this}; }
  std::string identity(Builder&) const override { return ""; }
  std::optional<std::string> missingLibrary(const Finding&) const override { return std::nullopt; }
  Outline outline(Builder&, const Harness&, const Submission&, const SourceFile&) const override {
    return {};
  }
  Sentences sentences() const override { return {}; }
  std::string spelling(const Signature&) const override { return ""; }
  std::string starter(const Signature&, const std::string&) const override { return ""; }
  CrashReport crashReport(const Submission&, std::string_view) const override { return {}; }
  Profile profileOf(const Recipe&, const Build&) const override { return {}; }
  DebugSession debugSession(const Recipe&, const Build&, const DebugRequest&) const override { return {}; }
  std::vector<ToolReport> tools(Builder&) const override { return {}; }
};

class RunOnTest : public FolderTest {
 protected:
  RunOnTest() {
    EXPECT_EQ(run("cc", {write("runtime.c", kRuntime), "-o", "runtime"}).code, 0);
    test.input = path(write("1.in", "7\n"));
    test.answer = path(write("1.ans", "-heap=16 -seconds=8 7\n"));
  }

  Build filling(int mebibytes) const {
    Build built = language.build(judge.recipe(), {"mine", {{"mine", "", "mine"}}, {"mine"}});
    built.program.job.arguments = {path("runtime"), std::to_string(mebibytes)};
    return built;
  }

  const MadeUp language;
  const Problem problem{};
  Builder builder = builderForTests();
  const Judge judge{problem, builder};
  TestCase test;
  Rules rules{.limits = {.cpuSeconds = 2, .memoryBytes = 16 * kMiB}};
};

TEST_F(RunOnTest, ALanguageSeesTheLimitsWithItsTimeFactor) {
  EXPECT_EQ(judge.runTest(filling(0), test, rules).verdict, Verdict::AC);
  rules.scalesTime = false;
  const TestResult unscaled = judge.runTest(filling(0), test, rules);
  ASSERT_EQ(unscaled.verdict, Verdict::WA);
  EXPECT_EQ(unscaled.cause->as<fact::WrongLine>().got, "-heap=16 -seconds=2 7");
}

TEST_F(RunOnTest, ItsMemoryAllowanceComesOnTop) {
  EXPECT_EQ(judge.runTest(filling(32), test, rules).verdict, Verdict::AC);
  const TestResult over = judge.runTest(filling(64), test, rules);
  ASSERT_EQ(over.verdict, Verdict::MLE);
  EXPECT_EQ(over.cause->as<fact::OverMemory>().limitBytes, 48 * kMiB);
}

TEST_F(RunOnTest, ThePlanSaysWhatItGetsAndHowFarItIsAssessed) {
  RunPlan plan{.limits = rules.limits, .assesses = Assess::Result, .environment = {"NOTE=hi"}};
  const TestRun unchecked = judge.run(filling(0), test, plan);
  EXPECT_EQ(unchecked.verdict, Verdict::AC);
  EXPECT_EQ(readPart(unchecked.answer), "-heap=16 -seconds=2 7\nhi\n");
  plan.assesses = Assess::Answer;
  EXPECT_EQ(judge.run(filling(0), test, plan).verdict, Verdict::WA);
}

TEST_F(RunOnTest, AnAnswerIsSoughtOnlyForAnOutput) {
  int asked = 0;
  const RunPlan plan{.limits = rules.limits, .findAnswer = [&] {
                       ++asked;
                       return false;
                     }};
  EXPECT_FALSE(judge.run(filling(64), test, plan).lacksAnswer);
  EXPECT_EQ(asked, 0);
  EXPECT_TRUE(judge.run(filling(0), test, plan).lacksAnswer);
  EXPECT_EQ(asked, 1);
}

}  // namespace
}  // namespace kata
