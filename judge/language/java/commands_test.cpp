// Each command on a file in Java.
#include "judge/model/facts/output.hpp"
#include "judge/testing/replaying.hpp"

namespace kata {
namespace {

constexpr const char* kSumInJava = R"(class Solution {
  int total(int[] numbers) {
    if (numbers.length > 99) {
      return -1;
    }
    return from(0, numbers);
  }

  int from(int next, int[] numbers) {
    if (next == numbers.length) {
      return 0;
    }
    return numbers[next] + from(next + 1, numbers);
  }
}
)";

constexpr const char* kGeneratorInJava = R"(class Main { public static void main(String[] words) {
  Random random = new Random(Long.parseLong(words[1]));
  System.out.println(Arrays.toString(random.ints(Integer.parseInt(words[0]), 1, 50).toArray()));
} })";

class JavaCommands : public ReplayTest {
 protected:
  JavaCommands() {
    write("problems/total/problem.yaml",
          "functions: ['int total(int[] numbers)']\nlimits: {time_limit: 10}\nreference: sum.py\n"
          "tests: {sample: [1, 3], level-1: [5]}\n");
    write("problems/total/statement.md", "# Total\n");
    write("problems/total/generator.java", kGeneratorInJava);
    write("solutions/total/sum.py", "# Expect: AC\ndef total(numbers):\n    return sum(numbers)\n");
    write("solutions/total/Sum.java", std::string("// Expect: AC\n") + kSumInJava);
    fs::create_directory(path("testdata"));
    write("Mine.java", kSumInJava);
    const Finished generated = kata({"generate", "total"});
    EXPECT_EQ(generated.code, 0) << generated;
  }

  nlohmann::json jsonOf(const std::string& command, int code = 0, const std::string& input = "") const {
    const Finished finished = kata(splitWords(command + " --format json"), input);
    EXPECT_EQ(finished.code, code) << finished;
    return nlohmann::json::parse(finished.out);
  }
};

TEST_F(JavaCommands, RunPrintsTheResult) {
  EXPECT_EQ(kata({"run", "total", "Mine.java"}, "numbers = [4,5]").out, "9\n");
}

TEST_F(JavaCommands, ProfileCountsLinesAndDepths) {
  const auto profile = jsonOf("profile total Mine.java --input -", 0, "[4,5,6]");
  std::map<int, int> counts;
  for (const auto& line : profile["lines"]) counts[line["line"]] = line["count"];
  EXPECT_THAT(counts, testing::IsSupersetOf(std::map<int, int>{{4, 0}, {6, 1}, {10, 4}, {11, 1}, {13, 3}}));
  const auto isFrom = [](const auto& function) { return function["name"] == "from"; };
  const auto from = std::find_if(profile["functions"].begin(), profile["functions"].end(), isFrom);
  ASSERT_NE(from, profile["functions"].end());
  EXPECT_EQ(from->at("calls_by_depth"), nlohmann::json({1, 1, 1, 1}));
}

TEST_F(JavaCommands, CoverageNamesTheLineThatNeverRuns) {
  EXPECT_EQ(jsonOf("coverage total Mine.java")["programs"][0]["missed"].dump(),
            R"([{"file":"Mine.java","line":4}])");
  write("Mine.java", replaceAll(kSumInJava, "-1;", "-1;  // LCOV_EXCL_LINE"));
  EXPECT_EQ(kata(splitWords("coverage total Mine.java --fail-under 100")).code, 0);
}

TEST_F(JavaCommands, ReplayRecordsCallsAndVariables) {
  const auto replay = replayed({"total", "Mine.java", "--input", "-"}, "[4,5]");
  EXPECT_EQ(ofCalls(replay, "from", "result"), nlohmann::json({9, 5, 0}));
  expectVariables(variablesOf(replay, "total"), R"({"numbers": [4, 5]})");
  EXPECT_TRUE(replay["stopped_by"].is_null());
}

TEST_F(JavaCommands, ReplayDrawsTheBoard) {
  const Words arguments{"n-queens", sourcePath("solutions/n-queens/backtracking.java"), "--test",
                        "sample/04"};
  EXPECT_THAT(onPage(arguments, "return boards().join(' ');"), HasSubstr(".♛.....♛♛.....♛."));
}

TEST_F(JavaCommands, WhyNamesTheLine) {
  // Each different input starts a JVM, so this generator has only a few.
  fs::remove(path("problems/total/generator.java"));
  write("problems/total/generator.py", "import sys\nprint([int(sys.argv[2]) % 4 + 1] * int(sys.argv[1]))\n");
  write("Mine.java", replaceAll(kSumInJava, "from(0,", "from(1,"));
  const Finished finished = kata(splitWords("why total Mine.java --reveal"));
  EXPECT_THAT(finished.out, AllOf(HasSubstr("Mine.java:6"), HasSubstr("from(0, numbers)"))) << finished;
}

TEST_F(JavaCommands, StressFindsAndShrinksAFailure) {
  write("Mine.java", replaceAll(kSumInJava, "> 99", "> 3"));
  const auto found = jsonOf("stress total Mine.java --seed 1 --seconds 60", 1);
  EXPECT_EQ(nlohmann::json::parse(found["input"].get<std::string>()).size(), 4U);
}

TEST_F(JavaCommands, MutateProvesAHole) {
  write("Mine.java",
        "class Solution { int total(int[] numbers) {\n  int sum = 0;\n"
        "  for (int i = numbers.length % 2 == 0 ? 0 : 1; i < numbers.length; i++) sum += numbers[i];\n"
        "  if (numbers.length % 2 == 0) return sum;\n  return sum + numbers[0];\n} }\n");
  // Every test has an odd length.
  const Finished finished =
      kata(splitWords("mutate total Mine.java --edits 20 --inputs 12 --seed 1 --sizes 2,4"));
  EXPECT_EQ(finished.code, 1) << finished;
  EXPECT_THAT(finished.out, HasSubstr("A hole at line"));
}

TEST_F(JavaCommands, BenchMeasuresIt) {
  const auto rows = jsonOf("bench total Mine.java --sizes 2,4 --runs 1")["rows"];
  ASSERT_EQ(rows.size(), 2U);
  EXPECT_EQ(rows[1]["solved"], 1);
}

TEST_F(JavaCommands, GradeMarksItOrListsItForReview) {
  write("class/right/Lab.java", kSumInJava);
  write("class/wrong/Lab.java", replaceAll(kSumInJava, "return 0", "return 1"));
  const auto marked = jsonOf("grade total class --out marks --no-explain")["students"];
  EXPECT_GT(marked[0]["mark"], 0);
  EXPECT_EQ(marked[1]["mark"], 0);
  EXPECT_TRUE(marked[1]["review"].empty());
  environment.push_back("JAVA_HOME=" + path("nowhere").string());
  EXPECT_THAT(jsonOf("grade total class --out marks --no-explain")["students"][0]["review"].dump(),
              HasSubstr("JDK"));
}

TEST_F(JavaCommands, DebugStopsInTheFunction) {
  Process debugger = start("bash", {"-c", R"((until grep -qs Breakpoint log; do sleep 0.2; done; echo locals;
      until grep -qs 'numbers =' log; do sleep 0.2; done; echo exit) | timeout 100 "$0" debug total Mine.java >log 2>&1)",
                                    builtProgram("kata")});
  EXPECT_TRUE(
      eventually([&] { return fs::exists(path("log")) && contains(readFile(path("log")), "numbers ="); }));
  EXPECT_THAT(readFile(path("log")), HasSubstr("line=3"));
  const auto printed = jsonOf("debug total Mine.java --print --test sample/01");
  EXPECT_THAT(printed.dump(), HasSubstr("kata.run.Launcher"));
}

TEST_F(JavaCommands, ACheckerMayBeJava) {
  write("problems/total/checker.java",
        R"(class Main { public static void main(String[] files) throws Exception {
    int answer = new Scanner(new File(files[1])).nextInt();
    if (Math.abs(new Scanner(System.in).nextInt() - answer) <= 1) System.exit(42);
    try (PrintWriter message = new PrintWriter(files[2] + "/judgemessage.txt")) { message.print("far off"); }
    System.exit(43); } })");
  const auto offBy = [&](const std::string& error) {
    write("mine.py", "def total(numbers): return sum(numbers) + " + error);
    return submitted({"total", "mine.py", "--no-explain"}).at(0);
  };
  EXPECT_EQ(offBy("1").verdict, "AC");
  EXPECT_THAT(offBy("2").findings, Has<fact::Rejected>({{"message", "far off"}}));
}

TEST_F(JavaCommands, AnExampleOfAPackageStartsInMain) {
  write("package/problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 10}\n");
  write("package/data/secret/1.in", "21\n");
  write("package/data/secret/1.ans", "42\n");
  write("package/submissions/accepted/two/Main.java",
        "class Main { public static void main(String[] w) { System.out.println(Helper.answer); } }");
  write("package/submissions/accepted/two/Helper.java",
        "class Helper { static int answer = 42; public static void main(String[] w) {} }");
  const Finished finished = kata({"verify", "./package"});
  EXPECT_EQ(finished.code, 0) << finished;
}

TEST_F(JavaCommands, DoctorTriesIt) { EXPECT_THAT(kata({"doctor"}).out, HasSubstr("JDK")); }

TEST_F(JavaCommands, WithoutAJdkItsSolutionsAreNamedAsSkipped) {
  EXPECT_EQ(jsonOf("verify total")["skipped"], 0);
  fs::remove(path("problems/total/generator.java"));
  write("problems/total/problem.yaml", "functions: ['int total(int[] numbers)']\n");
  environment.push_back("JAVA_HOME=" + path("nowhere").string());
  Words skipped;
  const auto verified = jsonOf("verify total");
  for (const auto& check : verified["checks"]) {
    if (check["status"] == "skipped") skipped.push_back(check["message"]);
  }
  EXPECT_THAT(skipped, testing::Contains(HasSubstr("Sum.java")));
  for (const char* command : {"coverage", "mutate"}) {
    const Finished finished = kata({command, "total"});
    EXPECT_EQ(finished.code, 0) << finished;
    EXPECT_THAT(finished.err, HasSubstr("Sum.java")) << command;
  }
  EXPECT_EQ(kata({"doctor"}).code, 0);
}

}  // namespace
}  // namespace kata
