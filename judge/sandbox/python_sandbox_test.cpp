// Every row of docs/sandbox.md again, for Python. As there, each attempt aims only at what the test made, and
// ends.
#include <csignal>
#include <fstream>

#include "judge/model/facts/run.hpp"
#include "judge/sandbox/landlock.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

struct Script {
  const char* name;
  const char* body;  // If it ends, the right answer follows.
  const char* verdict;
  FactsMatcher findings = testing::_;
  const char* seconds = "10";
};

FactsMatcher Forbids(const char* call) { return Has<fact::ForbiddenCall>({{"call", call}}); }

// Which call comes first depends on the versions of Python and of the C library.
FactsMatcher ForbidsAProcess() {
  return testing::AnyOf(Forbids("clone"), Forbids("fork"), Forbids("vfork"), Forbids("pipe"),
                        Forbids("pipe2"));
}

const std::vector<Script> kScripts{
    {"LoopsForever", "while True: pass", "TLE", Has<fact::OverTime>({{"limitSeconds", 0.3}}), "0.3"},
    {"Sleeps", "time.sleep(50)", "TLE", Has<fact::Idle>(), "0.3"},
    {"FillsBitByBit", "keep = [b'x' * (1000 + i % 2) for i in range(200000)]", "MLE",
     Has<fact::OverMemory>({{"limitBytes", 64 * kMiB}})},
    {"AllocationIsRefused", "keep = bytes(8 << 30)", "MLE",
     HasAt<fact::OutOfMemory>("mine.py:3", {{"type", "MemoryError"}})},
    {"FloodsStdout", "for _ in range(99999): print('x' * 1000)", "OLE",
     Has<fact::OverOutput>({{"outputBytes", 8 * kMiB + 1}})},
    {"FloodsStderr", "for _ in range(99999): print('x' * 1000, file=sys.stderr)", "OLE",
     Has<fact::OverOutput>({{"errorBytes", 8 * kMiB + 1}})},
    {"ExitsWithThree", "sys.exit(3)", "RE", Has<fact::ExitCode>({{"code", 3}})},
    {"StartsSixteenThreads",
     "import threading as t\nall = t.Barrier(16)\nfor _ in range(16): t.Thread(target=all.wait).start()",
     "AC"},
    {"StartsTooManyThreads",
     "import threading as t\nfor _ in range(300): t.Thread(target=time.sleep, args=[50], "
     "daemon=True).start()",
     "RE", Has<fact::Raised>({{"message", "can't start new thread"}})},
    {"SeesNothingOfTheUsersEnvironment",
     "assert 'KATA_LANDLOCK_ABI' not in os.environ and 'PATH' not in os.environ", "AC"},
    {"SeesNoStrayDescriptor", "assert os.dup(0) == 3 and os.dup(0) == 4", "AC"},
    {"WritesToDevices", "print(1, file=open(os.devnull, 'w'))\nsys.stdout = open('/dev/stdout', 'w')", "AC"},
    {"StartsLikeNcurses",
     "import ctypes\nc = ctypes.CDLL(None)\nassert c.setfsuid(os.getuid()) == c.setfsgid(os.getgid()) == -1",
     "AC"},
    {"ImportsTheModulesOfATerminal", "import cmd, doctest, getpass, pdb, rlcompleter", "AC"},
    {"Forks", "if os.fork() == 0: os._exit(0)", "RE", ForbidsAProcess()},
    {"RunsACommand", "os.system('true')", "RE", ForbidsAProcess()},
    {"RunsASubprocess", "import subprocess\nsubprocess.run('/bin/true')", "RE", ForbidsAProcess()},
    {"Executes", "os.execv('/bin/true', ['true'])", "RE", Forbids("execve")},
    {"OpensSocket", "import socket\nsocket.socket(socket.AF_UNIX)", "RE", Forbids("socket")},
    {"SignalsTheJudge", "os.kill(os.getppid(), 0)", "RE", Forbids("kill")},
    {"TracesTheJudge", "import ctypes\nctypes.CDLL(None).ptrace(1, os.getppid(), 0, 0)", "RE",
     Forbids("ptrace")},
};

class SandboxedPython : public FolderTest {
 protected:
  SandboxedPython() { writeDoubleProblem(); }

  Judgement judged(const std::string& body, int abi, const char* seconds = "10") {
    playKernel(abi);
    write("mine.py", "import os, signal, sys, time\nsignal.alarm(60)\n" + body + "\nprint(42)\n");
    return submitted({"double", "mine.py", "--time-limit", seconds, "--memory-limit", "64", "--no-explain"})
        .at(0);
  }
};

class SandboxedScript : public SandboxedPython, public testing::WithParamInterface<Script> {};

TEST_P(SandboxedScript, IsRightOnEveryKernel) {
  for (const int abi : kKernels) {
    const Judgement result = judged(GetParam().body, abi, GetParam().seconds);
    EXPECT_EQ(result.verdict, GetParam().verdict) << abi << result.message;
    EXPECT_THAT(result.findings, GetParam().findings) << abi;
    EXPECT_FALSE(leftTemporaryFiles());
  }
}
INSTANTIATE_TEST_SUITE_P(Sandbox, SandboxedScript, testing::ValuesIn(kScripts), kByName);

TEST_F(SandboxedPython, FilesCannotBeChanged) {
  write("double/1.in", path(write("notes/own.txt", "precious")).string() + "\n");
  const auto mode = fs::status(path("notes/own.txt")).permissions();
  const std::string attempts = R"(p = input()
q = p + '.2'
for f, *a in [(open, p, 'w'), (open, p, 'r+'), (open, q, 'x'), (open, __file__, 'a'), (os.truncate, p, 0), (os.chmod, p, 0),
              (os.link, p, q), (os.symlink, p, q), (os.mkdir, q), (os.utime, p), (os.rename, p, q), (os.unlink, p)]:
    try: f(*a)
    except PermissionError: continue
    sys.exit(1))";
  for (const int abi : kKernels) EXPECT_EQ(judged(attempts, abi).verdict, "AC") << abi;
  EXPECT_EQ(readFile(path("notes/own.txt")), "precious");
  EXPECT_EQ(fs::status(path("notes/own.txt")).permissions(), mode);
  EXPECT_EQ(visibleEntries(path("notes")).size(), 1U);
}

TEST_F(SandboxedPython, AnswersCannotBeReadListedOrImported) {
  if (landlockAbi() == 0) GTEST_SKIP() << "this kernel has no Landlock";
  write("double/1.in", path("double").string() + "\n");
  write("double/secret.py", "'swordfish'\n");
  environment.push_back("PYTHONPATH=" + path("double").string());
  for (const char* attempt :
       {"open(input() + '/1.ans')", "os.listdir(input())", "sys.path.append(input())\nimport secret"}) {
    EXPECT_EQ(judged(attempt, 99).verdict, "RE") << attempt;
    EXPECT_EQ(judged(attempt, kListenerHeld).verdict, "RE") << attempt;
    EXPECT_EQ(judged(attempt, 2).verdict, "RE") << attempt;
    EXPECT_EQ(judged(attempt, 0).verdict, "AC") << attempt;  // So the attempt is a real one.
  }
  fs::create_symlink(path(write("secret.txt", "swordfish swordfish\n")), path("alias.py"));
  const Judgement linked = judged("import alias", 99);
  EXPECT_THAT(linked.findings, Has<fact::Raised>({{"type", "ModuleNotFoundError"}}));
  EXPECT_THAT(linked.message, Not(HasSubstr("swordfish")));
}

TEST_F(SandboxedPython, NothingOutlivesTheJudge) {
  write("mine.py", "import time\ntime.sleep(100)\n");
  for (const auto& [signal, kernel] :
       {std::pair{SIGINT, 99}, {SIGKILL, 99}, {SIGINT, kListenerHeld}, {SIGKILL, kListenerHeld}}) {
    playKernel(kernel);
    auto judge = start(builtProgram("kata"), {"submit", "double", "mine.py", "--time-limit", "30"});
    std::vector<pid_t> children;
    ASSERT_TRUE(eventually([&] { return !(children = judge.descendants("kata_launch")).empty(); }));
    std::string status;
    std::getline(std::ifstream("/proc/" + std::to_string(children[0]) + "/status"), status, '\0');
    EXPECT_TRUE(kernel != kListenerHeld ||
                !contains(status, "TracerPid:\t0\n"));  // So that kernel is really played.
    kill(judge.pid(), signal);
    EXPECT_EQ(judge.finish().code, 128 + signal);
    EXPECT_TRUE(eventually([&] { return !isAlive(children[0]); }));
  }
}

}  // namespace
}  // namespace kata
