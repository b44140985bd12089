#include <csignal>
#include <nlohmann/json.hpp>
#include <random>

#include "judge/model/facts/output.hpp"
#include "judge/model/facts/progress.hpp"
#include "judge/model/facts/verify.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

// A course of its own, in Python, so that nothing is compiled: "zeta" comes first, with three levels.
class Course : public FolderTest {
 protected:
  Course() {
    write("c/problems/zeta/problem.yaml",
          "position: 1\nfunctions: [int twice(int n)]\nhints: [Add it to itself., Or multiply.]\nlevels:\n"
          "  - {asks: Small numbers., solution: ours.py}\n  - {asks: Large numbers., solution: ours.py}\n"
          "  - {asks: Negative numbers., optional: true}\n");
    write("c/problems/zeta/lesson.md", "Opening\n## Level 1\nfirst\n## Level 2\nsecond\n## Level 3\nthird\n");
    write("c/solutions/zeta/ours.py", "# Expect: AC at level 3\ndef twice(n): return n + n\n");
    write("c/problems/alpha/problem.yaml", "position: 2\nfunctions: [int twice(int n)]\nlevels: [Again.]\n");
    for (const auto& [name, n] : std::map<std::string, int>{{"zeta/level-1/1", 1},
                                                            {"zeta/level-1/2", 2},
                                                            {"zeta/level-2/1", 50},
                                                            {"zeta/level-3/1", -1},
                                                            {"alpha/level-1/1", 1}}) {
      write("c/testdata/" + name + ".in", std::to_string(n));
      write("c/testdata/" + name + ".ans", std::to_string(2 * n));
    }
    write("small.py", "def twice(n): return 2 * n % 10\n");
    write("right.py", "def twice(n): return 2 * n\n");
  }

  Finished on(const std::string& line) const { return kata(splitWords(line + " --root c")); }
  int passed() const { return nlohmann::json::parse(on("list --format json").out)["problems"][0]["passed"]; }
  Judgement judged(const std::string& line) const { return submitted(splitWords(line + " --root c")).at(0); }
  FoundFacts verified() const {
    FoundFacts all;
    const auto report = nlohmann::json::parse(on("verify zeta --format json").out);
    for (const auto& check : report["checks"])
      all.json.insert(all.json.end(), check["findings"].begin(), check["findings"].end());
    return all;
  }
  std::size_t attempts() const {
    return nlohmann::json::parse(on("history --format json").out)["attempts"].size();
  }
};

TEST_F(Course, WordingLeadsFromLevelToLevelAndFromKataToKata) {
  EXPECT_THAT(on("next").out,
              AllOf(HasSubstr("zeta, level 1 of 3. Small"), HasSubstr("new zeta zeta.cpp --root c")));
  EXPECT_THAT(on("submit zeta small.py").out,
              AllOf(HasSubstr("level 2. Large numbers."), HasSubstr("solution zeta")));
  EXPECT_THAT(on("next").out, HasSubstr("submit zeta small.py --root c --level 2"));
  EXPECT_THAT(on("submit zeta right.py --level 2").out,
              AllOf(HasSubstr("if you like"), HasSubstr("new alpha alpha.py")));
  EXPECT_THAT(on("submit alpha right.py").out, HasSubstr("zeta, level 3 of 3 (optional)"));
  EXPECT_THAT(on("submit zeta right.py --level 3").out, HasSubstr("Every level of the course is passed"));
  EXPECT_THAT(run("env", {"-C", "c", builtProgram("kata")}).out, HasSubstr("4 of "));
}

TEST_F(Course, AFailureAtALevelStillPassesThoseBelow) {
  EXPECT_EQ(passed(), 0);
  EXPECT_THAT(judged("zeta small.py --level 3 --all-tests").findings,
              Has<fact::LevelPassedAnyway>({{"level", 1}}));
  EXPECT_EQ(passed(), 1);
  on("submit zeta " + write("broken.py", "def"));
  EXPECT_EQ(passed(), 1);
  EXPECT_EQ(attempts(), 2);
}

TEST_F(Course, WordingSaysWhatCountsAsProgress) {
  EXPECT_THAT(on("submit zeta small.py --level 3").out, HasSubstr("You have still passed level 1"));
  EXPECT_THAT(on("submit zeta right.py --exact").out, HasSubstr("not count as progress"));
}

TEST_F(Course, TheLessonAndTheHintAreThoseOfTheLevelThatYouAreOn) {
  write("c/problems/zeta/solutions.md", "## Level 1\nours\n## Level 2\n## Level 3\n");
  write("c/problems/zeta/problem.yaml",
        replaceAll(readFile(path("c/problems/zeta/problem.yaml")), "Large numbers.,", "Large., hint: 2,"));
  EXPECT_THAT(on("lesson zeta").out,
              AllOf(HasSubstr("Opening\n## Level 1\nfirst"), Not(HasSubstr("second"))));
  EXPECT_THAT(on("hint zeta").out, HasSubstr("itself"));
  on("submit zeta small.py");
  EXPECT_THAT(on("lesson zeta").out,
              AllOf(HasSubstr("Opening\n## Level 2\nsecond"), Not(HasSubstr("third"))));
  EXPECT_THAT(on("hint zeta").out, HasSubstr("multiply"));
  EXPECT_THAT(on("hint zeta --level 1").out, HasSubstr("itself"));
  EXPECT_THAT(on("solution zeta").out, AllOf(HasSubstr("ours"), Not(HasSubstr("first"))));
  on("submit zeta right.py --level 3");
  EXPECT_THAT(on("lesson zeta").out, HasSubstr("third"));
  EXPECT_THAT(on("lesson zeta --level 1").out, HasSubstr("first"));
  EXPECT_EQ(on("lesson zeta --level 4").code, 2);
  EXPECT_EQ(on("lesson alpha").code, 2);
}

TEST_F(Course, WithoutNotesTheSolutionsAreThoseOfTheLessonAndOpenLevelByLevel) {
  EXPECT_THAT(on("solution zeta").out, AllOf(Not(HasSubstr("first")), HasSubstr("--reveal")));
  on("submit zeta small.py");
  EXPECT_THAT(on("solution zeta").out,
              AllOf(HasSubstr("first"), Not(HasSubstr("second")), HasSubstr("c/solutions/zeta/")));
  EXPECT_THAT(on("solution zeta --reveal").out, HasSubstr("third"));
  EXPECT_EQ(on("solution alpha").code, 2);
}

TEST_F(Course, OnlyOwnWorkOnTheProblemAsItStandsCounts) {
  write("more/1.in", "3");
  write("more/1.ans", "6");
  write("copy.py", readFile(path("c/solutions/zeta/ours.py")));
  for (const std::string file : {"c/solutions/zeta/ours.py", "copy.py"})
    EXPECT_THAT(judged("zeta " + file).findings, Has<fact::UncountedSolution>()) << file;
  for (const std::string option : {"time-limit 9", "tests more", "memory-limit 999", "exact"})
    EXPECT_THAT(judged("zeta right.py --" + option).findings,
                Has<fact::UncountedOption>({{"option", splitWords(option)[0]}}));
  EXPECT_EQ(on("submit zeta right.py --test level-1/1").code, 0);
  EXPECT_EQ(on("submit zeta right.py copy.py").code, 0);
  EXPECT_EQ(on("verify zeta").code, 0);
  EXPECT_EQ(attempts(), 0);
  // A folder of tests that only shares a kata's name is another problem.
  fs::rename(path("more"), path("zeta"));
  EXPECT_EQ(on("submit ./zeta " + write("whole.py", "print(6)")).code, 0);
  EXPECT_EQ(attempts(), 1);
  EXPECT_EQ(passed(), 0);
}

TEST_F(Course, HistoryGivesBackAnySource) {
  const std::string odd = write("a\t%09\n.py", "def twice(n): return 2 * n  # \xE9\n");
  kata({"submit", "zeta", odd, "--root", "c"});
  write("p/main.py", "from part import twice as doubled\ndef twice(n): return doubled(n)\n");
  write("p/part.py", readFile(path("right.py")));
  on("submit zeta p --together");
  EXPECT_EQ(nlohmann::json::parse(on("history zeta --format json").out)["attempts"][0]["file"],
            path(odd).string());
  EXPECT_EQ(on("history --source 1").out, readFile(path(odd)));
  EXPECT_EQ(on("history --source 2").code, 2);
  EXPECT_EQ(on("history --source 2 --out back").code, 0);
  EXPECT_EQ(on("submit zeta back --together").code, 0);
  EXPECT_THAT(on("history --source 2 --out back").err, HasSubstr("left alone"));
  EXPECT_THAT(on("history alpha --source 1").err, HasSubstr("no attempt 1"));
}

TEST_F(Course, JudgesAtOnceLoseNothing) {
  run("bash", {"-c", R"(for i in {1..12}; do "$0" submit zeta right.py --root c & done; wait)",
               builtProgram("kata")});
  EXPECT_EQ(attempts(), 12);
  EXPECT_EQ(on("history --source 12").out, readFile(path("right.py")));
}

TEST_F(Course, AWriteCutShortAnywhereSpoilsNoOther) {
  on("submit zeta small.py");
  const std::string line = readFile(path(".state/kata/attempts"));
  std::string log;
  for (std::size_t size = 0; size < line.size(); ++size) {
    if (!line.substr(0, size).ends_with("\t.")) log += line.substr(0, size) + line;
  }
  write(".state/kata/attempts", log);
  EXPECT_EQ(attempts(), line.size());
  EXPECT_EQ(on("history").err, "");
}

TEST_F(Course, Version1IsReadAndOtherLinesAreKeptAndNamed) {
  const std::string old = "\n1\t1798200000\tzeta\t3\t2\tWA\tpython\tabc\t/a/b.py\t.";
  std::string log = old + "\n2\tfrom later\t.";
  std::mt19937 random(1);
  for (int i = 0; i < 300; ++i) {
    std::string damaged = "\n1\t1798200000\talpha\t1\t0\tWA\tc\tabc\t/a.c\t.";
    damaged[1 + random() % (damaged.size() - 1)] = "\t\n-9%\xFF"[random() % 7];
    log += damaged;
  }
  write(".state/kata/attempts", log);
  EXPECT_EQ(passed(), 2);
  const Finished history = on("history");
  EXPECT_EQ(history.code, 0);
  EXPECT_THAT(history.err, HasSubstr("from a later version"));
  on("submit zeta small.py");
  EXPECT_THAT(readFile(path(".state/kata/attempts")), testing::StartsWith(log));
}

TEST_F(Course, AStoreThatCannotBeWrittenBlocksNoVerdict) {
  write(".state", "a file, where a folder is needed");
  EXPECT_EQ(on("submit zeta right.py").code, 0);
  const Judgement row = judged("zeta right.py");
  EXPECT_EQ(row.verdict, "AC");
  EXPECT_THAT(row.findings, Has<fact::ProgressUnsaved>());
  EXPECT_NE(row.warnings, "");
}

TEST_F(Course, VerifyHoldsTheLevelsToTheTestsSolutionsAndLesson) {
  write("c/solutions/zeta/ours.py", "# Expect: AC\ndef twice(n): return n + n\n");
  EXPECT_THAT(verified(), Has<fact::LevelUnreached>({{"level", 2}}));
  write("c/problems/zeta/lesson.md", "## Level 10");
  EXPECT_THAT(verified(), Has<fact::LevelUntaught>({{"level", 1}}));
  fs::remove_all(path("c/testdata/zeta/level-3"));
  EXPECT_THAT(verified(), Has<fact::LevelsMiscounted>({{"listed", 3}}));
}

TEST_F(Course, APictureNeverChangesTheVerdict) {
  write("c/problems/zeta/picture.py", "import sys\nprint('drawn', sys.argv[3], input())");
  EXPECT_THAT(judged("zeta small.py --level 2").findings, Has<fact::Picture>({{"drawing", "drawn wrong 0"}}));
  write("c/problems/zeta/picture.py", "1 / 0");
  const Judgement undrawn = judged("zeta small.py --level 2");
  EXPECT_EQ(undrawn.verdict, "WA");
  EXPECT_THAT(undrawn.findings, Has<fact::NoPicture>());
  EXPECT_EQ(on("verify zeta").code, 1);
}

// Runs a command on a terminal of its own, and types each key once the text before it has been shown.
constexpr const char* kTypist = R"(
import os, pty, sys
pid, terminal = pty.fork()
if pid == 0:
    os.execve(sys.argv[2], sys.argv[2:], {**os.environ, "TERM": "xterm"})
steps, seen = [step.split("=") for step in sys.argv[1].split(",") if step], ""
try:
    while text := os.read(terminal, 4096).decode(errors="replace"):
        print(text, end="")
        seen += text
        if steps and steps[0][0] in seen:
            os.write(terminal, steps.pop(0)[1].encode())
            seen = ""
except OSError:
    pass
sys.exit(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
)";

TEST_F(Course, WatchTakesSingleKeys) {
  const Finished finished =
      run("python3", Words{"-c", kTypist, "q: quit=h,itself=h,multiply=n,(WA)=q", builtProgram("kata")} +
                         splitWords("submit zeta small.py --root c --watch"));
  EXPECT_EQ(finished.code, 0) << finished;
  EXPECT_THAT(finished.out, AllOf(HasSubstr("\x1b[2J"), HasSubstr("Hint 2 of 2"), HasSubstr("level-2/1")));
}

TEST_F(Course, WatchLeadsOnToTheNextKataInTheSameLanguage) {
  write("c/problems/zeta/statement.md", "Statement of zeta");
  write("c/problems/alpha/statement.md", "Statement of alpha");
  const Words command{"-c", kTypist, "q: quit=slnwrnnnq", builtProgram("kata")};
  const Finished finished = run("python3", command + splitWords("submit zeta small.py --root c --watch"));
  EXPECT_EQ(finished.code, 0) << finished;
  EXPECT_THAT(finished.out,
              testing::ContainsRegex(
                  "Statement of zeta.*Level 1.*first.*Level 2 of 3.*level-2/1.*at level 2.*Make the change.*"
                  "Statement of alpha.*Watching alpha.py.*last kata"));
  EXPECT_EQ(finished.out.find("\x1b[2J"), finished.out.rfind("\x1b[2J"));
  EXPECT_THAT(readFile(path("small.py.replay.html")), HasSubstr("level-2/1"));
  EXPECT_THAT(readFile(path("alpha.py")), HasSubstr("def twice"));

  write("alpha.py", "my work");
  run("python3", command + splitWords("submit zeta small.py --root c --watch"));
  EXPECT_EQ(readFile(path("alpha.py")), "my work");
}

TEST_F(Course, AKeyDuringTheCloserLookSwallowsNothing) {
  const Finished finished = run("python3", Words{"-c", kTypist, "(WA)=q", builtProgram("kata")} +
                                               splitWords("submit zeta small.py --root c --level 2 --watch"));
  EXPECT_THAT(finished.out, AllOf(HasSubstr("makes your file pass"), HasSubstr("Repeat it with")));
}

TEST_F(Course, RunShowsTheExpectedAnswerOnlyOnATerminal) {
  const auto onTerminal = [&](const std::string& input) {
    const std::string line = "echo " + input + R"( | "$0" run zeta small.py --root c)";
    return run("python3", {"-c", kTypist, "", "/bin/sh", "-c", line, builtProgram("kata")});
  };
  const Finished wrong = onTerminal("n = 7");
  EXPECT_EQ(wrong.code, 0);
  EXPECT_THAT(wrong.out, AllOf(HasSubstr("expected:\r\n14"), HasSubstr("yours is wrong")));
  EXPECT_THAT(onTerminal("2").out, HasSubstr("yours is right"));
  const Finished piped = kata(splitWords("run zeta small.py --root c"), "Input: n = 7");
  EXPECT_EQ(piped.out, "4\n");
  EXPECT_THAT(piped.err, Not(HasSubstr("expected")));
}

TEST_F(Course, APastedInputThatBreaksTheRulesIsNeverCalledRight) {
  write("mine.py", "def subsets(nums): return [[], [1], [1], [1, 1]]\n");
  EXPECT_THAT(kata(splitWords("run subsets mine.py"), "nums = [1,1]").err, HasSubstr("constraints"));
  EXPECT_THAT(kata(splitWords("run subsets mine.py"), "nums = [1,2]").err, Not(HasSubstr("constraints")));
  const Finished checked = kata(splitWords("run subsets mine.py --check"), "nums = [1,1]");
  EXPECT_EQ(checked.code, 0) << checked;
  EXPECT_THAT(checked.err, AllOf(HasSubstr("constraints"), Not(HasSubstr("(AC)"))));
}

TEST_F(Course, ProfileTakesAnInputOfYourOwn) {
  write("loop.py", "def twice(n):\n    for i in range(n):\n        pass\n    return 0\n");
  const auto profile =
      nlohmann::json::parse(on("profile zeta loop.py --format json --input " + write("in", "n = 17")).out);
  EXPECT_EQ(profile["lines"][2]["count"], 17) << profile;
}

TEST_F(Course, WordingComparesTimesOnATerminalWhenTheyAreLarge) {
  write("slow.py",
        "import time\ndef twice(n):\n  while n == 2 and time.process_time() < 0.6: pass\n  return 2 * n\n");
  const Words line = splitWords("submit zeta slow.py --root c");
  EXPECT_THAT(run("python3", Words{"-c", kTypist, "", builtProgram("kata")} + line).out,
              testing::ContainsRegex("Accepted.*ms  yours.*ms  our solution for level 1"));
  EXPECT_THAT(kata(line).out, Not(HasSubstr("yours")));
}

}  // namespace
}  // namespace kata
