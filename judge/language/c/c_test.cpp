// C files, and the habits that come from Windows.
#include "judge/language/native/facts.hpp"
#include "judge/model/facts/build.hpp"
#include "judge/model/facts/run.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

FactsMatcher HasHabits(const Words& habits) { return Has<fact::WindowsHabits>({{"habits", habits}}); }

struct Habit {
  const char* name;
  const char* file;
  const char* source;
  const char* language;
  FactsMatcher findings = testing::_;
  const char* verdict = "AC";
};

const std::vector<Habit> kHabits{
    {"PlainC", "a.c",
     "#include <math.h>\n#include <stdio.h>\n#include <stdlib.h>\ntypedef struct { int class; } S;\n"
     "int last(int n, int a[n][n]) { return a[n - 1][n - 1]; }\ninline int down(int n) { return n ? down(n - "
     "1) + 1 : 0; }\n"
     "int main(void) { S* new = malloc(sizeof *new); *new = (S){0}; scanf(\"%d\", &new->class);\n"
     "int a[2][2] = {[1][1] = cbrt(pow(down(new->class), 3)) + .5}; printf(\"%d\", 2 * last(2, a)); }",
     "c"},
    {"OldC", "a.c", "main() { int* p = malloc(4); scanf(\"%d\", p); printf(\"%d\", *p * 2); }", "c"},
    {"IntDefinedAsLong", "a.c",
     "#include <stdio.h>\n#define int long long\nint main() { int class = 42; printf(\"%lld\", class); "
     "return 0; }",
     "c"},
    {"CppInACFile", "a.c", kDoubles, "cpp", Has<fact::CompiledAsCpp>()},
    {"CLeaningOnThePrelude", "a.c", "int main() { printf(\"%d\", max(1, 42)); }", "cpp"},
    {"CMeaningCppsAbs", "a.c",
     "#include <stdio.h>\n#include <stdlib.h>\nint main() { printf(\"%g\", 4 * abs(-10.5)); }", "cpp"},
    {"CapitalCIsCpp", "a.C", kDoubles, "cpp"},
    {"AnErrorInC", "a.c", "#include <stdlib.h>\nint main() { int* p = malloc(4);\nnowhere = 1; }", "c",
     HasAt<fact::Diagnostic>("a.c:3"), "CE"},
    {"ACrashInC", "a.c",
     "#include <stdio.h>\nint a[21];\nint main() { int n; scanf(\"%d\", &n);\nprintf(\"%d\", a[n]); }", "c",
     HasAt<fact::UndefinedBehaviour>("a.c:4", {{"message", "index 21 out of bounds for type 'int [21]'"}}),
     "WA"},
    {"PauseAndCls", "a.cpp", R"(int main() { system("CLS"); cout << 42; return system( "pause" ); })", "cpp",
     HasHabits({"system(\"pause\")", "system(\"cls\")"})},
    {"AnotherCommand", "a.cpp", R"(int main() { system("pause; true"); cout << 42; })", "cpp",
     Has<fact::ForbiddenCall>(), "RE"},
    {"TurboC", "a.c",
     "#include <stdio.h>\n#include <conio.h>\nvoid main()\n{ int n; clrscr(); getch(); scanf(\"%d\", &n); "
     "printf(\"%d\", 2 * n); return; }",
     "c", HasHabits({"<conio.h>", "void main"})},
    {"VoidMainInCpp", "a.cpp",
     "#include <Windows.h>\nnamespace a { void main() { cout << 4; } }\nvoid main(int c, char* v[]) { "
     "a::main(); cout << c + 1; }",
     "cpp", HasHabits({"<windows.h>", "void main"})},
    {"VoidMainKeepsLines", "a.cpp", "/* a\nb */ void\nmain() {\nnowhere; }", "cpp",
     HasAt<fact::Diagnostic>("a.cpp:4"), "CE"},
    {"CheckedInput", "a.c",
     "#include <stdio.h>\nint main() { char s[9], c; int n, k; scanf_s(\"%s\", s, 9);\n"
     "sscanf_s(\"x 5% 2\", \"%c %*d%% %d\", &c, 1, &k); sscanf_s(s, \"%d\", &n); printf_s(\"%d\", c == 'x' ? "
     "k * n : 0); }",
     "c", HasHabits({"scanf_s", "printf_s"})},
    {"OwnCheckedInput", "a.cpp",
     "#define scanf_s scanf\nint main() { int n; scanf_s(\"%d\", &n); cout << 2 * n; }", "cpp",
     Not(Has<fact::WindowsHabits>())},
    {"AUsedWindowsHeader", "a.cpp", "#include <windows.h>\nint main() { Beep(1, 1); }", "cpp",
     HasAt<fact::Diagnostic>("a.cpp:2"), "CE"},
    {"HabitsInACommentAreNone", "a.cpp",
     "// #include <conio.h>\n// void main() { scanf_s(); system(\"pause\"); }\nint main() { cout << 42; }",
     "cpp", Not(Has<fact::WindowsHabits>())},
    {"AnErrorInCppInACFile", "a.c", "#include <iostream>\nint main() {\nnowhere = 1; }", "c",
     HasAt<fact::Diagnostic>("a.c:3"), "CE"},
    {"OldCWithLoosePointers", "a.c",
     "int main() { int n = 42; long* p = &n; long at = p; printf(\"%d\", *(int*)at); }", "c"},
};

class NativeFile : public FolderTest, public testing::WithParamInterface<Habit> {};

TEST_P(NativeFile, IsJudgedInItsLanguage) {
  const Habit& habit = GetParam();
  writeDoubleProblem();
  const Judgement result = submitted({"double", write(habit.file, habit.source)}).at(0);
  EXPECT_EQ(result.verdict, habit.verdict) << result.message;
  EXPECT_EQ(result.language, habit.language);
  EXPECT_THAT(result.findings, habit.findings);
}
INSTANTIATE_TEST_SUITE_P(Habits, NativeFile, testing::ValuesIn(kHabits), kByName);

struct CFileForSum {
  const char* name;
  const char* source;
  const char* verdict = "AC";
  FactsMatcher findings = Not(Has<fact::WholeProgram>());
};

#define SUMS(TYPE) "{ " #TYPE " t = 0; while (size-- > 0) t += v[size]; return t; }\n"

// The problem is `long total(int[] v)`.
const std::vector<CFileForSum> kSums{
    {"AnAttribute", "__attribute__((hot, noinline)) long total(int* v, int size) " SUMS(long)},
    {"StaticInline", "static inline long total(const int v[], size_t size) " SUMS(long)},
    {"Typedefs",
     "typedef int Item; typedef const Item* Items; typedef int64_t Sum;\nSum total(Items v, int size) " SUMS(
         Sum)},
    {"WrittenByAMacro", "#define DEFINE(name) long name(int* v, int size)\nDEFINE(total) " SUMS(long)},
    {"IntDefinedAsLong", "#define int long long\nint total(int* v, int size) " SUMS(int)},
    {"OldStyle",
     "total(v, size) int* v; int size; { int class = 0; while (size--) class += v[size]; return class; }"},
    {"OwnNamesClashWithThePrelude",
     "typedef enum { false, true } bool; int y1;\nlong total(int* v, int size) " SUMS(long)},
    {"OnlyTheLiveBranchCounts",
     "#ifdef ONLINE_JUDGE\nlong total(int* v, int size)\n#else\nvoid total(void)\n#endif\n" SUMS(long)},
    {"TurnedOffBesideAMain",
     "#include <stdio.h>\n#if 0\nlong total(int* v, int size) { return 0; }\n#endif\nint main() { "
     "puts(\"6\"); }"},
    {"OnlyDeclaredBesideAMain",
     "#include <stdio.h>\nlong total(int* v, int size);\nint main() { puts(\"6\"); }"},
    {"ItemsTooNarrow", "long total(short* v, int size) " SUMS(long), "CE", Has<fact::NoEntryPoint>()},
    {"LacksTheSize", "\nlong total(int* v) { return 6; }", "CE",
     HasAt<fact::NearArity>("a.c:2", {{"count", 1}, {"wanted", 2}})},
    {"AnErrorAfterAClash", "int y1;\nlong total(int* v, int size) {\nreturn nowhere; }", "CE",
     AllOf(HasAt<fact::Diagnostic>("a.c:3"), Not(HasAt<fact::Diagnostic>("a.c:1")))},
};

class FunctionInC : public FolderTest, public testing::WithParamInterface<CFileForSum> {};

TEST_P(FunctionInC, IsFoundByTheCompiler) {
  write("sum/problem.yaml", "functions: ['long total(int[] v)']");
  write("sum/1.in", "[1,2,3]");
  write("sum/1.ans", "6");
  const Judgement result = submitted({"sum", write("a.c", GetParam().source), "--no-explain"}).at(0);
  EXPECT_EQ(result.verdict, GetParam().verdict) << result.message;
  EXPECT_EQ(result.language, "c");
  EXPECT_THAT(result.findings, GetParam().findings);
}

INSTANTIATE_TEST_SUITE_P(Sums, FunctionInC, testing::ValuesIn(kSums), kByName);

using ProblemsLibrary = FolderTest;

TEST_F(ProblemsLibrary, IsMissedOnlyByAProgramThatNeedsIt) {
  writeDoubleProblem();
  write("double/problem.yaml", "libraries: [absent]");
  write("plain.cpp", "int main() { cout << 42; }");
  write("user.cpp", "int fromTheLibrary();\nint main() { cout << fromTheLibrary(); }");
  EXPECT_EQ(submitted({"double", "plain.cpp"}).at(0).verdict, "AC");
  const Judgement user = submitted({"double", "user.cpp"}).at(0);
  EXPECT_EQ(user.verdict, "JE");
  EXPECT_THAT(user.message, HasSubstr("-labsent"));
}

using HandWrittenDriver = FolderTest;

TEST_F(HandWrittenDriver, CallsACFileAsCppAndLeavesAWholeProgramC) {
  writeDoubleProblem();
  write("double/driver.cpp",
        "#include <cstdio>\nint twice(int);\nint main() { printf(\"%d\", twice(21)); }\n");
  const Judgement called =
      submitted({"double", write("a.c", "int twice(int n) { return 2 * n; }\nint main() {}")}).at(0);
  EXPECT_EQ(called.verdict + " " + called.language, "AC cpp");
  const Judgement whole =
      submitted({"double", write("b.c", "#include <stdio.h>\nint main() { printf(\"42\"); }")}).at(0);
  EXPECT_EQ(whole.verdict + " " + whole.language, "AC c");
}

}  // namespace
}  // namespace kata
