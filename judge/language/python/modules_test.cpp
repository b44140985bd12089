// Which modules a Python file takes in, alone and in a project.
#include <random>

#include "judge/model/facts/build.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

// @ stands for a module's name.
const Words kRealImports{"import @",
                         "import os.path as p, @ as q",
                         "from @ import (x,  # (\n  y as z)",
                         "if 1: from @ import \\\n x",
                         "from @ import *",
                         "x = {1: '#'}; import @",
                         "def f():\n    import @\nf()",
                         "s = '\\''; import @  # '"};
const Words kFalseImports{
    "'''\nimport @\n\"'''",  "s = \"\\\"; import @\"", "# import @",
    "important = @ = 1",     "s = f'{1} import @'",    "s = r'''\\'''\nfrom @ import x'''",
    "def g(@): yield from @"};

class PythonModules : public FolderTest {
 protected:
  PythonModules() { writeDoubleProblem(); }

  struct Generated {
    std::string text;
    Words imported;
    Words others;
  };

  static Generated generate(std::mt19937& random, int statements) {
    Generated program;
    for (int i = 0; i < statements; ++i) {
      const bool isReal = random() % 2 == 0;
      const Words& choices = isReal ? kRealImports : kFalseImports;
      const std::string module = "m" + std::to_string(i);
      program.text += replaceAll(choices[random() % choices.size()], "@", module) + "\n";
      (isReal ? program.imported : program.others).push_back(module + ".py");
    }
    return program;
  }

  // Each as "FILE VERDICT".
  Words programsOf(const std::string& folder) const {
    Words rows;
    for (const Judgement& row : submitted({"double", folder, "--together", "--no-explain"}))
      rows.push_back(row.program.substr(folder.size() + 1) + " " + row.verdict);
    return rows;
  }
};

// A module that is missed would be RE, and one that is taken in wrongly would be CE.
TEST_F(PythonModules, AreFoundAmongAnyStringsAndComments) {
  std::mt19937 random(4);
  for (int round = 0; round < 5; ++round) {
    const Generated program = generate(random, 60);
    for (const std::string& name : program.imported) write(name, "x = y = 1");
    for (const std::string& name : program.others) write(name, "not Python at all");
    const Judgement row = submitted({"double", write("mine.py", program.text + "print(42)")}).at(0);
    ASSERT_EQ(row.verdict, "AC") << program.text << row.message;
  }
}

TEST_F(PythonModules, OfAFileWithASyntaxErrorAreStillNoPrograms) {
  std::mt19937 random(5);
  for (const char* mistake : {"if True\n", "print('a'\n", "s = 'open\n", "if 1:\n    a\n  b\n"}) {
    const Generated program = generate(random, 16);
    Words expected{"main.py CE"};
    for (const std::string& name : program.imported) write("work/" + name, "x = y = 1");
    for (const std::string& name : program.others) {
      write("work/" + name, "not Python at all");
      expected.push_back(name + " CE");
    }
    write("work/main.py", mistake + program.text);
    EXPECT_THAT(programsOf("work"), testing::UnorderedElementsAreArray(expected)) << mistake << program.text;
  }
}

TEST_F(PythonModules, ComeFromNoFolderAboveTheFile) {
  write("above.py", "not Python at all");
  const char* source = "try:\n    from ..above import x\nexcept ImportError:\n    print(42)\n";
  EXPECT_EQ(submitted({"double", write("work/mine.py", source)}).at(0).verdict, "AC");
}

TEST_F(PythonModules, OnlyCodeMakesAGuardOrChangesThePath) {
  write("work/test_main.py", "import main");
  write("work/main.py", "print(42)  # __main__");
  EXPECT_EQ(programsOf("work"), Words{"test_main.py AC"});
  write("work/main.py", "if '__main__' == __name__: print(42)");
  EXPECT_EQ(programsOf("work"), (Words{"main.py AC", "test_main.py WA"}));

  write("other/lib/far.py", "print(42)");
  write("other/main.py", "'sys.path'\nimport far");
  EXPECT_EQ(programsOf("other"), (Words{"lib/far.py AC", "main.py RE"}));
  write("other/main.py", "from sys import path\npath.append(path[0] + '/lib')\nimport far");
  EXPECT_EQ(programsOf("other"), Words{"main.py AC"});
}

TEST_F(PythonModules, AnEditedModuleIsReadAgain) {
  write("mine.py", "import helper");
  write("helper.py", "print(42)");
  EXPECT_EQ(submitted({"double", "mine.py"}).at(0).verdict, "AC");
  write("helper.py", "print(42");
  EXPECT_THAT(submitted({"double", "mine.py"}).at(0).findings, Has<fact::Diagnostic>());
}

TEST_F(PythonModules, AProjectsOtherProgramsNeedNoInterpreter) {
  write("work/main.c", "#include <stdio.h>\nint main() { puts(\"42\"); }");
  write("work/plot.py", "print(42)");
  environment.emplace_back("PYTHON=no-such-python");
  EXPECT_EQ(programsOf("work"), (Words{"main.c AC", "plot.py JE"}));
}

}  // namespace
}  // namespace kata
