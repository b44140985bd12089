#include <csignal>
#include <regex>

#include "judge/testing/harness.hpp"

namespace kata {
namespace {

class KataCommand : public FolderTest {
 protected:
  KataCommand() { writeDoubleProblem(); }
};

TEST_F(KataCommand, HelpShowsExamples) {
  EXPECT_THAT(kata({"--help"}).out, AllOf(HasSubstr("Example:"), HasSubstr("submit PROBLEM FILE...")));
  EXPECT_THAT(kata({"submit", "--help"}).out, AllOf(HasSubstr("--watch"), HasSubstr("Example:")));
  EXPECT_EQ(kata({"--version"}).out, "kata " KATA_VERSION "\n");
}

TEST_F(KataCommand, HelpListsEachCommandOnceUnderItsUser) {
  const std::string help = kata({"--help"}).out;
  const std::string table = readFile(sourcePath("judge/cli/main.cpp"));
  const std::regex command(R"re(\{"([a-z]+)", "[^"]*", [0-9], )re");
  int commands = 0;
  for (std::sregex_iterator row(table.begin(), table.end(), command), end; row != end; ++row, ++commands) {
    const std::string opening = "\n  " + row->str(1) + " ";
    EXPECT_THAT(help, HasSubstr(opening));
    EXPECT_EQ(help.find(opening), help.rfind(opening)) << opening;
  }
  EXPECT_GE(commands, 23);
  for (const char* user : {"learner", "student", "lecturer", "maintainer", "count queens"})
    EXPECT_THAT(help, HasSubstr(user));
}

TEST_F(KataCommand, TheLauncherNamesEachCommandThatTheFirstBuildLacks) {
  const std::string launcher = readFile(sourcePath("kata"));
  const std::string table = readFile(sourcePath("judge/cli/main.cpp"));
  int lacking = 0;
  for (auto at = table.find("<LATER("); at != std::string::npos;
       at = table.find("<LATER(", at + 1), ++lacking)
    EXPECT_THAT(launcher, HasSubstr(" " + table.substr(at + 7, table.find("Command", at) - at - 7) + " |"));
  EXPECT_GT(lacking, 0);
  EXPECT_EQ(
      run(builtProgram("kata-first"), {"submit", "double", write("a.py", "print(2 * int(input()))")}).code,
      0);
  EXPECT_THAT(run(builtProgram("kata-first"), {"verify"}).err, HasSubstr("lacks that command"));
}

TEST_F(KataCommand, TheLauncherWantsAJdkOnlyForJava) {
  write("lab/src/Main.java", "");
  write("other/main.cpp", "");
  write("other/notes.javascript", "");
  for (const char* packing : {"-m zipfile -c lab.zip lab", "-m zipfile -c other.zip other",
                              "-m tarfile -c lab.tar.gz lab", "-m tarfile -c other.tar.gz other"})
    ASSERT_EQ(run("python3", splitWords(packing)).code, 0);
  fs::create_directory(path("class"));
  fs::copy(path("lab.zip"), path("class/a student.zip"));
  const auto wanted = [&](const std::string& command) {
    const char* script = R"(source "$0"; unset JAVA_HOME; is_present() { false; }; want() { echo "$1"; }
                            want_for_files "$@")";
    return run("bash", Words{"-euc", script, sourcePath("tools/setup.sh")} + splitWords(command)).out;
  };
  for (const char* command : {"submit p lab/src/Main.java", "submit p --level 2 lab", "submit p lab.zip",
                              "submit p lab.tar.gz", "grade p class"})
    EXPECT_THAT(wanted(command), HasSubstr("jdk")) << command;
  for (const char* command :
       {"submit p other", "submit p other.zip other.tar.gz", "submit lab other/main.cpp",
        "submit p other/main.cpp --root lab", "new p Mine.java", "verify"})
    EXPECT_EQ(wanted(command), "") << command;
}

TEST_F(KataCommand, WrongUsageIsNamed) {
  const std::vector<std::pair<const char*, const char*>> mistakes{
      {"sumbit", "Did you mean 'submit'"},
      {"show n-quens", "Did you mean 'n-queens'"},
      {"submit n-queens", "usage:"},
      {"submit a.cpp n-queens", "problem comes first"},
      {"submit double a.cpp --levle 2", "'--level'"},
      {"submit double a.cpp --jobs 0", "from 1 to"},
      {"submit double a.cpp --format xml", "not 'xml'"},
      {"submit double a.cpp --level 7", "level"},
      {"submit double a.cpp b.cpp --watch", "one file"},
      {"hint n-queens 99", "hints 1 to"},
      {"list --root nowhere", "must hold problems/"}};
  for (const auto& [line, complaint] : mistakes) {
    const Finished finished = kata(splitWords(line));
    EXPECT_EQ(finished.code, 2) << line;
    EXPECT_THAT(finished.err, HasSubstr(complaint));
  }
}

TEST_F(KataCommand, WordingLeadsFromStepToStep) {
  EXPECT_THAT(kata({"list"}).out, AllOf(HasSubstr("n-queens-count"), HasSubstr("show subsets")));
  EXPECT_THAT(kata({"show", "n-queens"}).out, AllOf(HasSubstr("solveNQueens"), HasSubstr("new n-queens")));
  EXPECT_THAT(kata({"hint", "n-queens"}).out,
              AllOf(HasSubstr("Hint 1 of"), HasSubstr("hint n-queens 2"), Not(HasSubstr("Hint 2"))));
  EXPECT_THAT(kata({"doctor"}).out, AllOf(HasSubstr("seccomp"), HasSubstr("compiled and ran")));
}

TEST_F(KataCommand, NewNeverOverwrites) {
  EXPECT_THAT(kata({"new", "n-queens"}).out, HasSubstr("submit n-queens n-queens.cpp"));
  EXPECT_THAT(readFile(path("n-queens.cpp")), HasSubstr("solveNQueens(int n) {"));
  EXPECT_EQ(kata({"new", "n-queens", write("mine.cpp", "my work")}).code, 2);
  EXPECT_EQ(readFile(path("mine.cpp")), "my work");
}

TEST_F(KataCommand, LevelsRunInOrderAndStopAtTheFirstFailure) {
  write("double/level-2/1.in", "1");
  write("double/level-2/1.ans", "3");
  write("double/level-2/2.in", "2");
  write("double/level-2/2.ans", "4");
  write("mine.cpp", kDoubles);
  EXPECT_THAT(kata({"submit", "double", "mine.cpp"}).out, HasSubstr("submit double mine.cpp --level 2"));
  EXPECT_EQ(submitted({"double", "mine.cpp", "--level", "2"})[0].tests, (Words{"1 AC", "level-2/1 WA"}));
  EXPECT_EQ(submitted({"double", "mine.cpp", "--level", "2", "--all-tests"})[0].tests,
            (Words{"1 AC", "level-2/1 WA", "level-2/2 AC"}));
}

TEST_F(KataCommand, RunUsesStdinAndReportsFaults) {
  EXPECT_EQ(kata({"run", "double", write("mine.cpp", kDoubles)}, "5\n").out, "10\n");
  const Finished crashed =
      kata({"run", "double", write("mine.cpp", "int main() { cout << 1 << flush;\nvector<int>().at(3); }")});
  EXPECT_EQ(crashed.code, 1);
  EXPECT_EQ(crashed.out, "1");
  EXPECT_THAT(crashed.err, AllOf(HasSubstr("(RE)"), HasSubstr("mine.cpp:2")));
  EXPECT_THAT(kata({"run", "double", write("mine.cpp", "oops")}).err, HasSubstr("(CE)"));
}

TEST_F(KataCommand, AClosedStdoutOrAHugeInputIsAnError) {
  const Words words{builtProgram("kata"), write("mine.py", "print(42)")};
  EXPECT_EQ(run("bash", Words{"-c", R"("$0" submit double "$1" >&-)"} + words).code, 3);
  // With too little address space to hold the input, it must be refused without being held.
  const std::string cap = kInstrumented ? "" : "ulimit -v 250000; ";
  const Finished huge =
      run("bash", Words{"-c", cap + R"(head -c 300M /dev/zero | "$0" run double "$1")"} + words);
  EXPECT_EQ(huge.code, 2) << huge;
  EXPECT_THAT(huge.err, HasSubstr("larger than 256 MiB"));
}

TEST_F(KataCommand, WatchSeesSavesInPlaceAndByRenaming) {
  auto watcher =
      start(builtProgram("kata"), {"submit", "double", write("mine.cpp", "oops"), "--watch", "--no-explain"});
  const auto sees = [&](const char* text) {
    return eventually([&] { return contains(watcher.outputSoFar(), text); });
  };
  ASSERT_TRUE(sees("(CE)"));
  write("mine.cpp", "int main() {}");
  ASSERT_TRUE(sees("(WA)"));
  fs::rename(path(write("draft", kDoubles)), path("mine.cpp"));
  ASSERT_TRUE(sees("(AC)"));
  kill(watcher.pid(), SIGINT);
  EXPECT_EQ(watcher.finish().code, 130);
}

TEST_F(KataCommand, WatchSeesSavesOfAModuleAndOfATest) {
  write("part.py", "factor = 3");
  write("mine.py", "from part import factor\nprint(factor * int(input()))");
  auto watcher = start(builtProgram("kata"), {"submit", "double", "mine.py", "--watch", "--no-explain"});
  const auto sees = [&](const char* text) {
    return eventually([&] { return contains(watcher.outputSoFar(), text); });
  };
  ASSERT_TRUE(sees("(WA)"));
  write("part.py", "factor = 2");
  ASSERT_TRUE(sees("(AC)"));
  write("double/1.in", "no number");
  ASSERT_TRUE(sees("(RE)"));
}

TEST_F(KataCommand, CoverageListsTheLinesThatNeverRan) {
  write("mine.cpp",
        "int main() {\n  int n;\n  cin >> n;\n  if (n < 0) {\n    cout << \"<never>\";\n  }\n  cout << 2 * "
        "n;\n}\n");
  const Finished finished = kata({"coverage", "double", "mine.cpp", "--html", "page.html"});
  ASSERT_EQ(finished.code, 0) << finished;
  EXPECT_THAT(finished.out, AllOf(HasSubstr("5 |     cout << \"<never>\";"), Not(HasSubstr("2 * n"))));
  EXPECT_THAT(readFile(path("page.html")), HasSubstr("&lt;never&gt;"));
  EXPECT_EQ(kata({"coverage", "double", "mine.cpp", "--fail-under", "95"}).code, 1);
}

}  // namespace
}  // namespace kata
