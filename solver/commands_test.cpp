#include <nlohmann/json.hpp>

#include "report/testing/published.hpp"
#include "solver/algorithms.hpp"

namespace queens {
namespace {

using kata::AllOf;
using kata::Finished;
using kata::HasSubstr;

class QueensCommand : public kata::FolderTest {
 protected:
  Finished typed(const std::string& line, const std::string& input = "") const {
    return queens(kata::splitWords(line), input);
  }
  nlohmann::json json(const std::string& line, const std::string& input = "") const {
    return nlohmann::json::parse(typed(line + " --format json", input).out);
  }
};

TEST_F(QueensCommand, PlainOutputIsTheBareAnswer) {
  EXPECT_EQ(typed("count 12").out, "14200\n");
  EXPECT_EQ(typed("count 2..4").out, "2 0\n3 0\n4 2\n");
  EXPECT_EQ(typed("list 4").out, kata::readFile(kata::sourcePath("testdata/n-queens/sample/04.ans")));
  EXPECT_EQ(typed("list 2").code, 0);
  EXPECT_EQ(typed("solve 4 --algorithm construction").out, "1 3 0 2\n");
  EXPECT_EQ(typed("estimate 8 --seconds 0.01").out, "92\n");
  EXPECT_THAT(typed("solve 8").err, HasSubstr("seed "));
}

TEST_F(QueensCommand, JsonHasItsFields) {
  const auto count = json("count 8 --algorithm bfs-pruned");
  EXPECT_EQ(count["solutions"], "92");
  EXPECT_EQ(count["nodes"], 2057);
  const auto expectKeys = [](const nlohmann::json& object, const std::string& keys) {
    for (const auto& key : kata::splitWords("n algorithm seconds " + keys))
      EXPECT_TRUE(object.contains(key)) << key << object;
  };
  expectKeys(count, "threads isa peak_frontier");
  expectKeys(json("count 8 --shard 1/2 --checkpoint c"), "shard");
  expectKeys(json("solve 8"), "solved seed steps restarts initial_cost final_cost");
  expectKeys(json("estimate 8 --samples 8"), "estimate low high seed");
  expectKeys(json("list 1"), "board");
  expectKeys(json("check", "0"), "solution message");
}

TEST_F(QueensCommand, ShowDraws) {
  const std::string board = "    1 2 3 4\n  1 . Q . .\n  2 . . . Q\n  3 Q . . .\n  4 . . Q .\n";
  EXPECT_THAT(typed("list 4 --format board").out, HasSubstr(board));
  EXPECT_THAT(typed("count 4..7 --algorithm bfs-pruned --show").out,
              AllOf(HasSubstr(board), HasSubstr("N = 7: 40 solutions in"), testing::EndsWith(" s\n")));
  EXPECT_THAT(typed("solve 6 --algorithm hill-climbing --show --seed 1").out,
              AllOf(HasSubstr("Starting board: cost"), HasSubstr(" X"), HasSubstr("Final board: cost 0")));
  EXPECT_THAT(typed("solve 99 --show").out, HasSubstr("drawn up to N = 25"));
  const Finished none = typed("solve 3 --algorithm simulated-annealing --show");
  EXPECT_EQ(none.code, 1);
  EXPECT_THAT(none.out, AllOf(HasSubstr("Best board reached: cost 1"), testing::EndsWith("none\n")));
}

TEST_F(QueensCommand, ASearchThatGivesUpSaysWhy) {
  for (const auto& [line, reason] :
       {std::pair{"solve 5000 --algorithm hill-climbing --timeout 0.001", "time ran out"},
        {"solve 99999 --algorithm simulated-annealing --timeout 0.001", "time ran out"},
        {"solve 50 --algorithm hill-climbing --set restarts=1 --set sideways=0 --seed 1",
         "restarts ran out"}}) {
    const Finished finished = typed(line);
    EXPECT_EQ(finished.code, 1);
    EXPECT_THAT(finished.err, AllOf(HasSubstr(reason), HasSubstr("cost reached is")));
  }
}

TEST_F(QueensCommand, BadInputIsRefusedWithTheLimit) {
  const std::vector<std::pair<const char*, const char*>> mistakes{
      {"", "give a command"},
      {"cuont 8", "'count'"},
      {"count", "usage:"},
      {"count 0", "from 1 to 24"},
      {"count -5", "not '-5'"},
      {"count 8x", "not '8x'"},
      {"count 1..25", "from 1 to 24"},
      {"count 5..4", "backwards"},
      {"count 10 --algorithm bfs-unpruned", "from 1 to 9"},
      {"count 8 --algorithm x", "lattice-join, "},
      {"count 8 --isa mmx", "portable"},
      {"count 8 --threads 0", "from 1 to"},
      {"count 8 --thread 1", "'--threads'"},
      {"count 8 --format board", "text, json"},
      {"count 8 --show --show", "twice"},
      {"count 8 --shard 1/2", "needs --checkpoint"},
      {"count 8 --shard 3/2 --checkpoint c", "from 1 to 2"},
      {"count 1..8 --checkpoint c", "single N"},
      {"count 8 --algorithm dfs --shard 1/2 --checkpoint c", "cannot be divided"},
      {"count 8 --algorithm bfs-unpruned --memory-limit 1", "bfs-batched"},
      {"count 19 --memory-limit 1", "more than 1 MiB"},
      {"solve 8 --algorithm hill-climbing --set x=1", "moves, sideways, restarts"},
      {"solve 8 --algorithm construction --set x=1", "has none"},
      {"solve 8 --algorithm simulated-annealing --set cooling=1", "from 0.001 to 0.999999"},
      {"solve 8 --algorithm hill-climbing --set moves=jump", "shift or swap"},
      {"solve 8 --set x", "NAME=VALUE"},
      {"solve 99999999999", "from 1 to"},
      {"estimate 101", "from 1 to 100"},
      {"list 15", "from 1 to 14"}};
  for (const auto& [line, complaint] : mistakes) {
    const Finished finished = typed(line);
    EXPECT_EQ(finished.code, 2) << line;
    EXPECT_THAT(finished.err, HasSubstr(complaint)) << line;
  }
}

TEST_F(QueensCommand, CheckReadsListsAsPeopleWriteThem) {
  for (const std::string& list :
       kata::Words{"1 3 0 2", "[2, 4, 1, 3]\n", "\uFEFF1\r\n3\r\n0\r\n2\r\n", "(1;3;0;2)", "1", "0",
                   std::string{'\xFF', '\xFE', '1', 0, '\n', 0}}) {
    EXPECT_EQ(typed("check", list).code, 0) << list;
  }
  const std::vector<std::pair<const char*, const char*>> faults{
      {"", "no columns"},
      {"none", "'none'"},
      {"1 3 -1 2", "value 3 is '-1'"},
      {"1 2.5", "value 2 is '2.5'"},
      {"0 4 1 3", "value 2 is 4"},
      {"4 9 1 3", "value 2 is 9, but the columns of 4 queens run from 1 to 4"},
      {"0 2 0 3", "rows 1 and 3 share a column"},
      {"0 99999999999999999999", "value 2 is"},
      {"\x1b[2J", "\\x1b"}};
  EXPECT_THAT(typed("check", std::string("1\0 \0", 4)).out, HasSubstr("without a byte-order mark"));
  for (const auto& [list, fault] : faults) {
    const Finished finished = queens({"check", write("list", list)});
    EXPECT_EQ(finished.code, 1);
    EXPECT_THAT(finished.out, HasSubstr(fault));
  }
  EXPECT_EQ(typed("check nowhere").code, 3);
  EXPECT_THAT(typed("check", typed("solve 123456").out).out, HasSubstr("A solution for N = 123456"));
}

TEST_F(QueensCommand, ACheckpointServesOneCountAtATime) {
  const kata::Words command = kata::splitWords("count 19 --algorithm bitmask --threads 1 --checkpoint c");
  const auto first = start(kata::builtProgram("queens"), command);
  ASSERT_TRUE(kata::eventually([&] { return kata::fs::exists(path("c")); }));
  const Finished second = queens(command);
  EXPECT_EQ(second.code, 2);
  EXPECT_THAT(second.err, HasSubstr("c is in use"));
}

TEST_F(QueensCommand, AnEstimateKeepsNoSamples) {
  if (kata::kInstrumented) GTEST_SKIP() << "instrumented programs need more memory than the samples would";
  // These would take 64 MB, at 8 bytes each.
  const Finished finished = run("prlimit", {"--data=32000000", kata::builtProgram("queens"), "estimate", "1",
                                            "--samples", "8000000", "--threads", "1"});
  EXPECT_EQ(finished.out, "1\n") << finished;
}

TEST_F(QueensCommand, AClosedPipeEndsItQuietly) {
  const Finished finished =
      run("bash", {"-c", "set -o pipefail; \"$0\" list 11 | head -n 1", kata::builtProgram("queens")});
  EXPECT_EQ(finished.code, 0);
  EXPECT_EQ(finished.err, "");
}

TEST_F(QueensCommand, AlgorithmsListsEverySolutionFile) {
  const std::string listing = typed("algorithms").out;
  EXPECT_THAT(listing, HasSubstr("cooling=0.9"));
  for (const char* problem : {"n-queens", "n-queens-count", "n-queens-one", "n-queens-estimate"}) {
    for (const auto& file : kata::visibleEntries(kata::sourcePath("solutions") / problem)) {
      if (file.extension() != ".cpp" || file.stem().string().ends_with("_test")) continue;
      EXPECT_THAT(listing, HasSubstr("  " + file.stem().string() + " "))
          << "its opening comment needs a Summary: and a Queens: line";
    }
  }
  EXPECT_THAT(typed("--help").out, HasSubstr("Example:"));
  EXPECT_THAT(typed("count -h").out, HasSubstr("--checkpoint"));
}

TEST_F(QueensCommand, ThePromptAsksAgainAndStaysOpen) {
  const Finished finished =
      run(kata::builtProgram("queens_prompt"), {},
          "99\nbfs-pruned\n0\n4..5\r\n\nhill-climbing\n6\n1\njump\nswap\n\n\n\n\nknuth\n4\n1\n0.01\nq\n");
  EXPECT_EQ(finished.code, 0);
  EXPECT_THAT(finished.out, AllOf(HasSubstr("Sorry, the choice"), HasSubstr("from 1 to 16"),
                                  HasSubstr("N = 5: 10 solutions"), HasSubstr("Sorry, moves"),
                                  HasSubstr("Final board"), HasSubstr("95% interval")));
}

}  // namespace
}  // namespace queens
