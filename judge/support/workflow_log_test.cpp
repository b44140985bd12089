#include "judge/support/workflow_log.hpp"

#include <random>

#include "judge/testing/harness.hpp"

namespace kata {
namespace {

// The lines that GitHub's runner would obey.
Words commandsIn(const std::string& log) {
  const std::string text = replaceAll(replaceAll(log, "\r", "\n"), "\u00a0", " ");
  Words commands;
  for (const auto line : split(text, '\n')) {
    if (trim(line).starts_with("::") || contains(line, "##[")) commands.emplace_back(line);
  }
  return commands;
}

TEST(WorkflowCommands, AreBrokenUpAndAllElseStays) {
  EXPECT_EQ(withoutCommands("::a\n \t::b\r::c ##[d]"), ": :a\n \t: :b\r: :c ## [d]");
  EXPECT_EQ(withoutCommands("std::vector\n: [#]"), "std::vector\n: [#]");
  std::mt19937 random(4);
  const Words pieces{":", "::", "#", "##", "[", "\n", "\r", " ", "\t", "\u00a0", "a"};
  for (int round = 0; round < 5000; ++round) {
    std::string text;
    for (int i = 0; i < 8; ++i) text += pieces[random() % pieces.size()];
    const std::string safe = withoutCommands(text);
    ASSERT_THAT(commandsIn(safe), testing::IsEmpty()) << text;
    ASSERT_EQ(replaceAll(safe, " ", ""), replaceAll(text, " ", ""));
    ASSERT_TRUE(!commandsIn(text).empty() || safe == text) << text;
  }
}

const std::string kTwoLineName = "::a\n::b ##[c].py";
constexpr const char* kShouts = R"(import sys
for stream in sys.stdout, sys.stderr:
    print("x\n::d\n  ::e\r::f ##[g]", file=stream)
if input():
    raise ValueError("x\n::h")
print("##[never]")
)";

class WorkflowLog : public FolderTest {
 protected:
  WorkflowLog() {
    writeDoubleProblem();
    write(kTwoLineName, kShouts);
    write("::double\n::i/1.in", "1");
    write("::double\n::i/1.ans", "2");
    write("::double\n::i/stray\n::j", "");
    write("::k\n::l.c", "#error ##[m]\n");
    write("class/::n\n::o.py", kShouts);
    environment.emplace_back("GITHUB_ACTIONS=");
  }

  // Both streams, through a pipe as in a workflow.
  std::string logOf(const Words& arguments) const {
    return run("sh", Words{"-c", R"("$0" "$@" 2>&1 | cat)", builtProgram("kata")} + arguments, "21\n").out;
  }
};

TEST_F(WorkflowLog, HoldsNoCommandOfAUser) {
  environment.emplace_back("GITHUB_ACTIONS=true");
  for (const Words& command :
       {Words{"submit", "::double\n::i", kTwoLineName}, Words{"submit", "double", "::k\n::l.c"},
        Words{"submit", "double", "class", "--format", "junit"},
        Words{"submit", "double", "class", "--format", "csv"},
        Words{"submit", "double", "class", "--format", "json"}, Words{"submit", "double", "missing\n::p.py"},
        Words{"submit", "--x\n::q ##[r]"}, Words{"run", "double", kTwoLineName},
        Words{"coverage", "double", kTwoLineName}, Words{"verify", "::double\n::i"}}) {
    const std::string log = logOf(command);
    EXPECT_NE(log, "");
    EXPECT_THAT(commandsIn(log), testing::IsEmpty()) << join(command, " ");
  }
}

TEST_F(WorkflowLog, OfTheGithubFormatHoldsOnlyOurAnnotations) {
  const auto isOurs = testing::ContainsRegex("^::(error|warning) file=");
  for (const Words& command : {Words{"submit", "::double\n::i", kTwoLineName},
                               Words{"coverage", "double", kTwoLineName, "--fail-under", "100"},
                               Words{"coverage", "double", "::k\n::l.c"}}) {
    const Words commands = commandsIn(logOf(command + Words{"--format", "github"}));
    EXPECT_THAT(commands, AllOf(Not(testing::IsEmpty()), testing::Each(isOurs))) << join(command, " ");
  }
  EXPECT_THAT(commandsIn(logOf({"verify", "::double\n::i", "--format", "github"})), testing::IsEmpty());
}

TEST_F(WorkflowLog, LeavesDataAsItIs) {
  const Words command{"run", "double", write("echo.py", "print('::a ##[b]')")};
  EXPECT_THAT(logOf(command), testing::StartsWith("::a ##[b]\n"));
  environment.emplace_back("GITHUB_ACTIONS=true");
  EXPECT_EQ(kata(command).out, "::a ##[b]\n");  // This goes to a file.
  const std::string json = logOf({"submit", "double", kTwoLineName, "--format", "json"});
  EXPECT_EQ(nlohmann::json::parse(json)["submissions"][0]["file"], kTwoLineName);
}

using NameWithALineBreak = FolderTest;

TEST_F(NameWithALineBreak, IsShownOnOneLine) {
  const std::string problem = "one\ntwo";
  write(problem + "/one\ntwo.in", "21");
  write(problem + "/one\ntwo.ans", "42");
  write(problem + "/one\ntwo.zip", "");
  write("unpaired/one\ntwo.in", "21");
  const std::string crashes = write("class/one\ntwo.py", "1 / 0");
  const std::string broken = write("class/one\ntwo.c", "oops");
  const std::string empty = write("class/one\ntwo.cpp", "");
  for (const Words& command :
       {Words{"submit", problem, crashes}, Words{"submit", problem, broken}, Words{"submit", problem, empty},
        Words{"submit", problem, "class"}, Words{"submit", problem, "one\ntwo.py"},
        Words{"submit", "unpaired", crashes}, Words{"run", problem, crashes}, Words{"verify", problem},
        Words{"coverage", problem, crashes}, Words{"show", "one\ntwo-more"}}) {
    const Finished finished = kata(command);
    const std::string shown = finished.out + finished.err;
    EXPECT_THAT(shown, AllOf(HasSubstr("one\\ntwo"), Not(HasSubstr("one\ntwo")))) << command[0];
  }
}

}  // namespace
}  // namespace kata
