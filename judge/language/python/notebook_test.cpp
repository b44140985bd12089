#include "judge/testing/notebook.hpp"

#include <random>

#include "judge/model/facts/run.hpp"
#include "judge/model/facts/source.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

class Notebooks : public FolderTest {
 protected:
  Notebooks() { writeDoubleProblem(); }

  Judgement judged(const std::string& text) const {
    return submitted({"double", write("lab.ipynb", text)}).at(0);
  }
};

TEST_F(Notebooks, TheirCodeCellsAreJudgedInOrder) {
  const Judgement row = judged(notebookOf(
      {"!pip install nothing\n%matplotlib inline\n", "%%bash\nls -l\n", "%%time\nn = int(input())\n",
       "%time twice = (2 * n\n% 1000)\nprint?\n", "print('''\n%s'''.strip() % twice)"}));
  EXPECT_EQ(row.verdict, "AC") << row.message;
  EXPECT_THAT(row.findings, Has<fact::NotebookCode>());
  EXPECT_EQ(judged(notebookOf({"pip install numpy", "display(2 * int(input()))"})).verdict, "AC");
  EXPECT_EQ(judged(notebookOf({"from __future__ import annotations", "display(2 * int(input()))"})).verdict,
            "AC");
  EXPECT_EQ(judged(notebookOf({"print(int(input()))"})).verdict, "WA");
  EXPECT_THAT(judged(notebookOf({"n = 1", "1 / 0"})).findings,
              Has<fact::Raised>({{"type", "ZeroDivisionError"}}));
}

TEST_F(Notebooks, CommandsAnywhereChangeNoVerdict) {
  std::mt19937 random(5);
  const Words commands{"", "!ls\n", "%load_ext autoreload\n", "len?\n", "# 100%\n", "x = 'é !%'\n"};
  for (int round = 0; round < 6; ++round) {
    Words cells;
    for (const char* code : {"def twice(n):\n    return 2 * n\n", "n = int(input())\n", "print(twice(n))\n"})
      cells.push_back(commands[random() % commands.size()] + code + commands[random() % commands.size()]);
    EXPECT_EQ(judged(notebookOf(cells)).verdict, "AC") << join(cells, "|");
  }
}

TEST_F(Notebooks, OneThatCannotBeJudgedGetsItsReason) {
  for (const auto& [text, reason] : std::map<std::string, std::string>{
           {"{\"cells\": [", "format 4"},
           {notebookOf({}), "no code"},
           {notebookOf({"%%writefile lab.cpp\nint main() {}", "!g++ lab.cpp"}), "holds lab.cpp"},
           {R"({"cells": [], "metadata": {"kernelspec": {"language": "R"}}})", "in R"}}) {
    const Finished finished = kata({"submit", "double", write("lab.ipynb", text)});
    EXPECT_EQ(finished.code, 2);
    EXPECT_THAT(finished.err, HasSubstr(reason));
  }
  EXPECT_EQ(kata({"new", "subsets", "new.ipynb"}).code, 2);
}

TEST_F(Notebooks, SourceThatWasSavedAsTextIsJudgedToo) {
  EXPECT_EQ(submitted({"double", write("lab.py.txt", "print(2 * int(input()))")}).at(0).verdict, "AC");
}

}  // namespace
}  // namespace kata
