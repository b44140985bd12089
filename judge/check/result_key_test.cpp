// What makes a kept result stale, seen through the marks of a class of one.
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

class KeptMark : public FolderTest {
 protected:
  KeptMark() {
    write("p/1.in", "21\n");
    write("p/1.ans", "42\n");
    write("p/problem.yaml", "name: Double\n");
    write("p/checker.py", "import sys\nfrom rule import accepts\nsys.exit(42 if accepts(input()) else 43)\n");
    write("p/rule.py", "def accepts(line): return line == '42'\n");
    write("class/ada/mine.py", "print(2 * int(input()))\n");
    EXPECT_TRUE(isJudgedAgain());
  }

  bool isJudgedAgain(const Words& options = {}) const {
    const Finished finished =
        kata(splitWords("grade p class --out marks --no-explain --format json") + options);
    EXPECT_EQ(finished.code, 0) << finished;
    const auto kept = std::distance(fs::directory_iterator(path("marks/.judged")), fs::directory_iterator());
    return kept > std::exchange(kept_, kept);
  }

 private:
  mutable std::ptrdiff_t kept_ = 0;
};

TEST_F(KeptMark, StaysWhileNothingChanges) {
  EXPECT_FALSE(isJudgedAgain());
  write("p/problem.yaml", "name: Double\n");
  EXPECT_FALSE(isJudgedAgain());
}

TEST_F(KeptMark, GoesWithTheProblemTheRulesOrTheWork) {
  write("p/rule.py", "def accepts(line): return int(line) == 42\n");
  EXPECT_TRUE(isJudgedAgain());
  write("p/1.ans", "42 \n");
  EXPECT_TRUE(isJudgedAgain());
  write("p/problem.yaml", "name: Twice\n");
  EXPECT_TRUE(isJudgedAgain());
  write("class/ada/mine.py", "print(42)\n");
  EXPECT_TRUE(isJudgedAgain());
  EXPECT_TRUE(isJudgedAgain({"--memory-limit", "100"}));
}

TEST_F(KeptMark, GoesWithItsOwnInterpreterAndNeedsNoOtherTool) {
  environment.emplace_back("CXX=no-such-compiler");
  EXPECT_FALSE(isJudgedAgain());
  ASSERT_EQ(run("python3", {"-m", "venv", "--without-pip", "other"}).code, 0);
  environment.push_back("PYTHON=" + path("other/bin/python").string());
  EXPECT_TRUE(isJudgedAgain());
}

}  // namespace
}  // namespace kata
