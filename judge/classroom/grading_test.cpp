#include "judge/testing/grading.hpp"
#include "judge/testing/manual.hpp"

namespace kata {
namespace {

TEST_F(Grading, MarksAMoodleZip) {
  hand("Zoë Right_1", "src/main.py", "from part import square as f\ndef square(n): return f(n)\n");
  hand("Zoë Right_1", "src/part.py", "def square(n): return n * n\n");
  hand("Has Two_2", "a.py", "def square(n): return n + n\n");
  hand("Has Two_2", "b.py", kSquares);
  hand("=Renamed <b>_3", "x.py",
       "# <script>mine</script>\n" + replaceAll(replaceAll(kSquares, "total", "t"), "    ", "\t"));
  hand("Doubles_4", "a.py", "def square(n): return n + n\n");
  hand("Stub_5", "a.py", "def square(n): return 0\n");
  hand("Document_6", "report.pdf", "%PDF");
  hand("Document_6", "tests/test.py", "print(1)");
  hand("Broken_7", "work.zip", "PK\3\4 and no more");
  write("d/notes.txt", "the lecturer's");
  ASSERT_EQ(run("python3", splitWords("-m zipfile -c d.zip d")).code, 0);
  auto students = graded("d.zip", {"--exclude", "tests/*"});
  ASSERT_EQ(students.size(), 7);
  for (const auto& [name, mark] : std::map<std::string, double>{
           {"Zoë Right", 4}, {"Has Two", 4}, {"Doubles", 1.5}, {"Stub", 0}, {"Document", 0}})
    EXPECT_EQ(students[name]["mark"], mark) << name;
  EXPECT_EQ(students["Stub"]["verdict"], "WA");
  EXPECT_EQ(students["Document"]["verdict"], nullptr);
  EXPECT_EQ(students["Has Two"]["same_as"], Words{"3"});
  EXPECT_EQ(report["unclaimed"], Words{"notes.txt"});
  EXPECT_THAT(readFile(path("o/feedback/Broken_7.txt")),
              AllOf(HasSubstr("work.zip cannot be read"), Not(HasSubstr(path("").string()))));
  EXPECT_THAT(readFile(path("o/feedback/Has_Two_2.txt")), HasSubstr("others start in: a.py"));
  EXPECT_THAT(readFile(path("o/feedback/Document_6.txt")),
              AllOf(HasSubstr("report.pdf"), HasSubstr("tests/test.py")));
  EXPECT_THAT(
      readFile(path("o/marks.csv")),
      AllOf(testing::StartsWith("\xEF\xBB\xBF"), HasSubstr("\n'=Renamed"), HasSubstr("Zoë Right,1,,AC,4,4")));
  EXPECT_TRUE(fs::exists(path("o/sources/Zoë_Right_1/src/part.py")));
  EXPECT_EQ(
      inBrowser(
          "o/index.html",
          "[page.querySelectorAll('#marks tr').length, page.querySelectorAll('script, b').length, "
          "page.querySelector(page.querySelector('#marks a').hash + ' .source td:last-child').textContent]"),
      "8,0,# <script>mine</script>");

  hand("Stub_5", "a.py", "def square(n): return n ** 2\n");
  EXPECT_EQ(graded("d", {"--exclude", "tests/*", "--points", "20"})["Doubles"]["mark"], 7.5);
  EXPECT_LE(report["judged_anew"], 2);  // The broken archive's message may name another place.
  EXPECT_THAT(kata(splitWords("grade p d --out p")).err, HasSubstr("left alone"));
  EXPECT_EQ(kata(splitWords("grade p d --out d/o")).code, 2);
}

TEST_F(Grading, HiddenTestsCountAndStayHidden) {
  write("d/small.py",
        "import sys\ndef square(n):\n  print(n)\n  print(n, file=sys.stderr)\n  return n * n if n < 9 else "
        "open(str(n), 'w')\n");
  EXPECT_EQ(graded("d", {"--tests", "secret"})["small"]["mark"], 3);
  const Finished gradescope = kata(splitWords("submit p d --tests secret --format gradescope"));
  for (const auto& text : {readFile(path("o/feedback/small.txt")), gradescope.out})
    EXPECT_THAT(text, AllOf(HasSubstr("hidden test 1"), Not(HasSubstr("731")), Not(HasSubstr("534361"))));
  EXPECT_EQ(nlohmann::json::parse(gradescope.out)["score"], 3);
}

TEST_F(Grading, TheManualsAutograderAlwaysWritesItsResults) {
  writeFilesOfPage("docs/assignments.md", "");
  std::string script = replaceAll(readFile(path("run_autograder")), "/autograder/", "");
  script = replaceAll(script, "kata submit n-queens", "\"$0\" submit p");
  fs::create_directory(path("results"));
  write("source/hidden/1.in", "5");
  write("source/hidden/1.ans", "25");
  for (const auto& [text, score] :
       {std::pair{"int square(int n) { oops }", 0}, {"", 0}, {"int square(int n) { return n * n; }", 10}}) {
    write("submission/mine.cpp", text);
    run("bash", {"-c", script, builtProgram("kata")});
    EXPECT_EQ(nlohmann::json::parse(readFile(path("results/results.json")))["score"], score) << text;
  }
}

TEST_F(Grading, AGradebookGivesTheMaximumAndNamesWhoIsOnOneSide) {
  write("d/aa_7_1_a.py", kSquares);
  write("d/bb_LATE_8_2_a.py", kSquares);
  write("g.csv", "Student,ID,Lab (1)\nPoints Possible,,50\nAa,7,\nCc,9,\n");
  EXPECT_EQ(graded("d", {"--gradebook", "g.csv"})["bb"]["late"], true);
  EXPECT_THAT(readFile(path("o/gradebook.csv")), HasSubstr("Aa,7,50\nCc,9,\n"));
  EXPECT_EQ(report["only_in_download"], Words{"bb (8)"});
  EXPECT_EQ(report["only_in_gradebook"], Words{"Cc (9)"});
  write("g.csv", "Student,ID,Lab (1)\nPoints Possible,,n/a\nAa,7,\n");
  EXPECT_THAT(kata({"grade", "p", "d", "--out", "o", "--gradebook", "g.csv"}).err,
              HasSubstr("give --points"));
}

TEST_F(Grading, FeedbackCountsHiddenTestsToo) {
  write("d/right.py", kSquares);
  graded("d", {"--tests", "secret"});
  EXPECT_THAT(readFile(path("o/feedback/right.txt")), HasSubstr("6 tests, with 1 hidden"));
  EXPECT_THAT(kata({"grade", "--help"}).out, HasSubstr("all that are not optional"));
  EXPECT_THAT(kata({"submit", "--help"}).out, Not(HasSubstr("all that are not optional")));
}

TEST_F(Grading, OnlyARealChangeHasEveryoneJudgedAgain) {
  ASSERT_EQ(run("python3", splitWords("-m venv --without-pip env")).code, 0);
  write("d/needs.py", "import course_tools\ndef square(n): return n * n\n");
  write("d/plain.py", kSquares);
  EXPECT_EQ(graded("d")["needs"]["review"].size(), 1);
  fs::last_write_time(path("p/problem.yaml"), fs::file_time_type::clock::now() + std::chrono::hours(1));
  graded("d");
  EXPECT_EQ(report["judged_anew"], 0);
  environment.push_back("PYTHON=" + path("env/bin/python3").string());
  graded("d");
  EXPECT_EQ(report["judged_anew"], 2);
  writeFile(visibleEntries(path("env/lib")).at(0) / "site-packages/course_tools.py", "");
  auto needs = graded("d")["needs"];
  EXPECT_EQ(needs["mark"], 4);
  EXPECT_TRUE(needs["review"].empty());
}

TEST_F(Grading, WarnsOfATableAndKeepsItsMark) {
  write("d/table.py", "def square(n): return {0: 0, 1: 1, 2: 4, 3: 9, 4: 16, 30: 900}.get(n, 0)\n");
  write("d/native.c",
        "int square(int n) { int known[] = {0, 1, 4, 9, 16}; return n < 5 ? known[n] : 900; }\n");
  write("p/level-2/30.in", "30");
  write("p/level-2/30.ans", "900");
  EXPECT_TRUE(graded("d")["table"]["warnings"].empty());  // For all that is known, the problem needs no loop.
  write("d/loops.py", kSquares);
  auto students = graded("d");
  for (const char* name : {"table", "native"}) {
    EXPECT_EQ(students[name]["mark"], 4);
    EXPECT_THAT(students[name]["warnings"].dump(), HasSubstr("does not grow"));
  }
  EXPECT_TRUE(students["loops"]["warnings"].empty());
  EXPECT_THAT(graded("d", {"--tests", "secret"})["table"]["warnings"].dump(), HasSubstr("0 of the 1 hidden"));
  EXPECT_THAT(readFile(path("o/feedback/table.txt")), Not(HasSubstr("does not grow")));
}

TEST_F(Grading, AFormulaIsNoTableWhereTheSolutionIsOneToo) {
  write("p/problem.yaml", readFile(path("p/problem.yaml")) + "reference: right.py\n");
  write("p/right.py", "def square(n): return n * n\n");
  write("p/level-2/30.in", "30");
  write("p/level-2/30.ans", "900");
  write("d/formula.py", "def square(n): return n ** 2\n");
  write("d/loops.py", kSquares);
  EXPECT_TRUE(graded("d")["formula"]["warnings"].empty());
}

TEST_F(Grading, FreshTestsAreNewAndStayTheSame) {
  write("d/table.py", "def square(n): return {0: 0, 1: 1, 2: 4, 3: 9, 4: 16}.get(n, 0)\n");
  write("d/right.py", "def square(n): return n * n\n");
  EXPECT_THAT(kata(splitWords("grade p d --out o --fresh 2")).err, HasSubstr("needs a generator"));
  write("p/problem.yaml",
        readFile(path("p/problem.yaml")) +
            "reference: right.py\ntests: {level-1: [{size: 500, seed: 1}], level-2: [{size: 1, seed: 1}]}\n");
  write("p/right.py", "def square(n): return n * n\n");
  write("p/generator.py", "import sys\nprint(4 + int(sys.argv[2]) % int(sys.argv[1]))\n");
  auto students = graded("d", {"--fresh", "2"});
  EXPECT_EQ(students["right"]["mark"], 4);
  EXPECT_EQ(students["table"]["mark"], 2.5);
  EXPECT_THAT(students["table"]["warnings"].dump(), HasSubstr("0 of the 2 hidden"));
  EXPECT_THAT(report["warnings"].dump(), HasSubstr("Level 2 got 0 of the 2"));
  const auto firstInput = [&] {
    return readFile(visibleEntries(path("o/fresh-tests")).at(0) / "level-1/fresh-1.in");
  };
  const std::string input = firstInput();
  graded("d", {"--fresh", "2"});
  EXPECT_EQ(report["judged_anew"], 0);
  fs::remove_all(path("o"));
  graded("d", {"--fresh", "2"});
  EXPECT_EQ(firstInput(), input);
  fs::remove_all(path("o"));
  graded("d", {"--fresh", "2", "--seed", "ours"});
  EXPECT_NE(firstInput(), input);
}

TEST_F(Grading, FreshTestsAreMadeAgainWhenTheShapeOrAModuleChanges) {
  const std::string settings =
      readFile(path("p/problem.yaml")) +
      "reference: right.py\ntests: {level-1: [{size: 9, seed: 1}], level-2: [{size: 9, seed: 2}]}\n";
  write("p/problem.yaml", settings + "shape: small\n");
  write("p/generator.py", "import sys\nfrom inputs import BY_SHAPE\nprint(BY_SHAPE[sys.argv[3]])\n");
  write("p/inputs.py", "BY_SHAPE = {'small': 10, 'large': 20}\n");
  write("p/right.py", "from power import POWER\ndef square(n): return n ** POWER\n");
  write("p/power.py", "POWER = 2\n");
  write("d/one.py", "def square(n): return n * n\n");
  const auto answersAfterGrading = [&] {
    graded("d", {"--fresh", "1"});
    Words answers;
    for (const auto& folder : visibleEntries(path("o/fresh-tests")))
      answers.emplace_back(trim(readFile(folder / "level-1/fresh-1.ans")));
    return answers;
  };
  EXPECT_EQ(answersAfterGrading(), Words{"100"});
  write("p/problem.yaml", settings + "shape: large\n");
  EXPECT_THAT(answersAfterGrading(), testing::Contains("400"));
  write("p/inputs.py", "BY_SHAPE = {'small': 10, 'large': 30}\n");
  EXPECT_THAT(answersAfterGrading(), testing::Contains("900"));
  write("p/power.py", "POWER = 3\n");
  EXPECT_THAT(answersAfterGrading(), testing::Contains("27000"));
}

TEST_F(Grading, TheManualsRecipeMarksBacktrackingOnSmallBoards) {
  writeFilesOfPage("docs/assignments.md", "");
  std::string script;
  for (const ManualBlock& block : blocksOfPage("docs/assignments.md")) {
    if (block.file.empty() && contains(block.text, "one-board")) script += replaceAll(block.text, "$ ", "");
  }
  script = replaceAll(script, "./kata ", "\"$0\" ");
  fs::create_directory_symlink(sourcePath("problems"), path("problems"));
  write("download/first.c", R"(#include <stdio.h>
#include <stdlib.h>
int n, column[99];
int place(int row) {
  if (row == n) return 1;
  for (column[row] = 0; column[row] < n; column[row]++) {
    int safe = 1;
    for (int above = 0; above < row; above++) {
      int apart = abs(column[above] - column[row]);
      if (apart == 0 || apart == row - above) safe = 0;
    }
    if (safe && place(row + 1)) return 1;
  }
  return 0;
}
int main() {
  printf("How many queens? ");
  scanf("%d", &n);
  if (!place(0)) return puts("It cannot be done.") < 0;
  for (int row = 0; row < n; row++, puts(""))
    for (int i = 0; i < n; i++) printf(i == column[row] ? "Q " : ". ");
})");
  const Finished finished = run("bash", {"-ec", script, builtProgram("kata")});
  ASSERT_EQ(finished.code, 0) << finished;
  EXPECT_THAT(readFile(path("marks/marks.csv")), HasSubstr("first,first,,AC,10,10,"));
}

}  // namespace
}  // namespace kata
