// The author's own trial, at the top level of a file whose declared function is called.
#include "judge/language/python/facts.hpp"
#include "judge/model/facts/output.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

// Each of these has four lines, so that what follows starts on line 5.
const std::string kPure =
    "def total(n):\n    'total(2) is 3'\n    numbers = range(n + 1)\n    return sum(numbers)\n";
const std::string kKeepsAList =
    "def total(n):\n    for i in range(n + 1):\n        seen.append(i)\n    return sum(seen)\n";
const std::string kMember =
    "class Solution:\n    def total(self, n):\n        self.last = n\n        return sum(range(n + 1))\n";
// The sample needs no table, and the later test does.
const std::string kNeedsATable =
    "def total(n):\n    if n < 4: return sum(range(n + 1))\n    table[n] = n + (table[n - 1] if n > 4 else "
    "6)\n    return table[n]\n";

struct TrialCase {
  const char* name;
  std::string source;
  Words linesLeftOut;
};

const std::vector<TrialCase> kTrialCases{
    {"Unittest",
     kPure + "import unittest\nclass T(unittest.TestCase):\n    def test(self): total(1)\nunittest.main()",
     {"8"}},
    {"Doctest", kPure + "from doctest import testmod as check\ncheck()", {"6"}},
    {"Pytest",
     kPure + "import pytest\n@pytest.mark.parametrize('n', [1])\ndef test(n): total(n)\npytest.main()",
     {"5-8"}},
    {"OwnTestRunner",
     kPure + "def test_a(): assert total(1) == 9\nfor name, f in list(globals().items()):\n    if name[:4] "
             "== 'test': f()",
     {"6-7"}},
    {"AFailingAssert", kPure + "assert total(2) == 4", {"5"}},
    {"TheResultIsUsed",
     kPure + "n = 2\nresult = total(n)\nprint('Result:')\nfor i in range(result):\n    print(i)",
     {"6", "8-9"}},
    {"ResultsAreCollected",
     kPure + "all = []\nfor n in (1, 2): all.append(total(n))\nfirst = all[0]",
     {"6-7"}},
    {"ThroughMain", kPure + "def show(): print(total(10**11))\ndef main(): show()\nmain()", {"7"}},
    {"ThroughAnotherName", kPure + "f = total\nf(10**11)", {"6"}},
    {"OnAThread",
     kPure + "import threading\nt = threading.Thread(target=lambda: total('x'))\nt.start()",
     {"6-7"}},
    {"Timed", kPure + "import timeit\nprint(timeit.timeit('total(10**11)', globals=globals()))", {"6"}},
    {"Exits", kPure + "import sys\nsys.exit(0)\nraise SystemExit", {"6-7"}},
    {"ReadsAFileOrAnArgument",
     kPure + "import sys\nn = int(sys.argv[1])\nwith open('in.txt') as f: text = f.read()",
     {"6-7"}},
    {"ThroughSolution", kMember + "s = Solution()\ns.total('x')\nprint(s.last)", {"6-7"}},
    {"APastedDriver",
     kMember + "for _ in range(int(input())):\n    print(Solution().total(int(input())))",
     {"5-6"}},
    {"ADemoThatLeavesState", kKeepsAList + "seen = []\nprint(total(2))", {"6"}},
    {"AQuietDemoThatLeavesState",
     kKeepsAList + "seen = []\ntotal(2)\nbest = max(seen)\nassert len(seen) == 3",
     {"6-8"}},
    {"SetUpBelowADemo",
     kKeepsAList + "seen = [7]\nfor i in (1, 2): print(total(i))\nfor i in (0,): seen[i] = 0",
     {"6"}},
    {"SetUpBelowInput",
     kKeepsAList + "n = int(input())\ndef init():\n    global seen\n    seen = []\ninit()",
     {"5"}},
    {"AWrapper", kPure + "total = lru_cache(None)(total)\nassert total(1) == 2", {"6"}},
    {"AWrapperThatIsNeeded",
     kPure + "def doubled(f): return lambda n: f(n) // 2\ntotal = doubled(lambda n, f=total: 2 * f(n))",
     {}},
    {"ACallThatFillsATable", kNeedsATable + "table = {}\nfor n in range(20): total(n)", {}},
    {"APrintedCallThatFillsATable", kNeedsATable + "table = {}\nfor n in range(20): print(total(n))", {}},
    {"ATableAndThenTests",
     kNeedsATable + "table = {}\nfor n in range(20): total(n)\nimport unittest\nunittest.main()",
     {"8"}},
    {"SetUpFromACall", kNeedsATable + "first = total(3)\ntable = {8: first + 30}\nexit()", {"7"}},
    {"AMainGuard", kPure + "if __name__ == '__main__':\n    print(total(int(input())))", {}},
    {"OnlyWordsOfATrial",
     kPure + "# total(1); exit()\ntext = 'unittest.main(); input()'\nprint(len(text))",
     {}},
};

class Trial : public FolderTest {
 protected:
  Trial() {
    write("p/problem.yaml", "functions:\n  - int total(int n)\n");
    write("p/sample/1.in", "3");
    write("p/sample/1.ans", "6");
    write("p/level-1/1.in", "9");
    write("p/level-1/1.ans", "45");
  }

  Judgement judged(const std::string& source) const {
    return submitted({"./p", write("mine.py", source + "\n"), "--no-explain"}).at(0);
  }
};

class TrialShape : public Trial, public testing::WithParamInterface<TrialCase> {};

TEST_P(TrialShape, IsLeftOutAndSetUpRuns) {
  const Judgement row = judged(GetParam().source);
  EXPECT_EQ(row.verdict, "AC") << row.message;
  EXPECT_EQ(valuesOf<fact::TrialLeftOut>(row.findings).value("lines", Words()), GetParam().linesLeftOut);
}
INSTANTIATE_TEST_SUITE_P(Python, TrialShape, testing::ValuesIn(kTrialCases), kByName);

TEST_F(Trial, AWrongFunctionIsShownWithoutIt) {
  const Judgement row = judged(kKeepsAList + "seen = [1]\nprint(total(2))");
  EXPECT_THAT(row.findings, AllOf(Has<fact::ValueDiffers>({{"got", "7"}}), Has<fact::TrialLeftOut>()));
}

TEST_F(Trial, OtherCommandsRunTheVariantThatWasChosen) {
  write("mine.py", kNeedsATable + "table = {}\nfor n in range(20): total(n)\nexit()\n");
  const Finished profiled = kata({"profile", "./p", "mine.py", "--test", "level-1/1", "--format", "json"});
  ASSERT_EQ(profiled.code, 0) << profiled;
  EXPECT_EQ(nlohmann::json::parse(profiled.out).at("functions").at(0).at("calls"), 21);
  EXPECT_EQ(kata({"run", "./p", "mine.py"}, "9").out, "45\n");
  EXPECT_THAT(kata({"debug", "./p", "mine.py", "--test", "level-1/1"}, "continue\n").out, HasSubstr(" 45\n"));
}

TEST_F(Trial, WordingNamesTheLines) {
  EXPECT_THAT(judged(kPure + "total(1)").message, HasSubstr("left out your own trial in mine.py: line 5."));
  EXPECT_THAT(judged(kPure + "total(1)\nexit()").message, HasSubstr("lines 5-6."));
}

}  // namespace
}  // namespace kata
