// The evidence beside a failure, and the advice that must not be given without its cause.
#include "judge/model/facts/evidence.hpp"
#include "judge/model/facts/build.hpp"
#include "judge/model/facts/run.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

// A right search for n-queens. Each case spoils it by one replacement.
constexpr const char* kQueens = R"(bool safe(vector<int>& b, int r, int c, int n) {
  for (int i = 0; i < r * n; i++)
    if (b[i] && (i % n == c || abs(i % n - c) == r - i / n)) return false;
  return true;
}
void go(vector<int>& b, int r, int n, vector<vector<int>>& out) {
  if (r == n) {
    out.push_back(b);
    return;
  }
  for (int c = 0; c < n; c++) {
    if (!safe(b, r, c, n)) continue;
    b[r * n + c] = 1;
    go(b, r + 1, n, out);
    b[r * n + c] = 0;
  }
}
vector<vector<int>> solveNQueens(int n) {
  vector<int> b(n * n);
  vector<vector<int>> out;
  go(b, 0, n, out);
  return out;
}
)";

constexpr const char* kOrders = R"(def permute(nums):
    found, order = [], []
    def fill():
        if len(order) == len(nums):
            found.append(order[:])
            return
        for number in nums:
            if number in order:
                continue
            order.append(number)
            fill()
            order.pop()
    fill()
    return found
)";

// Whether the named value of the first finding of this kind holds `text`.
template <class Fact>
FactsMatcher valueHolds(const char* name, const char* text) {
  const auto value = [name](const FoundFacts& found) { return valuesOf<Fact>(found).value(name, ""); };
  return testing::ResultOf(value, HasSubstr(text));
}

FactsMatcher warnsAt(const char* place) {
  return AllOf(Has<fact::Warnings>(), HasAt<fact::Diagnostic>(place));
}

struct Spoiled {
  const char* name;
  const char* source;
  const char* from;
  const char* to;
  const char* verdict;
  std::vector<FactsMatcher> told;
  std::vector<FactsMatcher> untold{};
};

class Closer : public FolderTest, public testing::WithParamInterface<Spoiled> {};

TEST_P(Closer, PointsToTheCause) {
  const auto& [name, source, from, to, verdict, told, untold] = GetParam();
  const bool isCpp = source == kQueens;
  ASSERT_THAT(source, HasSubstr(from));
  const auto judged =
      submitted({isCpp ? "n-queens" : "permutations",
                 write(isCpp ? "mine.cpp" : "mine.py", replaceAll(source, from, to)), "--explain",
                 "--time-limit", std::string(verdict) == "TLE" ? "0.3" : "5"})[0];
  EXPECT_EQ(judged.verdict, verdict);
  for (const FactsMatcher& finding : told) EXPECT_THAT(judged.findings, finding);
  for (const FactsMatcher& finding : untold) EXPECT_THAT(judged.findings, Not(finding));
}

const std::vector<Spoiled> kSpoiled{
    {"NoUndo",
     kQueens,
     "b[r * n + c] = 0;",
     "",
     "WA",
     {Has<fact::Depth>({{"deepest", 3}}), Has<fact::QuotedLine>({{"line", 8}, {"code", "out.push_back(b);"}}),
      HasAt<fact::NeverUndone>("mine.cpp:13", {{"variable", "b"}})},
     {Has<fact::PassedByValue>(), Has<fact::LeavesLoop>()}},
    {"LocalIsNoState",
     kQueens,
     "out.push_back(b);",
     "vector<int>c(n*n);c[0]=1;out.push_back(c);",
     "WA",
     {Has<fact::EveryLineRan>()},
     {Has<fact::NeverUndone>()}},
    {"ByValue",
     kQueens,
     ">>& out",
     ">> out",
     "WA",
     {Has<fact::Rerun>({{"test", "level-1/01"}, {"input", "1"}}),
      HasAt<fact::PassedByValue>("mine.cpp:6", {{"parameter", "out"}})},
     {Has<fact::NeverUndone>()}},
    {"ReturnForContinue",
     kQueens,
     "continue",
     "return",
     "WA",
     {HasAt<fact::LeavesLoop>("mine.cpp:12")},
     {Has<fact::NeverUndone>()}},
    {"Assignment",
     kQueens,
     "r == n",
     "r = n",
     "WA",
     {warnsAt("mine.cpp:7"), Has<fact::NeverCalled>({{"functions", Words{"safe"}}})}},
    {"Logging",
     kQueens,
     "  if (r == n) {",
     "for (int i = 0; i < 9999; i++) cerr << r << endl;\n if (r == n) {",
     "TLE",
     {Has<fact::Logging>({{"printedBytes", 0}}),
      Has<fact::CountedLine>({{"line", 7}, {"code", "for (int i = 0; i < 9999; i++) cerr << r << endl;"}})}},
    {"Endless",
     kQueens,
     "i < r * n; i++",
     "i < r * n; i += (r < 2)",
     "TLE",
     {Has<fact::Hottest>(), Has<fact::CountedLine>({{"line", 3}}),
      Has<fact::CallsBeside>({{"ourCalls", 25}})},
     {Has<fact::Logging>()}},
    {"PassesByLuck",
     kQueens,
     "b[r * n + c] = 0;",
     "b[r * n + c] = 0; volatile int past = b[n * n];",
     "AC",
     {hasFinding("IndexAndSize", "mine.cpp:15", {{"index", 9}, {"size", 9}})}},
    {"StateOutlivesTheCall",
     kQueens,
     "  vector<vector<int>> out;",
     "static vector<vector<int>> out;",
     "AC",
     {Has<fact::SecondCall>(), Has<fact::SecondRunClean>({{"testCount", 12}})}},
    {"PythonNoUndo",
     kOrders,
     "order.pop()",
     "pass",
     "WA",
     {HasAt<fact::NeverUndone>("mine.py:10", {{"variable", "order"}})}},
    {"PythonNoCopy",
     kOrders,
     "order[:]",
     "order",
     "WA",
     {HasAt<fact::StoredItself>("mine.py:5", {{"list", "order"}})},
     {Has<fact::NeverUndone>()}},
    {"RunningTotal",
     kQueens,
     "    go(b, r + 1, n, out);",
     "r += 1;\ngo(b, r, n, out); if (n > 1) continue;",
     "WA",
     {Has<fact::NeverUndone>({{"variable", "r"}})}},
    {"PythonChain",
     kOrders,
     "            fill()\n",
     "            if number < 0:\n                fill()\n            elif number < 2:\n                "
     "fill()\n"
     "            elif number < 3:\n                fill()\n",
     "WA",
     {HasAt<fact::OneBranchOnly>("mine.py:13", {{"branches", 3}})}},
    {"PythonBit",
     kOrders,
     "number in order",
     "sum(1 << nums.index(x) for x in order) & (1 << nums.index(number)) == 1",
     "WA",
     {HasAt<fact::BitIsNotOne>("mine.py:8")}},
    {"PythonUndoIsNoMistake",
     kOrders,
     "order.pop()\n",
     "order.pop()\n            if order == [nums[0]] and len(nums) == 2:\n                "
     "order.append(0); fill(); del order[1]\n",
     "WA",
     {},
     {Has<fact::NeverUndone>()}},
    {"PythonBaseCaseCrashes",
     kOrders,
     "            return\n",
     "        order.append(nums[len(order)])\n        fill()\n",
     "RE",
     {Has<fact::Raised>({{"type", "IndexError"}}), HasAt<fact::NeverReturns>("mine.py:7")}},
    {"PythonBreak", kOrders, "continue", "break", "WA", {HasAt<fact::LeavesLoop>("mine.py:9")}},
    {"PythonIndex",
     kOrders,
     "if number in order",
     "if nums[len(order) + 1] in order",
     "RE",
     {valueHolds<fact::Raised>("message", "in nums[len(order) + 1], the index is 2, and the size 2")}},
    {"PythonDefault",
     kOrders,
     "(nums):\n    found, order = [], []",
     "(nums, found=[]):\n    order = []",
     "AC",
     {Has<fact::SecondCall>()}},
    {"PythonRepeatedRow",
     kOrders,
     "[], []",
     "[], []\n    found = [[0] * 2] * 2",
     "WA",
     {HasAt<fact::RepeatedRow>("mine.py:3")}},
    {"IdleFunction",
     kQueens,
     "void go(",
     "void clear(int square) { square = 0; }\n#define continue { clear(c); return; }\nvoid go(",
     "WA",
     {HasAt<fact::ChangesCopies>("mine.cpp:6", {{"function", "clear"}})}},
    {"PythonRight",
     kOrders,
     "pop()",
     "pop(-1)",
     "AC",
     {Has<fact::SecondCallSame>()},
     {Has<fact::SecondRun>(), Has<fact::SecondRunClean>(), Has<fact::NoSecondRun>()}},
};
INSTANTIATE_TEST_SUITE_P(Mistakes, Closer, testing::ValuesIn(kSpoiled), kByName);

}  // namespace
}  // namespace kata
