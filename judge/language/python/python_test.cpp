#include "judge/testing/harness.hpp"

namespace kata {
namespace {

class PythonFile : public FolderTest {
 protected:
  PythonFile() { writeDoubleProblem(); }

  Judgement judged(const std::string& source, const Words& options = {}) const {
    return submitted(Words{"double", write("mine.py", source)} + options).at(0);
  }
};

TEST_F(PythonFile, GetsFiveTimesTheTimeUnlessALimitIsExplicit) {
  write("double/problem.yaml", "limits: {time_limit: 0.1}");
  const Judgement longer = judged("while True: pass");
  EXPECT_EQ(longer.language, "python");
  EXPECT_THAT(longer.message, AllOf(HasSubstr("more than 0.5 s"), HasSubstr("5 times the time limit")));
  EXPECT_THAT(judged("while True: pass", {"--time-limit", "0.2"}).message,
              AllOf(HasSubstr("more than 0.2 s"), Not(HasSubstr("5 times"))));
  write("p/problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 0.3}");
  write("p/data/secret/1.in", "");
  write("p/data/secret/1.ans", "");
  EXPECT_THAT(submitted({"p", "mine.py"}).at(0).message, HasSubstr("more than 0.3 s"));
}

TEST_F(PythonFile, ASyntaxErrorIsCeAndRunsNothing) {
  const Judgement result = judged("print(42)\nif True\n  pass\n");
  EXPECT_EQ(result.verdict, "CE");
  EXPECT_THAT(result.message, AllOf(HasSubstr("mine.py:2: SyntaxError"), HasSubstr("2 | if True")));
  write("helper.py", "\n\n x = 1\n");
  EXPECT_THAT(judged("import helper").message, HasSubstr("helper.py:3: IndentationError"));
}

TEST_F(PythonFile, AnExceptionShowsOnlyTheUsersLines) {
  write("lib/parse.py", "import json\ndef read():\n    return json.loads('{')\n");
  const Judgement result =
      judged("import sys\nfrom lib.parse import read\nprint('note', file=sys.stderr)\nread()\n");
  EXPECT_EQ(result.verdict, "RE");
  EXPECT_THAT(result.message,
              AllOf(testing::StartsWith("lib/parse.py:3: JSONDecodeError: Expecting"),
                    HasSubstr("mine.py:4: called from here"), HasSubstr("stderr:\n    note\n\n"),
                    Not(HasSubstr("kata_")), Not(HasSubstr("decoder.py"))));
  EXPECT_THAT(judged("import threading\ndef f():\n  1 / 0\nthreading.Thread(target=f).start()").message,
              HasSubstr("mine.py:3: ZeroDivisionError"));
  EXPECT_THAT(judged("def f():\n  g()\ndef g():\n  f()\nf()").message, HasSubstr("RecursionError"));
  const Finished ran = kata({"run", "double", write("mine.py", "print(1)\nint('x')")});
  EXPECT_EQ(ran.out, "1\n");
  EXPECT_THAT(ran.err, AllOf(HasSubstr("mine.py:2: ValueError"), Not(HasSubstr("kata_"))));
}

TEST_F(PythonFile, RunsAsTheMainModuleHoweverItWasSaved) {
  for (const char* source :
       {"if __name__ == '__main__':\r\n\tprint(2 * int(input()))\r\n\texit()", "# caf\xE9\nprint(42)",
        "# coding: latin-1\nprint(ord('\xE9') - 191)", "\xEF\xBB\xBFprint(len('é') +\xC2\xA0 41)",
        "import sys, __main__\nx = 42\nprint(__main__.x, *sys.argv[1:])",
        "import os\nos.system('cls')\nprint(42)\nos.system('pause')",
        "import resource as r\nr.setrlimit(r.RLIMIT_STACK, (1 << 29, -1))\nprint(42)",
        "import collections, decimal, hashlib, random, subprocess, typing\nprint(42)"}) {
    const Judgement result = judged(source);
    EXPECT_EQ(result.verdict, "AC") << source << result.message;
    EXPECT_THAT(result.message, Not(HasSubstr("stderr")));
  }
}

TEST_F(PythonFile, AVirtualEnvironmentBringsItsPackages) {
  ASSERT_EQ(run("python3", {"-m", "venv", "--without-pip", "an env"}).code, 0);
  EXPECT_THAT(judged("import only_here").message, HasSubstr("ModuleNotFoundError"));
  environment.push_back("PYTHON=" + path("an env/bin/python").string());
  writeFile(visibleEntries(path("an env/lib")).at(0) / "site-packages/only_here.py", "print(42)");
  EXPECT_EQ(judged("import only_here").verdict, "AC");
}

TEST_F(PythonFile, AVersionManagersScriptAndPyPyWork) {
  fs::permissions(path(write("shim", "#!/bin/sh\nexec pypy3 \"$@\"\n")), fs::perms::owner_all);
  environment.push_back("PYTHON=" + path("shim").string());
  const Judgement result = judged("import sys\nprint(42 if sys.implementation.name == 'pypy' else 0)");
  EXPECT_EQ(result.verdict, "AC") << result.message;
  EXPECT_THAT(result.message, Not(HasSubstr("stderr")));
  EXPECT_THAT(judged("import threading\nthreading.Thread(target=lambda: [][0]).start()").message,
              HasSubstr("mine.py:2: IndexError"));
}

TEST_F(PythonFile, NeedsNoCompilerAndNamesAMissingInterpreter) {
  environment.emplace_back("CXX=no-such-compiler");
  EXPECT_EQ(judged("print(42)").verdict, "AC");
  environment.emplace_back("PYTHON=no-such-python");
  const Judgement result = judged("print(42)");
  EXPECT_EQ(result.verdict, "JE");
  EXPECT_THAT(result.message, HasSubstr("no-such-python"));
}

TEST_F(PythonFile, CoverageListsTheLinesThatNeverRan) {
  write("helper.py", "def used(n):\n    return (2 *\n            n)\ndef unused():\n    return '<never>'\n");
  write("mine.py",
        "'''About.'''\nfrom helper import used\nn = int(input())\nif n < 0:\n    n = -n\nprint(used(n))\n");
  const Finished finished =
      kata({"coverage", "double", "mine.py", "--html", "page.html", "--fail-under", "90"});
  EXPECT_EQ(finished.code, 1);
  EXPECT_THAT(finished.out, AllOf(HasSubstr("9 of 11 lines"), HasSubstr("5 |     n = -n"),
                                  HasSubstr("in helper.py:\n    5 |")))
      << finished;
  EXPECT_THAT(readFile(path("page.html")), HasSubstr("&lt;never&gt;"));
}

}  // namespace
}  // namespace kata
