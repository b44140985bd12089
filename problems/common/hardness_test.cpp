// What the katas' tests and generators promise. tools/test-holes looks for holes in them.
#include <nlohmann/json.hpp>
#include <set>

#include "judge/model/facts/evidence.hpp"
#include "judge/model/facts/run.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

class KataTests : public FolderTest {
 protected:
  // The arguments of the inputs that a generator gives for the seeds from 0 up.
  std::vector<nlohmann::json> generated(const std::string& problem, int size, int seeds) {
    environment.push_back("PYTHONPATH=" + sourcePath("").string() + ":" +
                          sourcePath("problems/" + problem).string());
    const Finished made = run("python3", {"-B", "-c", R"(
import contextlib, io, json, runpy, sys
from problems.common import tools
file, size, seeds = sys.argv[1:]
for seed in range(int(seeds)):
    sys.argv = [file, size, str(seed)]
    with contextlib.redirect_stdout(io.StringIO()) as text:
        runpy.run_path(file)
    print(json.dumps(tools.values(text.getvalue())))
)",
                                          sourcePath("problems/" + problem + "/generator.py"),
                                          std::to_string(size), std::to_string(seeds)});
    EXPECT_EQ(made.code, 0) << made.err;
    std::vector<nlohmann::json> inputs;
    for (const auto line : split(made.out, '\n')) inputs.push_back(nlohmann::json::parse(line));
    return inputs;
  }

  nlohmann::json stressed(const Words& words) const {
    return nlohmann::json::parse(
        kata(Words{"stress", "--seed", "1", "--seconds", "600", "--format", "json"} + words).out);
  }
};

TEST_F(KataTests, ReleasedOnesKeepTheirNamesAndBytes) {
  const Finished checked = run("env", {"-C", sourcePath(""), "sha256sum", "--check", "--quiet",
                                       "judge/testing/released_tests.sha256"});
  EXPECT_EQ(checked.code, 0) << checked;
}

TEST_F(KataTests, ALevelHasAtMostForty) {
  for (const fs::path& problem : visibleEntries(sourcePath("testdata"))) {
    for (const fs::path& level : visibleEntries(problem))
      EXPECT_LE(visibleEntries(level).size(), 2 * 40) << level;
  }
}

TEST_F(KataTests, LaddersHaveEveryLengthEveryLetterAndEachEndListedOrNot) {
  std::set<std::size_t> lengths;
  std::set<char> letters;
  std::set<std::pair<bool, bool>> listed;
  for (const auto& input : generated("word-ladder", 4, 200)) {
    const std::string end = input[1];
    lengths.insert(end.size());
    letters.insert(end.begin(), end.end());
    listed.emplace(std::ranges::count(input[2], input[0]) > 0, std::ranges::count(input[2], input[1]) > 0);
  }
  EXPECT_EQ(lengths.size(), 10);
  EXPECT_EQ(letters.size(), 26);
  EXPECT_EQ(listed.size(), 4);
}

TEST_F(KataTests, GraphsHaveEveryNumberOfColoursAndOfEdges) {
  std::set<int> colours;
  std::set<std::size_t> edges;
  for (const auto& input : generated("graph-colouring", 6, 300)) {
    edges.insert(input[1].size());
    colours.insert(input[2].get<int>());
  }
  EXPECT_EQ(colours.size(), 6);
  EXPECT_THAT(edges, testing::IsSupersetOf({0UL, 5UL, 10UL, 15UL}));
}

TEST_F(KataTests, StressFindsAColouringThatNeverUndoes) {
  EXPECT_EQ(stressed({"graph-colouring", sourcePath("solutions/graph-colouring/wrong/never-undoes.py")})
                .at("verdict"),
            "WA");
}

TEST_F(KataTests, StressReachesTheLargeGridsOfSudokuInItsFirstRound) {
  const std::string solver = readFile(sourcePath("solutions/sudoku/fewest-choices.py"));
  write("mine.py", replaceAll(solver, "def solveSudoku", "def solve") +
                       "def solveSudoku(board):\n    if len(board) == 9: solve(board)\n");
  const auto found = stressed({"sudoku", "mine.py", "--level", "3"});
  EXPECT_EQ(found.at("verdict"), "WA");
  EXPECT_LT(found.at("cases"), 40);
}

TEST_F(KataTests, PythonHasMoreMemoryWhereTheLimitIsTight) {
  const std::string hoard = "kept = bytearray(b'x') * (260 << 20)\n";
  write("mine.py", hoard + readFile(sourcePath("solutions/sliding-puzzle/bfs.py")));
  const Words oneTest{"sliding-puzzle", "mine.py", "--test", "sample/03", "--no-explain"};
  const Judgement judged = submitted(oneTest)[0];
  EXPECT_EQ(judged.verdict, "AC");
  EXPECT_THAT(judged.findings, Has<fact::MoreMemory>({{"limitBytes", 400 * kMiB}}));
  EXPECT_EQ(submitted(oneTest + Words{"--memory-limit", "80"})[0].verdict, "MLE");
  write("mine.py", hoard + readFile(sourcePath("solutions/subsets/recursion.py")));
  EXPECT_EQ(submitted({"subsets", "mine.py", "--no-explain"})[0].verdict, "MLE");
}

TEST_F(KataTests, AFunctionThatIsWrongOnASecondCallIsAcceptedWithAWarning) {
  write("mine.py",
        "def permute(nums, found=[]):\n    found += map(list, permutations(nums))\n    return found\n");
  const Judgement judged = submitted({"permutations", "mine.py"})[0];
  EXPECT_EQ(judged.verdict, "AC");
  EXPECT_THAT(judged.findings, Has<fact::SecondCall>());
  write("mine.py", readFile(sourcePath("solutions/permutations/used-flags.py")));
  EXPECT_THAT(submitted({"permutations", "mine.py"})[0].findings,
              AllOf(Not(Has<fact::SecondCall>()), Not(Has<fact::SecondCallSame>())));
}

}  // namespace
}  // namespace kata
