#include "judge/check/assess.hpp"

#include <csignal>

#include "judge/testing/harness.hpp"

namespace kata {
namespace {

// Under the default limits: 1 s, 256 MiB and 8 MiB.
void expectAssessment(const Evidence& evidence, Verdict verdict, Kind kind) {
  const Assessment assessment = assess(evidence);
  EXPECT_EQ(assessment.verdict, verdict);
  ASSERT_TRUE(assessment.cause);
  EXPECT_EQ(assessment.cause->kind, kind);
}

TEST(Assess, ARunAtItsLimitsIsAccepted) {
  const Assessment assessment = assess(
      {.run = {.cpuSeconds = 1, .peakBytes = 256 * kMiB, .outputBytes = 8 * kMiB, .errorBytes = 8 * kMiB}});
  EXPECT_EQ(assessment.verdict, Verdict::AC);
  EXPECT_FALSE(assessment.cause);
}

TEST(Assess, MemoryComesBeforeOutputAndOutputBeforeTime) {
  Evidence evidence{.run = {.exitCode = 1, .cpuSeconds = 2, .peakBytes = 257 * kMiB, .errorBytes = 9 * kMiB},
                    .complaint = Kind::Rejected};
  expectAssessment(evidence, Verdict::MLE, Kind::OverMemory);
  evidence.run.peakBytes = 0;
  expectAssessment(evidence, Verdict::OLE, Kind::OverOutput);
  evidence.run.errorBytes = 0;
  expectAssessment(evidence, Verdict::TLE, Kind::OverTime);
  evidence.run.cpuSeconds = 0;
  expectAssessment(evidence, Verdict::RE, Kind::ExitCode);
  evidence.run.exitCode = 0;
  expectAssessment(evidence, Verdict::WA, Kind::Rejected);
}

TEST(Assess, EveryWayToRunOutOfMemory) {
  const Finding badAlloc(Kind::Uncaught, {"std::bad_alloc", ""});
  expectAssessment({.buildFailure = Kind::GlobalsUnwritable}, Verdict::MLE, Kind::GlobalsUnwritable);
  expectAssessment({.addressSpace = 1024 * kMiB, .imageBytes = 1000 * kMiB}, Verdict::MLE,
                   Kind::GlobalsTooLarge);
  expectAssessment({.run = {.peakBytes = 300 * kMiB, .stackBytes = 200 * kMiB}}, Verdict::MLE,
                   Kind::OverMemoryByStack);
  expectAssessment({.run = {.signal = SIGSEGV, .refusedBytes = 1}}, Verdict::MLE, Kind::AllocationRefused);
  expectAssessment({.run = {.signal = SIGABRT, .refusedBytes = 1}, .lastWords = badAlloc}, Verdict::MLE,
                   Kind::AllocationRefused);
  expectAssessment({.run = {.exitCode = 1}, .lastWords = Kind::OutOfMemory}, Verdict::MLE, Kind::OutOfMemory);
  // Without a refusal, or with one that the program survived, the cause is another.
  expectAssessment({.run = {.signal = SIGABRT}, .lastWords = badAlloc}, Verdict::RE, Kind::Uncaught);
  expectAssessment({.run = {.exitCode = 2, .refusedBytes = 1}}, Verdict::RE, Kind::ExitCode);
}

TEST(Assess, OtherFailuresHaveTheirCauses) {
  expectAssessment({.addressSpace = 1, .buildFailure = Kind::NoMain}, Verdict::CE, Kind::NoMain);
  expectAssessment({.run = {.signal = SIGKILL, .stop = Stop::Idle}}, Verdict::TLE, Kind::Idle);
  expectAssessment({.run = {.signal = SIGKILL, .stop = Stop::ForbiddenCall}}, Verdict::RE,
                   Kind::ForbiddenCall);
  expectAssessment({.stack = 100, .run = {.signal = SIGSEGV, .stackBytes = 95}}, Verdict::RE,
                   Kind::StackOverflow);
  expectAssessment({.run = {.signal = SIGSEGV}, .lastWords = Kind::Raised}, Verdict::RE, Kind::Signal);
  expectAssessment({.run = {.exitCode = 1}, .lastWords = Kind::Raised}, Verdict::RE, Kind::Raised);
  expectAssessment(
      {.limits = {.streamsShareLimit = true}, .run = {.outputBytes = 5 * kMiB, .errorBytes = 5 * kMiB}},
      Verdict::OLE, Kind::OverOutput);
  for (const Kind ours : {Kind::JudgeFailed, Kind::CheckerFailed, Kind::CheckerUnbuilt, Kind::CacheVanishes})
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
