// Bare folders of tests, and what they may hold beside those.
#include <csignal>
#include <random>

#include "judge/model/facts/output.hpp"
#include "judge/model/facts/problem.hpp"
#include "judge/problem/problem.hpp"
#include "judge/support/errors.hpp"
#include "judge/testing/problem_folder.hpp"

namespace kata {
namespace {

// An input's name and its answer's. N is the test's number.
const std::vector<std::pair<std::string, std::string>> kUsualNames{{"N.in", "N.ans"},
                                                                   {"N.in", "N.out"},
                                                                   {"N.IN", "N.OUT"},
                                                                   {"N.in.txt", "N.ans.txt"},
                                                                   {"inputN.txt", "outputN.txt"},
                                                                   {"0N", "0N.a"},
                                                                   {"in/N.txt", "out/N.txt"},
                                                                   {"in/N", "out/N"},
                                                                   {"input/inputN.txt", "output/outputN.txt"},
                                                                   {"in/N.in", "out/N.out"},
                                                                   {"t_N_in.txt", "t_N_expected.txt"},
                                                                   {"sum.in.N", "sum.out.N"},
                                                                   {"inN.txt", "ansN.txt"}};

TEST_F(ProblemFolder, OfBarePairsRunsInNaturalOrder) {
  writeTest("10",
            "\xEF\xBB\xBF"
            "5\r\n",
            "\xEF\xBB\xBF"
            "10\r\n\r\n");
  write("p/9.in", "1");
  write("p/9.out", "2");
  EXPECT_EQ(judged().tests, (Words{"9 AC", "10 AC"}));
}

TEST_F(ProblemFolder, WithoutTestsOrAnswersIsAJudgeError) {
  write("p/notes.txt", "");
  EXPECT_THAT(submit(kDoubles).err, HasSubstr("has no tests"));
  write("p/1.in", "1");
  const Finished finished = submit(kDoubles);
  EXPECT_EQ(finished.code, 3);
  EXPECT_THAT(finished.err, HasSubstr("1.ans is missing"));
}

TEST_F(ProblemFolder, EveryUsualNameIsReadAtAnyDepth) {
  int number = 0;
  for (const std::string folder : {"", "secret/", "level1/", "test/deep/"}) {
    for (const auto& [input, answer] : kUsualNames) {
      const std::string n = std::to_string(++number);
      const auto named = [&](std::string name) { return "p/" + folder + name.replace(name.find('N'), 1, n); };
      write(named(input), n);
      write(named(answer), std::to_string(2 * number));
    }
  }
  writeTest("sample/1", "0", "1");
  const Judgement result = judged();
  EXPECT_EQ(result.warnings, "");
  ASSERT_EQ(std::ssize(result.tests), number + 1);
  EXPECT_EQ(result.tests[0], "sample/1 WA");
  EXPECT_EQ(std::count_if(result.tests.begin(), result.tests.end(),
                          [](const auto& test) { return test.ends_with(" AC"); }),
            number);
  EXPECT_THAT(result.tests,
              testing::IsSupersetOf({"4 AC", "input5 AC", "06 AC", "secret/14 AC", "test/deep/in/46 AC"}));
}

// Whatever the kind of problem, the test runs, or a warning or a refusal names its input.
TEST_F(ProblemFolder, ATestPutAnywhereIsNeverPassedOverInSilence) {
  const std::vector<std::vector<std::pair<std::string, std::string>>> kinds{
      {{"p/1.in", ""}, {"p/1.ans", ""}},
      {{"problems/p/problem.yaml", ""}, {"testdata/p/sample/1.in", ""}, {"testdata/p/sample/1.ans", ""}},
      {{"p/problem.yaml", ""}, {"p/data/secret/1.in", ""}, {"p/data/secret/1.ans", ""}},
      {{"p/problem.yaml", "problem_format_version: 2023-07-draft"},
       {"p/data/secret/1.in", ""},
       {"p/data/secret/1.ans", ""}},
      {{"p/problem.yaml", "problem_format_version: 2025-09"},
       {"p/data/secret/1.in", ""},
       {"p/data/secret/1.ans", ""}}};
  const Words folders = splitWords(
      "sample samples secret data data/secret data/sample data/extra tests test level-1 level1 hidden big "
      "group-2 build "
      "-old .old statement solution submissions submissions/accepted include attachments generators "
      "input_validators");
  std::mt19937 random(6);
  for (int round = 0; round < 1500; ++round) {
    const Scratch scratch(path(""));
    const auto& kind = kinds[random() % kinds.size()];
    for (const auto& [name, text] : kind) writeFile(scratch.path() / name, text);
    const bool inRepository = &kind == &kinds[1];
    const fs::path top = scratch.path() / (!inRepository       ? "p"
                                           : random() % 2 == 0 ? "problems/p"
                                                               : "testdata/p");
    fs::path folder = top;
    for (auto depth = random() % 3; depth > 0; --depth) folder /= folders[random() % folders.size()];
    auto [input, answer] = kUsualNames[random() % kUsualNames.size()];
    writeFile(folder / input.replace(input.find('N'), 1, "77"), "1");
    writeFile(folder / answer.replace(answer.find('N'), 1, "77"), "wrong");

    std::string told;
    try {
      const Problem problem = loadProblem(
          {"p", scratch.path() / (inRepository ? "problems/p" : "p"), inRepository ? scratch.path() : ""});
      told = problem.flaw;
      for (const auto& test : problem.tests) told += test.input.string();
      for (const auto& warning : problem.warnings)
        told += warning.values.empty() ? "" : join(warning.values.back().items, " ");
    } catch (const std::runtime_error& error) {
      told = error.what();
    }
    ASSERT_THAT(told, HasSubstr(input))
        << kind[0].second << ": " << (folder / input).lexically_relative(scratch.path());
  }
}

TEST_F(ProblemFolder, WhatIsNotUsedIsNamedAndWhatDoesNotMatterIsNot) {
  writeTest("1", "1", "2");
  for (const char* name : {"README.md", "Makefile", "mine.cpp", "lib/old.py", "figure.png", ".git/x.in"})
    write(std::string("p/") + name, "\n");
  fs::create_directory_symlink(".", path("p/loop"));
  EXPECT_EQ(judged().warnings, "");
  for (const char* name : {"problem.yml", "old/2.in", "3.ans", "tests.zip", "sub/checker.cpp"})
    write(std::string("p/") + name, "\n");
  const Judgement result = judged();
  EXPECT_EQ(result.verdict, "AC");
  const Words unused{"3.ans", "old/2.in", "problem.yml", "sub/checker.cpp", "tests.zip"};
  EXPECT_THAT(result.findings, Has<fact::UnusedFiles>({{"files", unused}}));
  EXPECT_THAT(verified().skipped, Has<fact::UnusedFiles>({{"files", unused}}));
}

TEST_F(ProblemFolder, WhatACheckerTakesInIsUsedWhateverItsName) {
  writeTest("1", "1", "9");
  write("p/checker.py", "from checking import CODE\nexit(CODE)");
  write("p/checking.py", "CODE = 42");
  write("p/checker_test.py", "import checker");
  write("p/interactor.py", "pass");
  const Judgement result = judged();
  EXPECT_EQ(result.verdict, "AC");
  EXPECT_THAT(result.findings, Has<fact::UnusedFiles>({{"files", Words{"interactor.py"}}}));
}

TEST_F(ProblemFolder, WordingSaysWhatWasLeftOut) {
  writeTest("1", "1", "2");
  EXPECT_THAT(judged({"--test", "1"}).message, HasSubstr("Only that test ran"));
  write("p/problem.yml", "");
  const Judgement result = judged();
  EXPECT_THAT(result.warnings, HasSubstr("problem.yml"));
  EXPECT_THAT(result.message, HasSubstr("see the warnings"));
  EXPECT_THAT(kata({"verify", "p"}).out, AllOf(HasSubstr("problem.yml"), HasSubstr("Not checked: 2 things"),
                                               Not(HasSubstr("Everything is"))));
}

TEST_F(ProblemFolder, ACheckerMayBeInAnyLanguageAndTheFirstWins) {
  writeTest("1", "1", "9");
  write("p/check.c", "int main() { return 42; }");
  EXPECT_EQ(judged().verdict, "AC");
  write("p/why.py", "WHY = 'too odd'");
  write(
      "p/checker.py",
      "import sys, why\nopen(sys.argv[3] + 'judgemessage.txt', 'w').write(why.WHY + input())\nsys.exit(43)");
  EXPECT_THAT(judged().findings, Has<fact::Rejected>({{"message", "too odd2"}}));
  write("p/codes.h", "const int kAccept = 42;");
  write("p/checker.cpp", "#include \"codes.h\"\nint main() { return kAccept; }");
  const Judgement result = judged();
  EXPECT_EQ(result.verdict, "AC");
  EXPECT_THAT(result.findings, Has<fact::OtherCheckers>(
                                   {{"used", "checker.cpp"}, {"others", Words{"checker.py", "check.c"}}}));
  EXPECT_EQ(judged({"--exact"}).verdict, "exit 2");
}

TEST_F(ProblemFolder, ATestlibCheckerIsSpokenToInItsProtocol) {
  writeTest("1", "5", "7");
  write(
      "p/testlib.h",
      "#include <stdio.h>\nint at(char* name) { int n; fscanf(fopen(name, \"r\"), \"%d\", &n); return n; }");
  write("p/check.cpp",
        "#include \"testlib.h\"\nint main(int, char** v) { fputs(\"its words\", stderr); return at(v[1]) == "
        "5 && at(v[3]) == 7 ? at(v[2]) : 9; }");
  for (const auto& [code, verdict] :
       {std::pair{"0", "AC"}, {"1", "WA"}, {"2", "WA"}, {"3", "JE"}, {"42", "JE"}})
    EXPECT_EQ(judged({}, std::string("print(") + code + ")").verdict, verdict) << code;
  EXPECT_THAT(judged({}, "print(1)").findings, Has<fact::Rejected>({{"message", "its words"}}));
  write("p/problem.yaml", "checker_protocol: testlib");
  write("p/checker.py", "import sys\nsys.exit(int(open(sys.argv[2]).read()))");
  EXPECT_EQ(judged({}, "print(0)").verdict, "AC");
  EXPECT_EQ(judged({}, "print('no number')").verdict, "JE");  // Though an exception exits with 1.
}

TEST_F(ProblemFolder, TheComparisonCanBeLooserOrStricter) {
  writeTest("1", "", "  x 0.333333333\n");
  EXPECT_EQ(judged({}, "print('x 0.3333333')").verdict, "WA");
  EXPECT_EQ(judged({"--tolerance", "1e-6"}, "print('x 0.3333333')").verdict, "AC");
  EXPECT_EQ(judged({"--tolerance", "1e-6"}, "print('x 0.3333')").verdict, "WA");
  EXPECT_EQ(judged({"--tolerance", "1e-6"}, "print('X 0.3333333')").verdict, "WA");
  write("p/problem.yaml", "tolerance: 1e-6");
  EXPECT_EQ(judged({}, "print('x 0.3333333')").verdict, "AC");
  EXPECT_EQ(judged({"--exact"}, "print('  x 0.333333333', end='\\r\\n')").verdict, "AC");
  for (const char* other :
       {"print('x 0.333333333')", "print('  x 0.333333333 ')", "print('  x 0.333333333\\n')"})
    EXPECT_EQ(judged({"--exact"}, other).verdict, "WA") << other;
}

TEST_F(ProblemFolder, WordingOfAnAcceptanceSaysIfThereAreOnlySamples) {
  write("handed-out/sample/1.in", "21");
  write("handed-out/sample/1.ans", "42");
  EXPECT_THAT(submitted({"handed-out", write("a.py", "print(42)")}).at(0).message,
              HasSubstr("only its samples"));
  EXPECT_EQ(nlohmann::json::parse(kata({"history", "--format", "json"}).out)["attempts"].at(0)["passed"], 0);
  fs::copy(path("handed-out/sample"), path("handed-out/level-1"));
  EXPECT_THAT(submitted({"handed-out", "a.py"}).at(0).message, Not(HasSubstr("only its samples")));
}

TEST_F(ProblemFolder, TheDefaultOutputLimitFollowsTheAnswer) {
  writeTest("1", "", std::string(10 * kMiB, 'x'));
  const std::string script = "print('x' * (10 << 20))";
  EXPECT_EQ(judged({}, script).verdict, "AC");
  EXPECT_EQ(judged({"--output-limit", "9"}, script).verdict, "OLE");
  EXPECT_EQ(judged({}, "print('x' * (21 << 20))").verdict, "OLE");
  write("p/problem.yaml", "limits: {output: 8}");
  EXPECT_EQ(judged({}, script).verdict, "OLE");
}

TEST_F(ProblemFolder, AddedTestsKeepTheDriverAndCheckerAndOneCanBeChosen) {
  write("more/edge/nine.in", "9");
  write("more/edge/nine.ans", "351");
  const Words command{"n-queens-count", sourcePath("solutions/n-queens-count/bitmask.cpp"), "--tests", "more",
                      "--no-explain"};
  const Judgement all = submitted(command).at(0);
  EXPECT_EQ(all.tests.front() + ", " + all.tests.back(), "sample/03 AC, edge/nine WA");
  EXPECT_THAT(valuesOf<fact::Rejected>(all.findings).value("message", ""),
              HasSubstr("the count is 351, not 352"));
  EXPECT_EQ(submitted(command + Words{"--test", "edge/nine"}).at(0).tests, Words{"edge/nine WA"});
  const Judgement one = submitted(command + Words{"--test", "level-2/12"}).at(0);
  EXPECT_EQ(one.tests, Words{"level-2/12 AC"});
  EXPECT_THAT(submitted(command + Words{"--test", "edge/nin"}).at(0).message,
              HasSubstr("Did you mean 'edge/nine'"));
  write("more/lone.in", "1");
  EXPECT_THAT(submitted(command).at(0).message, HasSubstr("lone.ans is missing"));
}

TEST_F(ProblemFolder, RunNeedsNoTestsAndBytesArriveAsTheyAre) {
  const std::string echo = write("echo.py", "import sys\nprint(sys.stdin.buffer.read().hex())");
  write("p/notes.md", "");
  EXPECT_EQ(kata({"run", "p", echo}, std::string("a\0b\0", 4)).out, "61006200\n");
  write("p/1.in", "a\rb\x1A");
  EXPECT_EQ(kata({"run", "p", echo}, "a\rb").out, "610d62\n");
  write("p/1.ans", "610d621a");
  EXPECT_EQ(submitted({"p", echo}).at(0).verdict, "AC");
}

TEST_F(ProblemFolder, WatchSeesTestsComeAndChange) {
  writeTest("1", "1", "2");
  auto watcher = start(builtProgram("kata"), {"submit", "p", write("mine.py", "print(2)"), "--watch"});
  const auto sees = [&](const char* text) {
    return eventually([&] { return contains(watcher.outputSoFar(), text); });
  };
  ASSERT_TRUE(sees("(AC): 1 test"));
  writeTest("new", "2", "4");
  ASSERT_TRUE(sees("✗ new"));
  write("p/new.ans", "2 ");
  ASSERT_TRUE(sees("(AC): 2 tests"));
  kill(watcher.pid(), SIGINT);
  EXPECT_EQ(watcher.finish().code, 130);
}

}  // namespace
}  // namespace kata
