// C files, and the habits that come from Windows.
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

struct Habit {
  const char* name;
  const char* file;
  const char* source;
  const char* language;
  const char* message = "Accepted";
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
    {"CppInACFile", "a.c", kDoubles, "cpp", "Compiled as C++"},
    {"CLeaningOnThePrelude", "a.c", "int main() { printf(\"%d\", max(1, 42)); }", "cpp"},
    {"CMeaningCppsAbs", "a.c",
     "#include <stdio.h>\n#include <stdlib.h>\nint main() { printf(\"%g\", 4 * abs(-10.5)); }", "cpp"},
    {"CapitalCIsCpp", "a.C", kDoubles, "cpp"},
    {"AnErrorInC", "a.c", "#include <stdlib.h>\nint main() { int* p = malloc(4);\nnowhere = 1; }", "c",
     "a.c:3: error: 'nowhere' undeclared", "CE"},
    {"ACrashInC", "a.c",
     "#include <stdio.h>\nint a[21];\nint main() { int n; scanf(\"%d\", &n);\nprintf(\"%d\", a[n]); }", "c",
     "a.c:4: index 21 out of bounds", "WA"},
    {"PauseAndCls", "a.cpp", R"(int main() { system("CLS"); cout << 42; return system( "pause" ); })", "cpp",
     R"(harmless: system("pause"), system("cls"))"},
    {"AnotherCommand", "a.cpp", R"(int main() { system("pause; true"); cout << 42; })", "cpp",
     "start a process", "RE"},
    {"TurboC", "a.c",
     "#include <stdio.h>\n#include <conio.h>\nvoid main()\n{ int n; clrscr(); getch(); scanf(\"%d\", &n); "
     "printf(\"%d\", 2 * n); return; }",
     "c", "<conio.h>, void main"},
    {"VoidMainInCpp", "a.cpp",
     "#include <Windows.h>\nnamespace a { void main() { cout << 4; } }\nvoid main(int c, char* v[]) { "
     "a::main(); cout << c + 1; }",
     "cpp", "<windows.h>, void main"},
    {"VoidMainKeepsLines", "a.cpp", "/* a\nb */ void\nmain() {\nnowhere; }", "cpp", "a.cpp:4: error", "CE"},
    {"CheckedInput", "a.c",
     "#include <stdio.h>\nint main() { char s[9], c; int n, k; scanf_s(\"%s\", s, 9);\n"
     "sscanf_s(\"x 5% 2\", \"%c %*d%% %d\", &c, 1, &k); sscanf_s(s, \"%d\", &n); printf_s(\"%d\", c == 'x' ? "
     "k * n : 0); }",
     "c", "scanf_s"},
    {"OwnCheckedInput", "a.cpp",
     "#define scanf_s scanf\nint main() { int n; scanf_s(\"%d\", &n); cout << 2 * n; }", "cpp"},
    {"AUsedWindowsHeader", "a.cpp", "#include <windows.h>\nint main() { Beep(1, 1); }", "cpp", "Beep", "CE"},
};

class NativeFile : public FolderTest, public testing::WithParamInterface<Habit> {};

TEST_P(NativeFile, IsJudgedInItsLanguage) {
  const Habit& habit = GetParam();
  writeDoubleProblem();
  const Judgement result = submitted({"double", write(habit.file, habit.source)}).at(0);
  EXPECT_EQ(result.verdict, habit.verdict) << result.message;
  EXPECT_EQ(result.language, habit.language);
  EXPECT_THAT(result.message, HasSubstr(habit.message));
}
INSTANTIATE_TEST_SUITE_P(Habits, NativeFile, testing::ValuesIn(kHabits), kByName);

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
