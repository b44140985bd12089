// The advice beside a whole program's failure, which must not be given without its cause.
#include "judge/language/native/facts.hpp"
#include "judge/model/facts/build.hpp"
#include "judge/model/facts/evidence.hpp"
#include "judge/model/facts/output.hpp"
#include "judge/model/facts/run.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

class Advice : public FolderTest {
 protected:
  Advice() { writeDoubleProblem(); }
  Judgement about(const std::string& file, const std::string& source, const Words& more = {"--no-explain"},
                  const std::string& problem = "double") const {
    return submitted(Words{problem, write(file, source)} + more)[0];
  }
};

// These read sentences, as only those show what they test.
class AdviceWording : public Advice {};

TEST_F(Advice, AnUntouchedStarterIsCalledThat) {
  kata({"new", "subsets", "mine.py"});
  EXPECT_THAT(submitted({"subsets", "mine.py"})[0].findings, Has<fact::StillStarter>());
}

TEST_F(Advice, MemoryThatWasNeverSetAndIndicesInC) {
  const auto explained = [&](const std::string& body) {
    return about("mine.c", "#include <stdio.h>\n#include <stdlib.h>\nint main() {\n" + body + " }", {})
        .findings;
  };
  EXPECT_THAT(explained("int* a = malloc(40);\nprintf(\"%d\", a[3] | 1);"),
              HasAt<fact::UnsetRead>("mine.c:5"));
  EXPECT_THAT(explained("int* a = calloc(10, 4);\nprintf(\"%d\", a[11] | 1);"),
              Has<fact::IndexAndSize>({{"index", 11}, {"size", 10}}));
  EXPECT_THAT(explained("int b[4] = {0}, *volatile a = b;\nprintf(\"%d\", a[-1] | 1);"),
              HasAt<fact::BadLocalIndex>("mine.c:5"));
}

TEST_F(Advice, ABadFormatIsWarnedOf) {
  const FoundFacts found = about("mine.cpp", "int main() { long long n = 0;\nscanf(\"%d\", &n); }").findings;
  EXPECT_THAT(found, AllOf(Has<fact::Warnings>(), HasAt<fact::Diagnostic>("mine.cpp:2")));
  EXPECT_THAT(valuesOf<fact::Diagnostic>(found).value("message", ""), HasSubstr("warning: format"));
}

TEST_F(Advice, AFileThatCannotBeOpenedIsNamed) {
  const Judgement reopens =
      about("mine.cpp", R"(int main() { freopen("a.in", "r", stdin); freopen("a.out", "w", stdout); })");
  EXPECT_THAT(reopens.findings, AllOf(Has<fact::UnopenedFiles>({{"files", Words{"a.in", "a.out"}}}),
                                      Has<fact::RedirectsStreams>()));
  const Judgement traces = about("mine.cpp", R"(int main() { ofstream("trace.csv") << 1; cout << 42; })");
  EXPECT_EQ(traces.verdict, "AC");
  EXPECT_THAT(traces.findings, AllOf(Has<fact::UnopenedFiles>({{"files", Words{"trace.csv"}}}),
                                     Not(Has<fact::RedirectsStreams>())));
}

TEST_F(Advice, TheLineThatFillsTheMemoryIsNamed) {
  const Judgement judged = about(
      "mine.py", "from collections import deque\nq = deque()\nwhile len(q) < 99999:\n  q.append([0] * 999)",
      {"--memory-limit", "64"});
  EXPECT_THAT(judged.findings, AllOf(Has<fact::Growing>(),
                                     Has<fact::CountedLine>({{"line", 4}, {"code", "q.append([0] * 999)"}})));
}

TEST_F(Advice, OnLayoutFollowsItsCause) {
  const auto count = [&](const std::string& source) {
    return about("mine.py", source, {"--no-explain"}, "n-queens-count").findings;
  };
  const auto checkersWords = [](const FoundFacts& found) {
    return valuesOf<fact::Rejected>(found).value("message", "");
  };
  EXPECT_THAT(count("for _ in range(int(input())): print({1: 1, 4: 2}.get(int(input()), 0))"),
              Has<fact::ReadsCount>());
  const FoundFacts twoLines = count("print(1)\nprint(2)");
  EXPECT_THAT(twoLines, Has<fact::ExpectedLayout>({{"output", "1\n2\n"}, {"answer", "0\n"}}));
  EXPECT_THAT(checkersWords(twoLines), Not(HasSubstr("debug text")));
  EXPECT_THAT(checkersWords(count("print('Enter N:', 0)")), HasSubstr("For prompts"));
}

TEST_F(Advice, OnACountOfTestsDoesNotDependOnAHigherLevel) {
  write("levels/problem.yaml", "name: Double\nlevels: [{points: 1}, {points: 1}]\n");
  const std::map<std::string, int> tests{
      {"levels/level-1/a", 2}, {"levels/level-1/b", 3}, {"levels/level-2/c", 1000}};
  for (const auto& [test, number] : tests) {
    write(test + ".in", std::to_string(number));
    write(test + ".ans", std::to_string(2 * number));
  }
  const std::string onlySmall = "for _ in range(int(input())): print(2 * int(input()) % 100)";
  EXPECT_THAT(about("mine.py", onlySmall, {"--no-explain"}, "levels").findings, Has<fact::ReadsCount>());
  EXPECT_THAT(about("mine.py", onlySmall, {"--no-explain", "--level", "2"}, "levels").findings,
              Not(Has<fact::ReadsCount>()));
}

TEST_F(Advice, ThePreludeAddsNoError) {
  const Judgement judged =
      about("mine.cpp",
            "#include <iostream>\nusing namespace std;\nint count;\nint main() {\ncount++;\nint a = "
            "b;\nint c = d;\n}");
  EXPECT_THAT(judged.findings,
              AllOf(HasAt<fact::Diagnostic>("mine.cpp:6"), HasAt<fact::Diagnostic>("mine.cpp:7")));
  EXPECT_THAT(judged.findings.json.dump(), Not(HasSubstr("ambiguous")));
}

TEST_F(Advice, ADifferenceIsNamed) {
  EXPECT_THAT(about("mine.py", "print()\nprint(42)").findings, Has<fact::EmptyLine>({{"line", 1}}));
  const FoundFacts off = about("mine.py", "print(42.5)", {"--no-explain", "--tolerance", "0.001"}).findings;
  EXPECT_THAT(off, Has<fact::OffBy>({{"error", 0.5}}));
  EXPECT_NEAR(valuesOf<fact::OffBy>(off).value("tolerance", 0.0), 0.042, 1e-9);
}

TEST_F(AdviceWording, AWholeProgramHearsNothingOfFunctions) {
  const Judgement judged = about("mine.cpp", "class Board { int n; };\nint main() { puts(\"0 1\"); }",
                                 {"--no-explain"}, "n-queens");
  EXPECT_THAT(judged.message,
              Not(testing::AnyOf(HasSubstr("public:"), HasSubstr("vector"), HasSubstr("function"))));
}

TEST_F(AdviceWording, TheEndOfAnOutputIsShown) {
  EXPECT_THAT(about("mine.py", "print('N is too large')\nexit(1)").message,
              HasSubstr("ended with:\n    N is too large"));
  EXPECT_THAT(
      about("mine.py", "for _ in range(10**6): print('Enter N:')", {"--no-explain", "--output-limit", "0.1"})
          .message,
      HasSubstr("ended with:\n    Enter N:"));
}

TEST_F(AdviceWording, ADifferenceIsInView) {
  EXPECT_THAT(about("mine.py", R"(print("42\u200b\u00a0"))").message, HasSubstr(R"('42\u200b\u00a0')"));
  EXPECT_THAT(submitted({"double", "mine.py", "--tolerance", "1e6"})[0].warnings,
              HasSubstr("almost any number"));
  write("double/1.ans", std::string(150, '1') + "8");
  EXPECT_THAT(about("mine.py", "print('1' * 150 + '7')").message,
              AllOf(HasSubstr("118'"), HasSubstr("117'")));
}

TEST_F(AdviceWording, AScoreboardIsAlignedAndInWholeSentences) {
  const std::string out = kata({"submit", "n-queens", write("张伟.py", ""), write("ab.py", "print()"),
                                write(std::string(70, 'x') + ".py", "print()")})
                              .out;
  EXPECT_THAT(out, AllOf(HasSubstr("张伟.py  not"), HasSubstr("ab.py    WA"),
                         HasSubstr("x.py\n           WA"), HasSubstr("boards came.\n")));
}

}  // namespace
}  // namespace kata
