// What a learner is told about a failure.
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

struct Mistake {
  const char* name;
  const char* source;  // A file of solutions/n-queens/wrong, or a program for "double".
  const char* explanation;
};

class WrongSolution : public FolderTest, public testing::WithParamInterface<Mistake> {};

TEST_P(WrongSolution, IsExplained) {
  const Finished finished = kata(
      {"submit", "n-queens", sourcePath("solutions/n-queens/wrong") / GetParam().source, "--no-explain"});
  EXPECT_EQ(finished.code, 1);
  EXPECT_THAT(finished.out, AllOf(HasSubstr(GetParam().explanation), HasSubstr("Repeat it with:  echo ")));
}
INSTANTIATE_TEST_SUITE_P(
    Queens, WrongSolution,
    testing::Values(Mistake{"OneDiagonal", "one-diagonal.cpp",
                            "rows 2 and 3 share a diagonal.\n\n    1 2 3\n  1 Q . .\n  2 . . X\n  3 . X .\n"},
                    Mistake{"PreviousRowOnly", "previous-row-only.cpp", "  2 . . * Q .\n"},
                    Mistake{"FirstBoardOnly", "first-board-only.cpp",
                            "1 of the 2 boards came, and it is valid. This one is missing:\n\n    1 2 3 4\n"},
                    Mistake{"NeverUndoes", "never-undoes.cpp", "0 of the 2 boards came"},
                    Mistake{"EverySquare", "every-square.cpp", "came 24 times"},
                    Mistake{"ColumnNumbers", "column-numbers.cpp", "4 values, but a board needs 16"},
                    Mistake{"EarlyBaseCase", "early-base-case.cpp", "it has 2 queens, and needs 3"},
                    Mistake{"Prompt", "prompt.cpp",
                            "Solving for N = 3\n\nOnly the answer may go to stdout. For prompts and debug "
                            "text, stderr is free"},
                    Mistake{"NoPruning", "no-pruning.cpp", "How the time grew:\n    level-1/0"}),
    kByName);

class Undefined : public FolderTest, public testing::WithParamInterface<Mistake> {};

TEST_P(Undefined, IsTracedToItsLine) {
  writeDoubleProblem();
  write("mine.cpp", std::string("int main() { int n; cin >> n;\n") + GetParam().source + "\ncout << 7; }\n");
  const Finished explained = kata({"submit", "double", "mine.cpp", "--format", "json"});
  EXPECT_THAT(explained.out, HasSubstr(std::string("mine.cpp:2: ") + GetParam().explanation));
  const Finished plain = kata({"submit", "double", "mine.cpp", "--format", "json", "--no-explain"});
  EXPECT_THAT(plain.out, Not(HasSubstr("second run")));
  const auto verdict = [](const std::string& json) { return json.substr(json.find("\"verdict\""), 16); };
  EXPECT_EQ(verdict(explained.out), verdict(plain.out));
}
INSTANTIATE_TEST_SUITE_P(
    Faults, Undefined,
    testing::Values(Mistake{"VectorIndex", "vector<int> v(21); cout << v[n];", "an index is out of range"},
                    Mistake{"ArrayIndex", "static int a[21]; cout << a[n];", "index 21 out of bounds"},
                    Mistake{"Overflow", "cout << n * 1000000000;", "signed integer overflow"},
                    Mistake{"UseAfterFree", "vector<int> v(1); int& r = v[0]; v.resize(n * 99); cout << r;",
                            "memory is used after it was freed"},
                    Mistake{"Uncaught", "cout << vector<int>(1).at(n);", "the exception is thrown here"},
                    Mistake{"MissingReturn",
                            "struct S { static int f(int k) { if (k < 0) return 1; } }; cout << S::f(n);",
                            "warning: "}),
    kByName);

}  // namespace
}  // namespace kata
