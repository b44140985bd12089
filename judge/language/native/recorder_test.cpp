// What a replay shows of a C or C++ program.
#include "judge/language/native/facts.hpp"
#include "judge/model/facts/replay.hpp"
#include "judge/testing/replaying.hpp"

namespace kata {
namespace {

class ReplayOfNativeFile : public ReplayTest {
 protected:
  nlohmann::json replayedInFull(const std::string& file) const {
    auto replay = replayed({"double", file});
    EXPECT_THAT(factsOf(replay), AllOf(Has<fact::SameWhenRecorded>(), Not(Has<fact::RecordedCautiously>())));
    return replay;
  }
};

TEST_F(ReplayOfNativeFile, ShowsTheContainersOfCpp) {
  write("mine.cpp", R"(#include <bits/stdc++.h>
#define int long long
using namespace std;
int large[1005][1005];
struct Node { int value; Node* next; };
template <class T> class Box { T kept{}; unsigned bits : 3 = 5; };
signed main() {
  int n;
  cin >> n;
  int k = n / 10, unset, square[k][k];
  vector<int> lists[k];
  memset(square, 0, sizeof square);
  lists[1].push_back(7);
  unordered_map<string, set<int>> table{{"b", {2, 1}}, {"a", {}}};
  queue<tuple<int, string, char>> line({{1, "a", 'c'}});
  stack<int> pile({1, 2});
  priority_queue<pair<int, bool>> heap;
  heap.push({1, true}), heap.push({5, false});
  vector<bool> flags{true, false};
  bitset<3> bits(3);
  optional<double> maybe = 0.5;
  variant<int, string> either = "text";
  Node last{2, nullptr}, *first = new Node{1, &last};
  Box<string> box;
  int* wild = (int*)16;
  vector<int>& dangling = *(vector<int>*)wild;
  auto twice = [](int x) { return 2 * x; };
  cout << twice(n);
}
)");
  const auto variables = variablesOf(replayedInFull("mine.cpp"), "main");
  expectVariables(variables, R"x({"n": 21, "unset": UNSET, "square": [[0, 0], [0, 0]], "lists": [[], [7]],
    "table": {"a": [], "b": [1, 2]}, "line": [[1, "a", "c"]], "pile": [1, 2], "heap": [[5, false], [1, true]],
    "flags": [true, false], "bits": [1, 1, 0], "maybe": 0.5, "either": {"(not shown)": "object that cannot be shown"},
    "first": {"value": 1, "next": {"value": 2, "next": null}}, "box": {"kept": "", "bits": 5},
    "wild": {"(not shown)": "pointer of unknown length"}, "dangling": {"(not shown)": "memory that cannot be read"},
    "twice": "none"})x");
  EXPECT_EQ(variables["large"][29][30].dump(), R"x({"(left out)":975})x");
}

TEST_F(ReplayOfNativeFile, KeepsTheMeaningOfEachKindOfStatementAndResult) {
  write("mine.cpp", R"(#define rep(i, n) for (int i = 0; i < (n); i++)
constexpr int square(int x) { return x * x; }
constexpr auto kTable = [] { return 1; }();
struct Search {
  vector<int> seen{3};
  int outside(int k);
  static bool flag(int k) { return k; }
  void inside() { [this] { seen[0]++; }(); }
};
int Search::outside(int k) { return this->seen[k]; }
pair<int, int> braced(int a) { if (a) return {a, 1}; else return make_pair(0, 0); }
unique_ptr<int> moved() { auto own = make_unique<int>(4); return own; }
int& place(vector<int>& all) { return all[0]; }
void chain(int k) { if (k == 0) throw 1; return chain(k - 1); }
int main() {
  static_assert(square(kTable) == 1);
  int sum = 0;
  Search search;
  search.inside();
  place(search.seen) += *moved() + Search::flag(5) + braced(2).first + braced(0).first;
  sum += search.outside(0);
  try { chain(1); } catch (int one) { sum += one; }
  rep(i, 2) rep(j, 2) if (i) if (j) sum += 1; else sum += 2;
  switch (sum) { case 14: case 15: sum += 5; [[fallthrough]]; default: sum += 1; }
  do sum++; while (sum < 23);
  for (;;) if (++sum > 24) break; else continue;
  for (auto [a, b] : {pair{1, 2}}) sum += a + b;
  auto walk = [&](auto&& self, int k) -> void { if (k == 0) return; sum += 2; return self(self, k - 1); };
  walk(walk, 2);
  again: if (++sum < 42) goto again;
  cout << sum;
}
)");
  const auto replay = replayedInFull("mine.cpp");
  EXPECT_EQ(replay["verdict"], "AC");
  EXPECT_EQ(ofCalls(replay, "braced", "result").dump(), "[[2,1],[0,0]]");
  EXPECT_EQ(ofCalls(replay, "moved", "result").dump(), "[4]");
  EXPECT_EQ(ofCalls(replay, "flag", "result").dump(), "[true]");
  EXPECT_EQ(ofCalls(replay, "chain", "returned").dump(), "[false,false]");
  EXPECT_EQ(ofCalls(replay, "walk", "arguments").dump(), R"([{"k":2},{"k":1},{"k":0}])");
  expectVariables(variablesOf(replay, "outside"), R"({"seen": [11]})");
  expectVariables(variablesOf(replay, "walk"), R"({"sum": 32, "search": "none"})");
  EXPECT_THAT(factsOf(replay), Has<fact::FunctionsNotRecorded>({{"functions", {"square", "lambda"}}}));
}

TEST_F(ReplayOfNativeFile, EachStepHasItsLineAndWhatChanged) {
  write("mine.c",
        "int main() {\n  int sum = 0;\n  for (int i = 0; i < 2; i++)\n    sum += 21;\n  printf(\"%d\", "
        "sum);\n}\n");
  const auto replay = replayedInFull("mine.c");
  Words steps;
  for (const auto& step : replay["steps"])
    steps.push_back(step["line"].dump() + step["changed"].dump() + step["gone"].dump());
  EXPECT_EQ(join(steps, " "), R"(1{}[] 2{}[] 3{"i":0,"sum":0}[] 4{}[] 3{"i":1,"sum":21}[] 4{}[] )"
                              R"(3{"i":2,"sum":42}[] 5{}["i"] 6{}[])");
}

TEST_F(ReplayOfNativeFile, FollowsAPointerOfCOnlyIntoMemoryThatItKnows) {
  write("mine.c", R"(#include <stdio.h>
#include <stdlib.h>
typedef struct { int row; char tag[4]; } Place;
struct Tree { int value; struct Tree* left; };
char flags[3] = {0, 1, 0};
Place at(int row) { return (Place){row, "x"}; }
void fill(int n, int grid[n][n], int* count, const char* word, FILE* file) {
  for (register int i = 0; i < n * n; i++) grid[i / n][i % n] = ++*count;
}
int main(void) {
  int n = 2, count = 0, grid[n][n];
  int** rows = malloc(2 * sizeof(int*));
  rows[0] = calloc(3, sizeof(int));
  int* middle = rows[0] + 1;
  int* freed = malloc(8);
  struct Tree leaf = {2, NULL}, root = {1, &leaf};
  Place place = at(4);
  fill(n, grid, &count, "word", stdin);
  free(freed);
  printf("42");
}
)");
  const auto replay = replayedInFull("mine.c");
  expectVariables(variablesOf(replay, "main"),
                  R"x({"grid": [[1, 2], [3, 4]], "rows": [[0, 0, 0], UNSET], "middle": [0, 0],
    "freed": {"(not shown)": "pointer of unknown length"}, "root": {"value": 1, "left": {"value": 2, "left": null}},
    "flags": [0, 1, 0]})x");
  expectVariables(ofCalls(replay, "fill", "arguments")[0],
                  R"x({"grid": [[UNSET, UNSET], [UNSET, UNSET]], "count": 0,
    "word": "word", "file": {"(not shown)": "pointer of unknown length"}})x");
  EXPECT_EQ(ofCalls(replay, "at", "result").dump(), R"([{"row":4,"tag":"x"}])");
}

TEST_F(ReplayOfNativeFile, AFunctionInCSeesItsArgumentsAtTheirOwnLength) {
  write("mine.c", "int** subsets(int* nums, int size, int* rows, int** sizes) { *rows = 0; return NULL; }\n");
  const auto replay = replayed({"subsets", "mine.c", "--input", "-"}, "[5,6]");
  EXPECT_EQ(replay["calls"][0]["arguments"].dump(), R"({"nums":[5,6],"rows":0,"size":2,"sizes":null})");
}

TEST_F(ReplayOfNativeFile, TakesInHeadersAndNamesTheThreadsThatItMisses) {
  write("part.hpp", "#pragma once\ninline int twice(int n) {\n  return 2 * n;\n}\n");
  write("mine.cpp",
        "#include \"part.hpp\"\nint main() { std::thread([] { twice(1); }).join(); cout << twice(21); }\n");
  const auto replay = replayedInFull("mine.cpp");
  EXPECT_EQ(ofCalls(replay, "twice", "result").dump(), "[42]");
  EXPECT_THAT(replay["steps"].dump(), HasSubstr(R"(part.hpp","gone":[],"line":3)"));
  EXPECT_THAT(factsOf(replay), Has<fact::ThreadsNotRecorded>());
}

TEST_F(ReplayOfNativeFile, ACopyThatDoesNotCompileIsMadeAgainWithLess) {
  write(
      "mine.c",
      "extern int nowhere;\nint twice(int n) { return 2 * n; }\nint main() { printf(\"%d\", twice(21)); }\n");
  const auto replay = replayed({"double", "mine.c"});
  EXPECT_THAT(factsOf(replay), Has<fact::RecordedCautiously>());
  EXPECT_EQ(ofCalls(replay, "twice", "arguments").dump(), R"([{"n":21}])");
}

TEST_F(ReplayOfNativeFile, WithoutLibclangItSaysSo) {
  environment.push_back("KATA_CLANG_BINDING=" + path("nothing").string());
  const Finished finished = kata({"replay", "double", write("mine.cpp", kDoubles)});
  EXPECT_EQ(finished.code, 3);
  EXPECT_THAT(finished.err, HasSubstr("python3-clang"));
}

}  // namespace
}  // namespace kata
