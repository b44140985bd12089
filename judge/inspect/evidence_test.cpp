// The evidence beside a failure, and the advice that must not be given without its cause.
#include "judge/model/facts/evidence.hpp"
#include "judge/language/native/facts.hpp"
#include "judge/model/facts/build.hpp"
#include "judge/model/facts/run.hpp"
#include "judge/testing/harness.hpp"
#include "judge/testing/right_programs.hpp"

namespace kata {
namespace {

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
  RightProgram right;
  const char* from;
  const char* to;
  const char* verdict;
  std::vector<FactsMatcher> told;
  std::vector<FactsMatcher> untold{};
};

class Closer : public FolderTest, public testing::WithParamInterface<Spoiled> {};

TEST_P(Closer, PointsToTheCause) {
  const auto& [name, right, from, to, verdict, told, untold] = GetParam();
  ASSERT_THAT(right.source, HasSubstr(from));
  write(right.file, replaceAll(right.source, from, to));
  // Of several files none is repaired, which would take most of the time.
  const auto judged = submitted({right.problem, right.file, write("notes.pdf", ""), "--explain",
                                 "--time-limit", std::string(verdict) == "TLE" ? "0.3" : "5"})[0];
  EXPECT_EQ(judged.verdict, verdict);
  for (const FactsMatcher& finding : told) EXPECT_THAT(judged.findings, finding);
  for (const FactsMatcher& finding : untold) EXPECT_THAT(judged.findings, Not(finding));
}

const std::vector<Spoiled> kSpoiled{
    {"Assignment", kRightQueens, "r == n", "r = n", "WA", {warnsAt("mine.cpp:7")}},
    {"Logging",
     kRightQueens,
     "  if (r == n) {",
     "for (int i = 0; i < 9999; i++) cerr << r << endl;\n if (r == n) {",
     "TLE",
     {Has<fact::Logging>({{"printedBytes", 0}}),
      Has<fact::CountedLine>({{"line", 7}, {"code", "for (int i = 0; i < 9999; i++) cerr << r << endl;"}})}},
    {"Endless",
     kRightQueens,
     "i < r * n; i++",
     "i < r * n; i += (r < 2)",
     "TLE",
     {Has<fact::Hottest>(), Has<fact::CountedLine>({{"line", 3}})},
     {Has<fact::Logging>(), Has<fact::CallsBeside>()}},
    {"FarTooManyCalls",
     kRightQueens,
     "  if (r == n) {",
     "vector<vector<int>> lost;\nfor (int i = 0; i < 999 && r < n; i++) go(b, r + 1, n, lost);\nif (r == n) "
     "{",
     "TLE",
     {Has<fact::CallsBeside>()}},
    {"PassesByLuck",
     kRightQueens,
     "b[r * n + c] = 0;",
     "b[r * n + c] = 0; volatile int past = b[n * n];",
     "AC",
     {hasFinding("IndexAndSize", "mine.cpp:15", {{"index", 9}, {"size", 9}})}},
    {"StateOutlivesTheCall",
     kRightQueens,
     "  vector<vector<int>> out;",
     "static vector<vector<int>> out;",
     "AC",
     {Has<fact::SecondCall>(), Has<fact::SecondRunClean>({{"testCount", 12}})}},
    {"PythonNoCopy", kRightOrders, "order[:]", "order", "WA", {Has<fact::SharedRows>()}},
    {"EndlessRecursion",
     kRightQueens,
     "  if (r == n) {",
     "if (n == 3) go(b, r, n, out);\nif (r == n) {",
     "MLE",
     {Has<fact::Depth>({{"function", "go"}})}},
    {"NoCallsAreComparedWithoutRecursion",
     kRightQueens,
     "go(b, 0, n, out);",
     "for (volatile int i = 0; i < n;) b[0] = i;",
     "TLE",
     {Has<fact::Hottest>()},
     {Has<fact::CallsBeside>()}},
    {"AResultThatIsGoneHasNoIndex",
     kRightSubsets,
     "*returnColumnSizes = sizes;",
     "*returnColumnSizes = sizes; free(rows[0]); rows[1] = (int*)8;",
     "RE",
     {Has<fact::FaultInResult>()},
     {Has<fact::BadPointer>()}},
    {"PythonIndex",
     kRightOrders,
     "if number in order",
     "if nums[len(order) + 1] in order",
     "RE",
     {valueHolds<fact::Raised>("message", "in nums[len(order) + 1], the index is 2, and the size 2")}},
    {"PythonDefault",
     kRightOrders,
     "(nums):\n    found, order = [], []",
     "(nums, found=[]):\n    order = []",
     "AC",
     {Has<fact::SecondCall>()}},
    {"PythonRight",
     kRightOrders,
     "pop()",
     "pop(-1)",
     "AC",
     {Has<fact::SecondCallSame>()},
     {Has<fact::SecondRun>(), Has<fact::SecondRunClean>(), Has<fact::NoSecondRun>()}},
};
INSTANTIATE_TEST_SUITE_P(Mistakes, Closer, testing::ValuesIn(kSpoiled), kByName);

}  // namespace
}  // namespace kata
