// The sandbox by itself, without the judge. These programs touch nothing but their own streams, and each
// ends by an alarm should the sandbox fail.
#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <future>

#include "judge/sandbox/sandbox.hpp"
#include "judge/support/errors.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

class SandboxProcess : public FolderTest {
 protected:
  Job jobOf(const std::string& name, const std::string& body, const std::string& globals = "") const {
    std::string text;
    for (const auto& header :
         splitWords("errno signal stdio stdlib string sys/prctl sys/syscall sys/wait unistd"))
      text += "#include <" + header + ".h>\n";
    write(name + ".c", text + globals + "\nint main(void) {\nalarm(60);\n" + body + "\n}\n");
    const Finished compiled = run("cc", {"-w", name + ".c", "-o", name});
    EXPECT_EQ(compiled.code, 0) << compiled;
    return {.arguments = {path(name)}, .limits = {.cpuSeconds = 10}};
  }
};

TEST_F(SandboxProcess, TwoTalkThroughPipesWhileTwoThreadsWait) {
  Job asker = jobOf("asker", R"(int n = 1;
    for (int i = 0; i < 10; ++i) { printf("%d\n", n); fflush(stdout); if (scanf("%d", &n) != 1) return 1; }
    fprintf(stderr, "%d", n);)");
  Job doubler = jobOf("doubler", R"(FILE* out = fopen("/dev/stdout", "w");
    for (int n; scanf("%d", &n) == 1; fflush(out)) fprintf(out, "%d\n", 2 * n);
    return 42;)");
  Pipe questions;
  Pipe answers;
  asker.input = &answers.reading;
  asker.output = &questions.writing;
  doubler.input = &questions.reading;
  doubler.output = &answers.writing;

  auto other = std::async(std::launch::async, [&] { return SandboxedProcess(doubler).wait(); });
  const Outcome asked = SandboxedProcess(asker).wait();
  // The doubler reads on until the judge lets go of the writing end, so the order of the two ends is known.
  EXPECT_EQ(other.wait_for(std::chrono::seconds(0)), std::future_status::timeout);
  questions.writing = Descriptor();

  EXPECT_TRUE(asked.succeeded());
  EXPECT_EQ(readPart(asked.errors), "1024");
  EXPECT_EQ(asked.outputBytes, 0U);
  EXPECT_EQ(other.get().exitCode, 42);
}

// The pause lets the run make its own call first, while the judge still waits for the server.
TEST_F(SandboxProcess, AServerMayOpenAFileAfterItHasForked) {
  Job job = jobOf("server", R"(char text[4096];
    int judge = dup(0), status;
    while (read(judge, text, sizeof text) > 0) {
      int run = fork();
      if (run == 0) return fputs("forked", fopen("/dev/stdout", "w")) < 0;
      usleep(100000);
      fopen("/dev/urandom", "r");
      dprintf(judge, "%d", run);
      read(judge, text, sizeof text);
      waitpid(run, &status, 0);
      dprintf(judge, "%d 0", status);
    })");
  job.server = job.arguments;
  for (int run = 0; run < 2; ++run) {
    const Outcome outcome = SandboxedProcess(job).wait();
    EXPECT_TRUE(outcome.succeeded());
    EXPECT_EQ(readPart(outcome.output), "forked");
  }
}

// Only a program that the harness starts can be put under a held listener, so this one starts itself.
TEST_F(SandboxProcess, TwoTalkUnderPtraceToo) {
  playKernel(kListenerHeld);
  const Finished finished =
      run(fs::read_symlink("/proc/self/exe"), {"--gtest_filter=SandboxProcess.TwoTalkThroughPipes*"});
  EXPECT_EQ(finished.code, 0) << finished;
  EXPECT_THAT(finished.out, HasSubstr("1 test."));
}

TEST_F(SandboxProcess, ItIsStartedBeforeAnyoneWaitsAndDiesWithItsOwner) {
  Job job = jobOf("sleeper", "pause();");
  Pipe pipe;
  job.output = &pipe.writing;
  {
    const SandboxedProcess process(job);
    pipe.writing = Descriptor();
    ASSERT_EQ(fcntl(pipe.reading.get(), F_SETFL, O_NONBLOCK), 0);
    char byte = 0;
    EXPECT_EQ(read(pipe.reading.get(), &byte, 1), -1);  // The program holds the other end.
  }
  EXPECT_TRUE(eventually([&] {
    char byte = 0;
    return read(pipe.reading.get(), &byte, 1) == 0;
  }));
}

TEST_F(SandboxProcess, OnlyItsOwnThreadWaitsAndOnlyOnce) {
  SandboxedProcess process(jobOf("seven", "return 7;"));
  EXPECT_THROW(std::async(std::launch::async, [&] { return process.wait(); }).get(), JudgeError);
  EXPECT_EQ(process.wait().exitCode, 7);
  EXPECT_THROW(process.wait(), JudgeError);
}

TEST_F(SandboxProcess, ExtraCallsAreAllowedOnlyWhereTheyAreAskedFor) {
  // The first call fails as a rule, and the second is forbidden.
  Job job = jobOf("asker", "if (prctl(PR_GET_DUMPABLE) < 0) return 1; return syscall(SYS_getpgid, 0) < 0;");
  EXPECT_EQ(runSandboxed(job).exitCode, 1);
  job.policy.extraCalls = {"prctl", "getpgid", "read", "prctl"};
  EXPECT_TRUE(runSandboxed(job).succeeded());
  job.policy.extraCalls = {"prctl"};
  EXPECT_EQ(runSandboxed(job).forbiddenCall, "getpgid");
  job.policy.extraCalls = {};
  EXPECT_EQ(runSandboxed(job).exitCode, 1);
  for (const char* unknown : {"no_such_call", "", "prctl getpgid"}) {
    job.policy.extraCalls = {unknown};
    EXPECT_THROW(runSandboxed(job), JudgeError) << unknown;
  }
}

TEST_F(SandboxProcess, WhatItDoesAfterTheStopSignalIsKeptButNotMeasured) {
  Job job =
      jobOf("polite", "signal(SIGXCPU, last); for (;;) {}",
            R"(void last(int s) { write(1, "bye", 3); memset(malloc(8 << 20), 1, 8 << 20); _exit(0); })");
  job.limits = {.cpuSeconds = 0.1, .memoryBytes = 6 * kMiB, .outputBytes = 2};
  const Outcome outcome = runSandboxed(job);
  EXPECT_EQ(outcome.stop, Stop::Cpu);
  EXPECT_EQ(readPart(outcome.output), "bye");
  EXPECT_EQ(outcome.outputBytes, 0U);
  EXPECT_LE(outcome.peakBytes, job.limits.memoryBytes);
  EXPECT_FALSE(outcome.succeeded());
}

TEST_F(SandboxProcess, OneThatIgnoresTheStopSignalIsKilledAllTheSame) {
  const std::vector<std::pair<std::string, Stop>> cases{
      {"for (;;) {}", Stop::Cpu},
      {"pause();", Stop::Idle},
      {"for (;;) syscall(SYS_getpgid, 0);", Stop::ForbiddenCall}};
  for (const auto& [body, stop] : cases) {
    // Its own alarm would leave a mark.
    Job job = jobOf("deaf", "signal(SIGXCPU, SIG_IGN); signal(SIGALRM, mark); " + body,
                    R"(void mark(int s) { write(1, "alive", 5); _exit(0); })");
    job.limits.cpuSeconds = stop == Stop::ForbiddenCall ? 10 : 0.05;
    const Outcome outcome = runSandboxed(job);
    EXPECT_EQ(outcome.stop, stop) << body;
    EXPECT_EQ(readPart(outcome.output), "") << body;
  }
}

}  // namespace
}  // namespace kata
