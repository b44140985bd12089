#include <csignal>
#include <nlohmann/json.hpp>

#include "judge/inspect/samples.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

class Benching : public FolderTest {
 protected:
  // Right below 5. From there it is wrong with even seeds, and from 7 it never ends.
  Benching() {
    fs::create_directory(path("bare"));
    write("gen.py", "import sys\nprint(*sys.argv[1:])");
    write("good.py", "n = int(input().split()[0])\nassert n != 2\nprint(n)");
    write(kName,
          "import sys\nn, seed = map(int, input().split())\nwhile n >= 7: pass\nprint(n + (n >= 5 and seed % "
          "2 == 0))\n"
          "print(f'kata: nodes={3 ** n}\\nkata: a<b>\\'`c`=1\\nkata: cost=2\\nkata: cost=0\\nkata: x=oops', "
          "file=sys.stderr)");
  }
  static constexpr const char* kName = "=it's `a` <b>.py";
  static Words line(const std::string& more) {
    return Words{"bench", "bare", kName} +
           splitWords("--generator gen.py --against good.py --runs 3 --time-limit 1 " + more);
  }
};

TEST_F(Benching, CountsWhatIsSolvedUncheckedAndStopped) {
  const Finished finished = kata(line("--sizes 1..9 --predict 20 --format json"));
  ASSERT_EQ(finished.code, 0) << finished;
  const auto report = nlohmann::json::parse(finished.out);
  const auto& rows = report["rows"];
  ASSERT_EQ(rows.size(), 7);
  EXPECT_EQ(rows[1]["unchecked"], 3);
  EXPECT_EQ(rows[1]["solved"], 0);
  EXPECT_EQ(rows[3]["solved"], 3);
  EXPECT_EQ(rows[4]["solved"], 2);
  EXPECT_EQ(rows[4]["counters"], nlohmann::json({{"nodes", 243}, {"cost", 0}, {"a<b>'`c`", 1}}));
  EXPECT_EQ(rows[6]["stopped_by"], "TLE");
  EXPECT_NEAR(report["predictions"][0]["counters"]["nodes"]["value"].get<double>(), std::pow(3, 20), 1e3);
}

TEST_F(Benching, WordingSaysWhatIsNotKnown) {
  EXPECT_THAT(kata(line("--sizes 1,2 --predict 9")).out,
              AllOf(HasSubstr("No forecast of time"), HasSubstr("Unchecked")));
}

TEST_F(Benching, WordingSaysThatAForecastNeedsRightRuns) {
  write(kName, "print(0)");
  const auto report = nlohmann::json::parse(kata(line("--sizes 3 --predict 9 --out o --format json")).out);
  EXPECT_THAT(report["predictions"][0]["reason"].get<std::string>(), HasSubstr("runs are right"));
  EXPECT_THAT(readFile(path("o/index.html")), HasSubstr("runs are right"));
}

TEST_F(Benching, GoesOnFromItsSamplesAndKeepsThoseOfAnEarlierVersion) {
  auto first = start(builtProgram("kata"), line("--sizes 3,4,7 --out o"));
  ASSERT_TRUE(eventually([&] {
    return fs::exists(path("o/samples.csv")) && contains(readFile(path("o/samples.csv")), ",4,3,AC");
  }));
  kill(first.pid(), SIGKILL);
  first.finish();
  const std::string before = readFile(path("o/samples.csv"));
  EXPECT_THAT(kata(line("--sizes 3..5 --out o")).out, testing::ContainsRegex("3 +3/3.*4 +3/3.*5 +2/3"));
  EXPECT_THAT(readFile(path("o/samples.csv")), testing::StartsWith(before));
  EXPECT_EQ(inBrowser("o/index.html",
                      "[page.querySelector('h2').innerText, page.querySelectorAll('svg').length, "
                      "page.querySelector('svg').textContent.includes(page.querySelector('h2').innerText)]"),
            std::string(kName) + ",6,true");
  write(kName, "print(0)");
  EXPECT_THAT(kata(line("--sizes 3 --out o")).out, HasSubstr("None of its 3 runs"));
  EXPECT_THAT(readFile(path("o/samples.csv")), testing::StartsWith(before));
}

TEST_F(Benching, SamplesAreMeasuredAgainWhenAModuleOrTheReferenceChanges) {
  write("gen.py", "from part import size\nprint(size, 1)");
  const auto solved = [&] {
    return nlohmann::json::parse(kata(line("--sizes 3 --out o --format json")).out)["rows"][0]["solved"];
  };
  write("part.py", "size = 3");
  EXPECT_EQ(solved(), 3);
  write("part.py", "size = 2");  // The reference fails on that.
  EXPECT_EQ(solved(), 0);
  write("good.py", "print(2)");
  EXPECT_EQ(solved(), 3);
}

TEST_F(Benching, Version1IsReadAndNothingElseIsOverwritten) {
  write("o/samples.csv",
        "version,file,key,size,run,status,cpu_ms,memory_kib,counter:nodes\n1,a.py,k,4,1,AC,12.500,9000,17\n");
  EXPECT_EQ(SampleStore(path("o")).find("a.py", "k", 4, 1)->counters.at("nodes"), 17);
  EXPECT_THAT(kata(line("--sizes 3 --out o")).err, HasSubstr("left alone"));
  write("o/.kata-bench", "");
  write("o/samples.csv", replaceAll(readFile(path("o/samples.csv")), "\n1,", "\n2,"));
  EXPECT_THAT(kata(line("--sizes 3 --out o")).err, HasSubstr("of version 2"));
  for (const char* sizes : {"5..1", "a", "1..", "1..99999"})
    EXPECT_EQ(kata(line("--sizes") + Words{sizes}).code, 2) << sizes;
}

TEST_F(Benching, OnlyRightRunsAreTimedAndAReasonIsGivenOnce) {
  write(kName, "input('1. Solve  2. Quit')\ninput('N?')");
  for (int again = 0; again < 2; ++again) {
    const std::string text = kata(line("--sizes 3..6 --out o")).out;
    EXPECT_THAT(text, AllOf(HasSubstr("EOFError"), Not(HasSubstr("median"))));
    EXPECT_EQ(text.find("EOFError"), text.rfind("EOFError"));
  }
  EXPECT_FALSE(fs::exists(path("o/time.svg")));
  write(kName, "import sys\nprint('kata: nodes=1', file=sys.stderr)\nprint(0)");
  const auto row = nlohmann::json::parse(kata(line("--sizes 3 --format json")).out)["rows"][0];
  EXPECT_EQ(row["cpu_ms"], nullptr);
  EXPECT_TRUE(row["counters"].empty());
  EXPECT_THAT(row["failure"].get<std::string>(), testing::StartsWith("WA: "));
}

TEST_F(Benching, ACheckerThatCrashesIsTheJudgesErrorAndLeavesNoSample) {
  write("bare/checker.py", "raise RuntimeError('broken')");
  const Finished finished = kata(line("--sizes 3 --out o"));
  EXPECT_EQ(finished.code, 3) << finished;
  EXPECT_THAT(finished.err, HasSubstr("checker"));
  EXPECT_FALSE(fs::exists(path("o/samples.csv")));
}

TEST_F(Benching, ANewToleranceHasTheOutputsJudgedAgain) {
  write(kName, "print(int(input().split()[0]) + 0.01)");
  for (const auto& [tolerance, solved] : {std::pair{"0.0001", 0}, {"0.1", 3}}) {
    const Finished finished = kata(line("--sizes 3 --out o --format json --tolerance") + Words{tolerance});
    EXPECT_EQ(nlohmann::json::parse(finished.out)["rows"][0]["solved"], solved);
  }
}

TEST_F(Benching, ACounterPastTheLimitGetsAWarning) {
  write(kName, "import sys\nfor i in range(1, 18): print(f'kata: c{i}=1', file=sys.stderr)\nprint(3)");
  for (int again = 0; again < 2; ++again)
    EXPECT_THAT(kata(line("--sizes 3 --out o")).out, HasSubstr("from 'c17' on were dropped"));
}

TEST_F(Benching, AModelCanBeChosen) {
  const Finished finished = kata(line("--sizes 1..6 --predict 20 --model power --format json"));
  EXPECT_EQ(nlohmann::json::parse(finished.out)["predictions"][0]["counters"]["nodes"]["models"],
            Words{"power"});
  EXPECT_THAT(kata(line("--sizes 1..6 --predict 20 --model power")).out, HasSubstr("the data rule it out"));
  for (const char* faulty :
       {"--model power", "--predict 9 --model cubic", "--vary T", "--vary T=1,,2", "--vary T=1,1",
        "--vary 1T=1", "--vary T=1 --vary T=2", "--function f", "--function f,g"})
    EXPECT_EQ(kata(line(std::string("--sizes 3 ") + faulty)).code, 2) << faulty;
}

class BenchVariants : public FolderTest {
 protected:
  BenchVariants() {
    write("p/problem.yaml", "name: Twice\nfunctions: [int twice(int n)]\nreference: right.py\n");
    write("p/right.py", "def twice(n): return 2 * n\n");
    write("p/generator.py", "import sys\nprint(sys.argv[1])\n");
  }

  Finished bench(const std::string& more) const {
    return kata(splitWords("bench p --sizes 3 --runs 1 --format json " + more));
  }

  // Each row's variant, and then how many runs it solved.
  Words solved(const std::string& more) const {
    const Finished finished = bench(more);
    EXPECT_EQ(finished.code, 0) << finished;
    Words rows;
    const auto report = nlohmann::json::parse(finished.out);
    for (const auto& row : report["rows"])
      rows.push_back(row["variant"].get<std::string>() + ": " + row["solved"].dump());
    return rows;
  }
};

TEST_F(BenchVariants, SeveralFunctionsOfOneFileAreMeasured) {
  write("a.py", "def add(n): return n + n\ndef square(n): return n * n\nprint(add(int(input())))\n");
  write("a.cpp",
        "int add(int n) { return n + n; }\nstruct Solution { int square(int n) { return n * n; } };\nint "
        "main() {}\n");
  write("a.c", "int add(int n) { return n + n; }\nint square(int n) { return n * n; }\nint main() {}\n");
  for (const std::string file : {"a.py", "a.cpp", "a.c"}) {
    EXPECT_EQ(solved(file + " --function add --function square --out o"), (Words{"add: 1", "square: 0"}));
    EXPECT_THAT(bench(file + " --function absent").err, HasSubstr("has no function int absent(int n)"));
  }
  EXPECT_THAT(readFile(path("o/samples.csv")), HasSubstr("memory_kib,call_ms,variant\n"));
}

TEST_F(BenchVariants, ASettingIsAVariableAndAMacro) {
  write("a.py", "import os\nT = int(os.environ['T'])\ndef twice(n): return T * n + int(os.environ['N'])\n");
  write("a.cpp", "int twice(int n) { return T * n + atoi(getenv(\"N\")); }\n");
  write("a.c", "#ifndef T\n#define T 9\n#endif\nint twice(int n) { return T * n + N; }\n");
  for (const std::string file : {"a.py", "a.cpp", "a.c"})
    EXPECT_EQ(solved(file + " --vary T=1,2 --vary N=0,3"),
              (Words{"T=1 N=0: 0", "T=1 N=3: 1", "T=2 N=0: 1", "T=2 N=3: 0"}));
  EXPECT_THAT(bench("p/right.py --vary HEAT=1,2").err, HasSubstr("never names HEAT"));
  for (const std::string file : {"own.cpp", "own.c"}) {
    write(file, "#define T 2\nint twice(int n) { return T * n; }\n");
    EXPECT_THAT(bench(file + " --vary T=1,2").err, HasSubstr("#ifndef T"));
  }
}

// The program spends CPU time by its own clock, so no figure here depends on the machine's speed.
TEST_F(BenchVariants, TheCallIsTimedAlone) {
  write(
      "a.py",
      "import time\ndef burn(s):\n  end = time.process_time() + s\n  while time.process_time() < end: pass\n"
      "burn(0.2)\ndef twice(n):\n  burn(0.05)\n  return 2 * n\n");
  const std::string native =
      "#include <time.h>\nvoid burn(int ms) { clock_t end = clock() + ms * 1000; while (clock() < end) {} }\n"
      "__attribute__((constructor)) void first(void) { burn(200); }\nint twice(int n) { burn(50); return 2 * "
      "n; }\n";
  for (const std::string& file : {std::string("a.py"), write("a.c", native), write("a.cpp", native)}) {
    const auto row = nlohmann::json::parse(bench(file).out)["rows"][0];
    EXPECT_GE(row["call_ms"], 49) << file;
    EXPECT_GE(row["cpu_ms"].get<double>() - row["call_ms"].get<double>(), 180) << file;
  }
}

TEST_F(BenchVariants, ACallShorterThanAClockTickIsNeverZero) {
  write("a.py", "def twice(n):\n  sum(range(3000))\n  return 2 * n\n");
  write("a.c", "int twice(int n) { for (volatile int i = 0; i < 30000; ++i) {} return 2 * n; }\n");
  const auto report =
      nlohmann::json::parse(kata(splitWords("bench p a.py a.c --sizes 1..5 --runs 1 --format json")).out);
  ASSERT_EQ(report["rows"].size(), 10);
  for (const auto& row : report["rows"]) EXPECT_GT(row["call_ms"], 0) << row;
}

}  // namespace
}  // namespace kata
