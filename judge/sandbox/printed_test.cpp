// What a C or C++ program has printed is still shown after a time-out or a crash.
#include <csignal>

#include "judge/model/facts/run.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

struct LastPrint {
  const char* name;
  const char* file;
  const char* body;  // Of main.
  const char* verdict;
  const char* seconds = "10";
};

const std::vector<LastPrint> kLastPrints{
    {"LoopInC", "mine.c", R"(printf("got %d", 7); for (;;) sink = 1;)", "TLE", "0.1"},
    {"SleepInC", "mine.c", R"(printf("got %d", 7); sleep(60);)", "TLE", "0.1"},
    {"AbortInC", "mine.c", R"(printf("got %d", 7); abort();)", "RE"},
    {"ForbiddenCallInC", "mine.c", R"(printf("got %d", 7); getpgid(0);)", "RE"},
    {"MemoryInC", "mine.c",
     R"(printf("got %d", 7); for (int i = 0; i < 1600; ++i) keep = memset(malloc(65536), 1, 65536); sleep(60);)",
     "MLE"},
    {"UnsyncedLoop", "mine.cpp", R"(ios::sync_with_stdio(false); cout << "got " << 7; for (;;) sink = 1;)",
     "TLE", "0.1"},
    {"UnsyncedCrash", "mine.cpp",
     R"(ios::sync_with_stdio(false); cout << "got " << 7; *(volatile int*)keep = 1;)", "RE"},
    {"Exception", "mine.cpp", R"(cout << "got " << 7; throw 1;)", "RE"},
    {"CrashWhileAnotherThreadHoldsStdout", "mine.cpp",
     R"(cout << "got " << 7; thread([] { flockfile(stdout); sink = 1; sleep(60); }).detach(); while (!sink) {} abort();)",
     "RE"},
};

class Printed : public FolderTest {
 protected:
  Printed() { writeDoubleProblem(); }

  std::string program(const std::string& file, const std::string& body, const std::string& globals = "") {
    return write(file,
                 "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n"
                 "volatile int sink;\nvoid* volatile keep;\n" +
                     globals + "\nint main() {\nalarm(60);\n" + body + "\n}\n");
  }
};

class PrintedBeforeTheEnd : public Printed, public testing::WithParamInterface<LastPrint> {};

TEST_P(PrintedBeforeTheEnd, IsShown) {
  const LastPrint& row = GetParam();
  program(row.file, row.body);
  for (const int kernel : {99, kListenerHeld}) {
    playKernel(kernel);
    const auto judged =
        submitted({"double", row.file, "--no-explain", "--time-limit", row.seconds, "--memory-limit", "32"});
    EXPECT_EQ(judged.at(0).verdict, row.verdict) << kernel;
    EXPECT_THAT(judged.at(0).message, HasSubstr("got 7")) << kernel;
  }
}
INSTANTIATE_TEST_SUITE_P(Printed, PrintedBeforeTheEnd, testing::ValuesIn(kLastPrints), kByName);

TEST_F(Printed, AFunctionsPrintsAreShownToo) {
  write("mine.cpp", R"(vector<vector<int>> subsets(vector<int>& nums) { cout << "got " << 7; abort(); })");
  const Judgement judged = submitted({"subsets", "mine.cpp", "--no-explain"}).at(0);
  EXPECT_EQ(judged.verdict, "RE");
  EXPECT_THAT(judged.message, HasSubstr("got 7"));
}

#ifdef __x86_64__
TEST_F(Printed, ALineThatWasBeingWrittenIsNotRepeated) {
  // The signal is made to arrive as the write returns: stdio is given a stream that writes and signals.
  program("mine.cpp", R"(
    auto send = [](void*, const char* text, size_t size) -> ssize_t {
      sigset_t stop, none; sigemptyset(&none); sigemptyset(&stop); sigaddset(&stop, SIGXCPU);
      sigprocmask(SIG_BLOCK, &stop, nullptr); write(1, text, size); raise(SIGXCPU);
      syscall(SYS_rt_sigprocmask, SIG_UNBLOCK, &stop, nullptr, 8);  // Its first argument is 1 as well.
      return size; };
    stdout = fopencookie(nullptr, "w", {nullptr, send, nullptr, nullptr});
    printf("once\n"); fflush(stdout);)",
          "#include <signal.h>\n#include <sys/syscall.h>");
  EXPECT_EQ(kata({"run", "double", "mine.cpp", "--no-explain"}, "21\n").out, "once\n");
}
#endif

TEST_F(Printed, ACrashInTheFlushDoesNotHideTheFirst) {
  program("mine.cpp", "cout.rdbuf(new Broken); abort();",
          "struct Broken : streambuf { int sync() override { return *(volatile int*)keep; } };");
  EXPECT_THAT(submitted({"double", "mine.cpp", "--no-explain"}).at(0).findings,
              Has<fact::Signal>({{"number", SIGABRT}}));
}

}  // namespace
}  // namespace kata
