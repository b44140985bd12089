// What a learner is told about a failure.
#include "judge/model/facts/evidence.hpp"
#include "judge/model/facts/output.hpp"
#include "judge/model/facts/run.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

FactsMatcher rejectedWith(const char* words) {
  const auto message = [](const FoundFacts& found) {
    return valuesOf<fact::Rejected>(found).value("message", "");
  };
  return testing::ResultOf(message, HasSubstr(words));
}

struct Mistake {
  const char* name;
  const char* source;  // A file of solutions/n-queens/wrong, or a program for "double".
  FactsMatcher findings;
};

class WrongSolution : public FolderTest, public testing::WithParamInterface<Mistake> {};

TEST_P(WrongSolution, IsExplained) {
  const fs::path file = sourcePath("solutions/n-queens/wrong") / GetParam().source;
  const Finished finished = kata({"submit", "n-queens", file, "--no-explain", "--format", "json"});
  EXPECT_EQ(finished.code, 1);
  const auto judged = nlohmann::json::parse(finished.out)["submissions"][0];
  EXPECT_THAT(FoundFacts{judged["findings"]}, GetParam().findings);
  EXPECT_THAT(judged["message"].get<std::string>(), HasSubstr("  echo "));  // The command that repeats it.
}
INSTANTIATE_TEST_SUITE_P(
    Queens, WrongSolution,
    testing::Values(
        Mistake{"OneDiagonal", "one-diagonal.cpp",
                rejectedWith("rows 2 and 3 share a diagonal.\n\n    1 2 3\n  1 Q . .\n  2 . . X\n  3 . X .")},
        Mistake{"PreviousRowOnly", "previous-row-only.cpp", rejectedWith("  2 . . * Q .\n")},
        Mistake{
            "FirstBoardOnly", "first-board-only.cpp",
            rejectedWith("1 of the 2 boards came, and it is valid. This one is missing:\n\n    1 2 3 4\n")},
        Mistake{"NeverUndoes", "never-undoes.cpp", rejectedWith("0 of the 2 boards came")},
        Mistake{"EverySquare", "every-square.cpp", rejectedWith("came 24 times")},
        Mistake{"ColumnNumbers", "column-numbers.cpp", rejectedWith("4 values, but a board needs 16")},
        Mistake{"EarlyBaseCase", "early-base-case.cpp", rejectedWith("it has 2 queens, and needs 3")},
        Mistake{"Prompt", "prompt.cpp",
                rejectedWith("Solving for N = 3\n\nOnly the answer may go to stdout. For prompts and debug "
                             "text, stderr is free")},
        Mistake{"NoPruning", "no-pruning.cpp", Has<fact::OverTime>()}),
    kByName);

class FailureWording : public FolderTest {};

TEST_F(FailureWording, ShowsHowTheTimeGrewAndHowToRepeatIt) {
  const fs::path file = sourcePath("solutions/n-queens/wrong/no-pruning.cpp");
  EXPECT_THAT(kata({"submit", "n-queens", file, "--no-explain"}).out,
              AllOf(HasSubstr("How the time grew:\n    level-1/0"), HasSubstr("Repeat it with:  echo ")));
}

// The kinds that only C and C++ have go by name.
FactsMatcher onLine2(const char* kind) { return hasFinding(kind, "mine.cpp:2", nlohmann::json::object()); }

FactsMatcher undefinedOnLine2(const char* words) {
  const auto message = [](const FoundFacts& found) {
    const auto all = findingsOfKind(found, "UndefinedBehaviour");
    return all.empty() ? "" : all[0]["values"].value("message", "");
  };
  return AllOf(onLine2("UndefinedBehaviour"), testing::ResultOf(message, HasSubstr(words)));
}

class Undefined : public FolderTest, public testing::WithParamInterface<Mistake> {};

TEST_P(Undefined, IsTracedToItsLine) {
  writeDoubleProblem();
  write("mine.cpp", std::string("int main() { int n; cin >> n;\n") + GetParam().source + "\ncout << 7; }\n");
  const Judgement explained = submitted({"double", "mine.cpp"}).at(0);
  EXPECT_THAT(explained.findings, GetParam().findings);
  const Judgement plain = submitted({"double", "mine.cpp", "--no-explain"}).at(0);
  EXPECT_THAT(plain.findings, AllOf(Not(Has<fact::SecondRun>()), Not(Has<fact::NoSecondRun>())));
  EXPECT_EQ(explained.verdict, plain.verdict);
}
INSTANTIATE_TEST_SUITE_P(
    Faults, Undefined,
    testing::Values(
        Mistake{"VectorIndex", "vector<int> v(21); cout << v[n];",
                hasFinding("IndexAndSize", "mine.cpp:2", {{"index", 21}, {"size", 21}})},
        Mistake{"ArrayIndex", "static int a[21]; cout << a[n];", undefinedOnLine2("index 21 out of bounds")},
        Mistake{"Overflow", "cout << n * 1000000000;", undefinedOnLine2("signed integer overflow")},
        Mistake{"UseAfterFree", "vector<int> v(1); int& r = v[0]; v.resize(n * 99); cout << r;",
                onLine2("UseAfterFree")},
        Mistake{"Uncaught", "cout << vector<int>(1).at(n);", onLine2("ThrownHere")},
        Mistake{"MissingReturn",
                "struct S { static int f(int k) { if (k < 0) return 1; } }; cout << S::f(n);",
                AllOf(onLine2("Diagnostic"), hasFinding("Warnings", "", nlohmann::json::object()))}),
    kByName);

}  // namespace
}  // namespace kata
