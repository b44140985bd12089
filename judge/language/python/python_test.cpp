#include "judge/language/python/facts.hpp"
#include "judge/model/facts/build.hpp"
#include "judge/model/facts/run.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

using testing::StartsWith;
class PythonFile : public FolderTest {
 protected:
  PythonFile() { writeDoubleProblem(); }

  Judgement judged(const std::string& source, const Words& options = {}) const {
    return submitted(Words{"double", write("mine.py", source)} + options).at(0);
  }
  nlohmann::json profiled(const std::string& name) const {
    const Finished finished = kata({"profile", "double", name, "--format", "json"});
    EXPECT_EQ(finished.code, 0) << finished;
    return nlohmann::json::parse(finished.out);
  }
  // Each as NAME:CALLS.
  static Words functionsIn(const nlohmann::json& profile) {
    Words functions;
    for (const nlohmann::json& one : profile.at("functions"))
      functions.push_back(one.value("name", "") + ":" + one.at("calls").dump());
    return functions;
  }
  static std::map<int, int> countsIn(const nlohmann::json& profile) {
    std::map<int, int> counts;
    for (const nlohmann::json& one : profile.at("lines")) counts[one.at("line")] = one.at("count");
    return counts;
  }
  void expectHintsNotToCount() const {
    const nlohmann::json profile = profiled(write("hints.py", R"(class Point:
    x: int
    def unused(self, a: int) -> int:
        return a
def twice(
    n: int,
    k: int = 2,
) -> int:
    return n * k
total: int = twice(int(input()))
print(total, *twice.__annotations__.keys() - {'n', 'k', 'return'})
)"));
    EXPECT_EQ(functionsIn(profile), (Words{"unused:0", "twice:1"}));
    EXPECT_EQ(countsIn(profile),
              (std::map<int, int>{{1, 1}, {3, 1}, {4, 0}, {5, 1}, {9, 1}, {10, 1}, {11, 1}}));
  }
};

TEST_F(PythonFile, GetsFiveTimesTheTimeUnlessALimitIsExplicit) {
  write("double/problem.yaml", "limits: {time_limit: 0.1}");
  const Judgement longer = judged("while True: pass");
  EXPECT_EQ(longer.language, "python");
  EXPECT_THAT(longer.findings,
              AllOf(Has<fact::OverTime>({{"limitSeconds", 0.5}}), Has<fact::LongerTime>({{"factor", 5}})));
  EXPECT_THAT(judged("while True: pass", {"--time-limit", "0.2"}).findings,
              AllOf(Has<fact::OverTime>({{"limitSeconds", 0.2}}), Not(Has<fact::LongerTime>())));
  write("p/problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 0.3}");
  write("p/data/secret/1.in", "");
  write("p/data/secret/1.ans", "");
  EXPECT_THAT(submitted({"p", "mine.py"}).at(0).findings, Has<fact::OverTime>({{"limitSeconds", 0.3}}));
}

TEST_F(PythonFile, ASyntaxErrorIsCeAndRunsNothing) {
  const Judgement result = judged("print(42)\nif True\n  pass\n");
  EXPECT_EQ(result.verdict, "CE");
  EXPECT_THAT(result.findings, HasAt<fact::Diagnostic>("mine.py:2"));
  EXPECT_THAT(valuesOf<fact::Diagnostic>(result.findings).value("message", ""), StartsWith("SyntaxError"));
  EXPECT_THAT(result.message, HasSubstr("2 | if True"));
  write("helper.py", "\n\n x = 1\n");
  EXPECT_THAT(judged("import helper").findings,
              HasAt<fact::Diagnostic>("helper.py:3", {{"message", "IndentationError: unexpected indent"}}));
  EXPECT_THAT(judged("print(42)\nreturn\n").findings, HasAt<fact::Diagnostic>("mine.py:2"));
}

TEST_F(PythonFile, RemarksComeFromCodeAndNotFromStringsOrComments) {
  EXPECT_THAT(judged("Here it is:\n```python\nprint(42)\n```\n").findings, Has<fact::MarkdownFences>());
  EXPECT_THAT(judged("'''\n```\n'''\nif True\n").findings, HasAt<fact::Diagnostic>("mine.py:4"));
  EXPECT_THAT(judged("from os import system\nsystem( 'PAUSE' )\nprint(42)").findings,
              Has<fact::WindowsHabits>({{"habits", Words{"system(\"pause\")"}}}));
  for (const char* source : {"import sys as s\ns.path.append('lib')\nimport gone", "__import__('gone')",
                             "from importlib import import_module as load\nload('gone')"}) {
    EXPECT_THAT(judged(source).findings, Has<fact::ModuleLeftBehind>()) << source;
  }
  EXPECT_THAT(
      judged("# sys.path, __import__\n\"os.system('pause')\"\nimport gone").findings,
      AllOf(Has<fact::Raised>(), Not(Has<fact::ModuleLeftBehind>()), Not(Has<fact::WindowsHabits>())));
}

TEST_F(PythonFile, AnExceptionShowsOnlyTheUsersLines) {
  write("lib/parse.py", "import json\ndef read():\n    return json.loads('{')\n");
  const Judgement result =
      judged("import sys\nfrom lib.parse import read\nprint('note', file=sys.stderr)\nread()\n");
  EXPECT_EQ(result.verdict, "RE");
  EXPECT_THAT(result.findings, AllOf(HasAt<fact::Raised>("lib/parse.py:3", {{"type", "JSONDecodeError"}}),
                                     HasAt<fact::CalledFrom>("mine.py:4")));
  EXPECT_THAT(valuesOf<fact::Raised>(result.findings).value("message", ""), StartsWith("Expecting"));
  EXPECT_THAT(result.message,
              AllOf(HasSubstr(":\n    note\n\n"), Not(HasSubstr("kata_")), Not(HasSubstr("decoder.py"))));
  EXPECT_THAT(judged("import threading\ndef f():\n  1 / 0\nthreading.Thread(target=f).start()").findings,
              HasAt<fact::Raised>("mine.py:3", {{"type", "ZeroDivisionError"}}));
  EXPECT_THAT(judged("def f():\n  g()\ndef g():\n  f()\nf()").findings,
              Has<fact::Raised>({{"type", "RecursionError"}, {"isTooDeep", true}}));
  const Finished ran = kata({"run", "double", write("mine.py", "print(1)\nint('x')")});
  EXPECT_EQ(ran.out, "1\n");
  EXPECT_THAT(ran.err, AllOf(HasSubstr("mine.py:2: ValueError"), Not(HasSubstr("kata_"))));
}

TEST_F(PythonFile, OnlyADeclaredFunctionGetsAHigherRecursionLimit) {
  const std::string depth = "def depth(n):\n    return depth(n - 1) + 1 if n else 0\n";
  EXPECT_THAT(judged(depth + "print(depth(5000))").findings, Has<fact::Raised>({{"isTooDeep", true}}));
  write("deep/problem.yaml", "functions:\n  - int depth(int n)\n");
  write("deep/1.in", "5000");
  write("deep/1.ans", "5000");
  EXPECT_EQ(submitted({"./deep", write("mine.py", depth)}).at(0).verdict, "AC");
}

// Adjacent literals keep the marker out of any line of source that a message quotes.
TEST_F(PythonFile, PrintsSurviveAStopOrACrash) {
  write("f/problem.yaml", "functions:\n  - int twice(int n)\n");
  write("f/1.in", "21");
  write("f/1.ans", "42");
  const Words limits{"--time-limit", "0.5", "--memory-limit", "48", "--no-explain"};
  const std::vector<std::pair<std::string, const char*>> endings{
      {"while True: pass", "TLE"},
      {"sum(range(10**11))", "TLE"},  // No signal handler runs during these two calls.
      {"list(range(5 * 10**6))", "MLE"},
      {"import os; os.abort()", "RE"},
      {"1 / 0", "RE"}};
  for (const auto& [ending, verdict] : endings) {
    const std::string function = "def twice(n):\n    print('got' 'here')\n    " + ending + "\n";
    for (const Judgement& row : {judged(function + "twice(21)", limits),
                                 submitted(Words{"./f", write("mine.py", function)} + limits).at(0)}) {
      EXPECT_EQ(row.verdict, verdict) << ending;
      EXPECT_THAT(row.message, HasSubstr("gothere")) << ending;
    }
  }
  // These are still in the buffer when the judge stops the run.
  const Judgement late =
      judged("for i in range(200): print(i)\nprint('got' 'here', end='')\nwhile True: pass", limits);
  EXPECT_THAT(late.message, HasSubstr("gothere"));
}

TEST_F(PythonFile, MayDoAsItLikesWithStdout) {
  const std::string flushes = "for _ in range(99): sys.stdout.flush()\n";
  for (const std::string& source :
       {"sys.stdout = io.TextIOWrapper(sys.stdout.detach())\n" + flushes + "print(42)",
        "sys.stdout.reconfigure(line_buffering=True)\n" + flushes + "print(42)\nos._exit(0)",
        std::string("own, sys.stdout = sys.stdout, io.StringIO()\nown.write('42')"),
        std::string("print(42)\nsys.stdout.close()")}) {
    EXPECT_EQ(judged("import io, os, sys\n" + source).verdict, "AC") << source;
  }
}

TEST_F(PythonFile, AnyNameWorks) {
  const std::string name = "a \"b\", line 9\n::c\\n'.py";
  write(name, "def twice(n):\n    return 2 * n\nprint(twice(int(input())))\n");
  EXPECT_EQ(submitted({"double", name}).at(0).verdict, "AC");
  EXPECT_EQ(kata({"coverage", "double", name, "--fail-under", "100"}).code, 0);
  const nlohmann::json profile = profiled(name);
  EXPECT_EQ(functionsIn(profile), Words{"twice:1"});
  EXPECT_EQ(countsIn(profile), (std::map<int, int>{{1, 1}, {2, 1}, {3, 1}}));
  EXPECT_THAT(kata({"debug", "double", name}, "continue\n").out, HasSubstr("42\n"));
  EXPECT_THAT(submitted({"double", write(name, "\n1 / 0")}).at(0).findings, HasAt<fact::Raised>(name + ":2"));
  EXPECT_THAT(submitted({"double", write(name, "\nif")}).at(0).findings,
              HasAt<fact::Diagnostic>(name + ":2"));
}

TEST_F(PythonFile, TypeHintsAreNotCounted) { expectHintsNotToCount(); }

TEST_F(PythonFile, TypeHintsAreNotCountedByPython314) {
  const std::string chosen = environmentVariable("KATA_TEST_PYTHON");
  const fs::path python = findProgram(chosen.empty() ? "python3.14" : chosen);
  if (python.empty()) GTEST_SKIP() << "no python3.14 is on the PATH, and KATA_TEST_PYTHON names none";
  environment.push_back("PYTHON=" + python.string());
  expectHintsNotToCount();
  const nlohmann::json generic = profiled(write("generic.py", R"(type Grid = list[
    int]
def twice[T: (int, str)](n: T) -> T:
    return n * 2
print(twice(int(input())))
)"));
  EXPECT_EQ(functionsIn(generic), Words{"twice:1"});
  EXPECT_EQ(countsIn(generic), (std::map<int, int>{{1, 1}, {3, 1}, {4, 1}, {5, 1}}));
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
  EXPECT_THAT(judged("import only_here").findings, Has<fact::Raised>({{"type", "ModuleNotFoundError"}}));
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
  EXPECT_THAT(judged("import threading\nthreading.Thread(target=lambda: [][0]).start()").findings,
              HasAt<fact::Raised>("mine.py:2", {{"type", "IndexError"}}));
}

TEST_F(PythonFile, NeedsNoCompilerAndNamesAMissingInterpreter) {
  environment.emplace_back("CXX=no-such-compiler");
  EXPECT_EQ(judged("print(42)").verdict, "AC");
  environment.emplace_back("PYTHON=no-such-python");
  const Judgement result = judged("print(42)");
  EXPECT_EQ(result.verdict, "JE");
  EXPECT_THAT(valuesOf<fact::JudgeFailed>(result.findings).value("why", ""), HasSubstr("no-such-python"));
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
