#include "judge/check/assess.hpp"

#include <csignal>

#include "judge/language/native/facts.hpp"
#include "judge/model/facts/build.hpp"
#include "judge/model/facts/output.hpp"
#include "judge/model/facts/run.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

// Under the default limits: 1 s, 256 MiB and 8 MiB.
void expectAssessment(const Evidence& evidence, Verdict verdict, const Finding& expected) {
  const Assessment assessment = assess(evidence);
  EXPECT_EQ(assessment.verdict, verdict);
  ASSERT_TRUE(assessment.cause);
  EXPECT_EQ(assessment.cause->kind, expected.kind);
}

TEST(Assess, ARunAtItsLimitsIsAccepted) {
  const Assessment assessment = assess(
      {.run = {.cpuSeconds = 1, .peakBytes = 256 * kMiB, .outputBytes = 8 * kMiB, .errorBytes = 8 * kMiB}});
  EXPECT_EQ(assessment.verdict, Verdict::AC);
  EXPECT_FALSE(assessment.cause);
}

TEST(Assess, MemoryComesBeforeOutputAndOutputBeforeTime) {
  Evidence evidence{.run = {.exitCode = 1, .cpuSeconds = 2, .peakBytes = 257 * kMiB, .errorBytes = 9 * kMiB},
                    .complaint = fact::Rejected{}};
  expectAssessment(evidence, Verdict::MLE, fact::OverMemory{});
  evidence.run.peakBytes = 0;
  expectAssessment(evidence, Verdict::OLE, fact::OverOutput{});
  evidence.run.errorBytes = 0;
  expectAssessment(evidence, Verdict::TLE, fact::OverTime{});
  evidence.run.cpuSeconds = 0;
  expectAssessment(evidence, Verdict::RE, fact::ExitCode{});
  evidence.run.exitCode = 0;
  expectAssessment(evidence, Verdict::WA, fact::Rejected{});
}

TEST(Assess, EveryWayToRunOutOfMemory) {
  const Finding badAlloc(fact::Uncaught{.type = "std::bad_alloc", .lacksResource = true});
  expectAssessment({.buildFailure = fact::GlobalsUnwritable{}}, Verdict::MLE, fact::GlobalsUnwritable{});
  expectAssessment({.addressSpace = 1024 * kMiB, .imageBytes = 1000 * kMiB}, Verdict::MLE,
                   fact::GlobalsTooLarge{});
  expectAssessment({.run = {.peakBytes = 300 * kMiB, .stackBytes = 200 * kMiB}}, Verdict::MLE,
                   fact::OverMemoryByStack{});
  expectAssessment({.run = {.signal = SIGSEGV, .refusedBytes = 1}}, Verdict::MLE, fact::AllocationRefused{});
  expectAssessment({.run = {.signal = SIGABRT, .refusedBytes = 1}, .crashReport = badAlloc}, Verdict::MLE,
                   fact::AllocationRefused{});
  expectAssessment({.run = {.exitCode = 1}, .crashReport = fact::OutOfMemory{}}, Verdict::MLE,
                   fact::OutOfMemory{});
  // Without a refusal, or with one that the program survived, the cause is another.
  expectAssessment({.run = {.signal = SIGABRT}, .crashReport = badAlloc}, Verdict::RE, fact::Uncaught{});
  expectAssessment({.run = {.exitCode = 2, .refusedBytes = 1}}, Verdict::RE, fact::ExitCode{});
}

TEST(Assess, OtherFailuresHaveTheirCauses) {
  expectAssessment({.addressSpace = 1, .buildFailure = fact::NoMain{}}, Verdict::CE, fact::NoMain{});
  expectAssessment({.run = {.signal = SIGKILL, .stop = Stop::Idle}}, Verdict::TLE, fact::Idle{});
  expectAssessment({.run = {.signal = SIGKILL, .stop = Stop::ForbiddenCall}}, Verdict::RE,
                   fact::ForbiddenCall{});
  expectAssessment({.stack = 100, .run = {.signal = SIGSEGV, .stackBytes = 95}}, Verdict::RE,
                   fact::StackOverflow{});
  expectAssessment({.run = {.signal = SIGSEGV}, .crashReport = fact::Raised{}}, Verdict::RE, fact::Signal{});
  expectAssessment({.run = {.exitCode = 1}, .crashReport = fact::Raised{}}, Verdict::RE, fact::Raised{});
  expectAssessment(
      {.limits = {.streamsShareLimit = true}, .run = {.outputBytes = 5 * kMiB, .errorBytes = 5 * kMiB}},
      Verdict::OLE, fact::OverOutput{});
  for (const Finding& ours :
       Findings{fact::JudgeFailed{}, fact::CheckerFailed{}, fact::CheckerUnbuilt{}, fact::CacheVanishes{}})
    expectAssessment({.complaint = ours}, Verdict::JE, ours);
}

TEST(Assess, TheFirstFailureDecidesButNeverHidesAJudgeError) {
  EXPECT_TRUE(overrules(Verdict::WA, Verdict::AC));
  EXPECT_TRUE(overrules(Verdict::JE, Verdict::WA));
  EXPECT_FALSE(overrules(Verdict::TLE, Verdict::WA));
  EXPECT_FALSE(overrules(Verdict::AC, Verdict::WA));
  EXPECT_FALSE(overrules(Verdict::JE, Verdict::JE));
}

}  // namespace
}  // namespace kata
