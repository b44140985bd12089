// kata mutate, on a problem whose tests are all positive.
#include <csignal>

#include "judge/model/facts/mutation.hpp"
#include "judge/testing/problem_folder.hpp"

namespace kata {
namespace {

constexpr const char* kCountsInPython = R"(def count(values):
    total = 0
    for value in values:
        if value >= 0:
            total += 1
    return total
)";

constexpr const char* kCountsInC = R"(int count(int* values, int size) {
  int total = 0;
  while (size-- > 0) {
    if (values[size] >= 0) total += 1;
  }
  return total;
}
)";

class Mutate : public ProblemFolder {
 protected:
  Mutate() {
    write("p/problem.yaml", "functions: ['int count(int[] values)']\nreference: right.py");
    write("p/right.py", kCountsInPython);
    write("p/generator.py",
          "import random, sys\nrandom.seed(sys.argv[2])\n"
          "print([random.randint(-3, 3) for _ in range(3 + int(sys.argv[1]))])");
    write("p/validator.py", "import json\nexit(42 if json.loads(input()) else 43)");
    writeTest("1", "[5,7,9]", "3");
    writeTest("2", "[4,-6]", "1");
  }

  Finished mutated(const Words& words, const std::string& inputs = "24") const {
    return kata(Words{"mutate", "p", "--inputs", inputs} + words);
  }
  nlohmann::json program(const Words& words, int code) const {
    const Finished run = mutated(words + Words{"--format", "json"});
    EXPECT_EQ(run.code, code) << run;
    return nlohmann::json::parse(run.out).at("programs").at(0);
  }
  static nlohmann::json survivor(const nlohmann::json& program, const std::string& after) {
    for (const nlohmann::json& one : program.at("survivors")) {
      if (one.at("after") == after) return one;
    }
    ADD_FAILURE() << after << " is not in " << program;
    return nlohmann::json::object();
  }
};

TEST_F(Mutate, ShowsAHoleWithItsLineAndASmallInput) {
  const nlohmann::json found = program({}, 1);
  EXPECT_EQ(found.at("file"), "p/right.py");
  EXPECT_EQ(found.at("mutants"), found.at("caught").get<std::size_t>() + found.at("survivors").size());
  EXPECT_GT(found.at("caught"), 10);
  const nlohmann::json hole = survivor(found, "if value > 0:");
  EXPECT_EQ(hole.at("line"), 4);
  EXPECT_EQ(hole.at("before"), "if value >= 0:");
  EXPECT_EQ(hole.at("input"), "[0]\n");
  EXPECT_EQ(hole.at("verdict"), "WA");
}

TEST_F(Mutate, TheSavedTestsCloseTheHolesInEveryLanguage) {
  for (const std::string& file :
       {std::string("p/right.py"), write("mine.c", kCountsInC),
        write("mine.cpp",
              "int count(vector<int>& values) {\n  int total = 0;\n"
              "  for (int value : values) total += value >= 0;\n  return total;\n}")}) {
    const std::string folder = "new" + extensionOf(file);
    const nlohmann::json before = program({file, "--save", folder}, 1);
    EXPECT_LE(visibleEntries(path(folder)).size(), 2 * before.at("holes").get<std::size_t>());
    const nlohmann::json after = program({file, "--tests", folder}, 0);
    EXPECT_EQ(after.at("holes"), 0);
    EXPECT_GT(after.at("caught"), before.at("caught"));
  }
  EXPECT_FALSE(leftTemporaryFiles());
}

TEST_F(Mutate, GivesTheSameSurvivorsOnOneCoreAndWithoutAServer) {
  const nlohmann::json usual = program({"--edits", "12"}, 1);
  EXPECT_THAT(FoundFacts{usual.at("findings")}, Has<fact::SomeEditsTried>({{"tried", 12}}));
  EXPECT_EQ(program({"--edits", "12", "--jobs", "1"}, 1).at("survivors"), usual.at("survivors"));
  playKernel(kListenerHeld);
  EXPECT_EQ(program({"--edits", "12"}, 1).at("survivors"), usual.at("survivors"));
}

TEST_F(Mutate, EachRunOfACheckerFindsOnlyItsOwnFiles) {
  const nlohmann::json compared = program({}, 1);
  write("p/checker.py", R"(import os, sys
assert sorted(os.listdir(sys.argv[3])) == ["answer", "input"]
open(sys.argv[3] + "/notes", "w").close()
sys.exit(42 if input() == open(sys.argv[2]).read().strip() else 43)
)");
  const nlohmann::json checked = program({}, 1);
  EXPECT_EQ(checked.at("unjudged"), 0);
  EXPECT_EQ(checked.at("caught"), compared.at("caught"));
  EXPECT_EQ(checked.at("holes"), compared.at("holes"));
}

TEST_F(Mutate, AnEditThatIsOnlySlowerOrEqualIsNoHole) {
  writeTest("3", "[0,-1,1]", "2");
  write("mine.py", R"(import time
def count(values):
    if len(values) == 9 and False:
        time.sleep(20)
    return sum(value >= 0 for value in values)
)");
  const nlohmann::json found = program({"mine.py", "--time-limit", "0.3"}, 0);
  const nlohmann::json slow = survivor(found, "if len(values) == 9:");
  EXPECT_EQ(slow.at("input"), nullptr);
  EXPECT_EQ(slow.at("slow"), true);
  EXPECT_EQ(survivor(found, "if len(values) == 8 and False:").at("slow"), false);
  EXPECT_EQ(found.at("stopped"), 0);
}

TEST_F(Mutate, AWrongFileThatPassesIsItselfAHole) {
  const nlohmann::json found =
      program({write("mine.py", "def count(values): return sum(v > 0 for v in values)")}, 1);
  EXPECT_EQ(found.at("own_fault").at("input"), "[0]\n");
}

TEST_F(Mutate, SaysWhatItCouldNotDo) {
  const nlohmann::json rejected = program({write("mine.py", "def count(values): return 3")}, 2);
  EXPECT_EQ(rejected.at("mutants"), 0);
  EXPECT_THAT(rejected.at("not_edited").get<std::string>(), HasSubstr("(WA) on 2"));

  fs::remove(path("p/validator.py"));
  const nlohmann::json unshrunk = program({}, 1);
  EXPECT_THAT(FoundFacts{unshrunk.at("findings")}, Has<fact::NotShrunk>());

  write("p/generator.py", "print('no array')");
  EXPECT_THAT(program({}, 0).at("no_search").get<std::string>(),
              HasSubstr("No generated input could be used"));

  fs::remove(path("p/generator.py"));
  const Finished bare = mutated({"--survivors"});
  EXPECT_EQ(bare.code, 0);
  EXPECT_THAT(bare.out, AllOf(HasSubstr("p has no generator"), HasSubstr("+ if value > 0:"),
                              HasSubstr("No hole was looked for")));

  environment.emplace_back("KATA_CLANG_BINDING=" + path("none").string());
  EXPECT_THAT(program({write("other.c", kCountsInC + std::string("// Not outlined before."))}, 3)
                  .at("not_edited")
                  .get<std::string>(),
              HasSubstr("could not be edited"));
}

TEST_F(Mutate, AnnotatesAWorkflowAndSuggestsACommandThatWorks) {
  EXPECT_THAT(mutated({"--format", "github"}).out,
              HasSubstr("::error file=p/right.py,line=4::A hole at line 4"));
  EXPECT_THAT(mutated({"p/right.py", "--save", "new"}).out,
              HasSubstr(" mutate p p/right.py --inputs 24 --tests new"));
}

TEST_F(Mutate, HolesOnlyFindsTheSameHoles) {
  write("mine.py", replaceAll(kCountsInPython, "    total = 0",
                              "    total = 0 * sum(range(len(values) == 3 and 3000000))"));
  const nlohmann::json all = program({"mine.py"}, 1);
  const nlohmann::json quick = program({"mine.py", "--holes-only"}, 1);
  EXPECT_EQ(quick.at("holes"), all.at("holes"));
  EXPECT_GT(quick.at("undecided"), 0);
  EXPECT_EQ(quick.at("survivors").size(), quick.at("holes"));
}

// An edit of this file sleeps for a minute at most.
TEST_F(Mutate, NoForkedRunOutlivesAKilledJudge) {
  write("mine.py", "import time\n" + replaceAll(kCountsInPython, "    total = 0",
                                                "    total = 0\n    if False: time.sleep(60)"));
  Process judge = start(builtProgram("kata"),
                        {"mutate", "p", "mine.py", "--time-limit", "100", "--jobs", "1", "--inputs", "0"});
  std::vector<pid_t> running;
  std::vector<pid_t> earlier;
  ASSERT_TRUE(eventually([&] {
    usleep(300000);
    earlier = std::exchange(running, judge.descendants("kata_serve"));
    return running.size() >= 2 && running == earlier;
  }));
  kill(judge.pid(), SIGKILL);
  const auto start = std::chrono::steady_clock::now();
  EXPECT_TRUE(eventually([&] { return std::ranges::none_of(running, isAlive); }));
  EXPECT_LT(std::chrono::steady_clock::now() - start, std::chrono::seconds(50)) << "It ended only by itself.";
}

}  // namespace
}  // namespace kata
