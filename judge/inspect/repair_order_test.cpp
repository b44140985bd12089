// Which edits are tried as repairs, and in which order. Nothing is run here.
#include "judge/inspect/repair_order.hpp"

#include "judge/testing/editing.hpp"

namespace kata {
namespace {

using testing::Contains;

class RepairKinds : public FolderTest {
 protected:
  Edits repairsOf(const std::string& name, const std::string& text, const Clues& clues = {},
                  std::size_t count = 100000) {
    write("p/problem.yaml", "functions: [int count(int n)]");
    write("p/1.in", "1");
    write("p/1.ans", "1");
    const EditedFile file(path("p"), path(write(name, text)));
    EXPECT_FALSE(file.build.failure);
    return repairsToTry(file.original, clues, count);
  }

  // Each of `wanted` is a kind, and a part of the new lines, with single blanks.
  void expectRepairs(const std::string& name, const std::string& text,
                     const std::vector<std::pair<std::string, std::string>>& wanted) {
    std::map<std::string, Words> found;
    for (const Edit& edit : repairsOf(name, text))
      found[std::string(codeOf(edit.kind))].push_back(join(splitWords(linesOf(text, edit).after), " "));
    for (const auto& [kind, part] : wanted) {
      const auto holdsPart = [&part = part](const std::string& lines) { return contains(lines, part); };
      EXPECT_TRUE(std::ranges::any_of(found[kind], holdsPart)) << kind << ": " << part;
    }
  }
};

TEST_F(RepairKinds, InPython) {
  expectRepairs("mine.py", R"(from collections import deque
MOVES = [(0, 1), (1, 0), (0, -1)]
def count(n):
    total = 0
    grid = [[0] * n] * n
    seen = []
    def walk(row, column, start, word):
        total += 1
        if row == 2:
            seen.append(grid)
        if row < n and grid[row][column] == 0:
            grid[row][column] = 1
            for i in range(n):
                word[i] = "x"
                walk(row + 1, column, i, word)
                return True
        if word not in seen:
            return walk(row // 3, column // 3, start, word)
        elif row > 1:
            row - column
        return False
    waiting = deque(seen)
    return total
)",
                {{"shared-row", "grid = [[0] * n for _ in range(n)]"},
                 {"scope", "nonlocal total total += 1"},
                 {"term", "(1, 0), (-1, 0), (0, -1)]"},
                 {"term", "for i in range(start, n):"},
                 {"term", "walk(row // 3 * 3, column // 3 * 3, start, word)"},
                 {"reference", "seen.append([row[:] for row in grid])"},
                 {"jump-added", "seen.append(grid) return True"},
                 {"condition-added", "if row == 2 or row == 3:"},
                 {"condition-added", "if row >= 0 and column >= 0 and row < n and"},
                 {"constant", "[[-1] * n] * n"},
                 {"result", "if walk(row + 1, column, i, word): return True"},
                 {"mark", "grid[row][column] = True grid[row][column] = 1"},
                 {"branch", "if row > 1:"},
                 {"operator", "row -= column"},
                 {"conversion", "seen = set([])"},
                 {"conversion", "deque([seen])"},
                 {"off-by-one", "walk(row, column, i, word)"},
                 {"undo", "del grid[row][column]"}});
}

TEST_F(RepairKinds, InCpp) {
  expectRepairs("mine.cpp", R"(int k;
void exchange2(int a, int b) { int t = a; a = b; b = t; }
int walk(vector<int>& items, string word, int left, int right, int bit) {
  int ways;
  if (items[bit] == 0 && bit < left && bit >= 0) return 0;
  if (left = 3) return 1;
  for (k = 0; k < 9; k++) ways += walk(items, word, left | bit << 1, right | bit >> 1, bit++);
  for (int i = 0; i < 4; i++) {
    for (char c = 'a'; c <= 'z'; c++) word[i] = c;
    if (i == left);
      word[0] = i;
  }
  return ways / right;
}
int count(int n) {
  priority_queue<int> best;
  queue<int> waiting;
  vector<int> items(n);
  int k = 1;
  for (int i = 0; i < waiting.size(); i++) waiting.push(waiting.front());
  return walk(items, "", n, 0, 0);
}
)",
                {{"reference", "void exchange2(int &a, int &b)"},
                 {"first-value", "int ways = 0;"},
                 {"check-order", "if (bit < left && bit >= 0 && items[bit] == 0)"},
                 {"comparison", "if (left == 3)"},
                 {"scope", "for (int k = 0; k < 9; k++)"},
                 {"scope", "k = 1;"},
                 {"brackets", "(left | bit) << 1, (right | bit) >> 1"},
                 {"operator", "bit + 1);"},
                 {"undo", "auto valueBefore = word[i]; for (char c"},
                 {"branch", "if (i == left)"},
                 {"conversion", "word[0] = i + '0';"},
                 {"type", "return (double)ways / right;"},
                 {"heap-order", "priority_queue<int, std::vector<int>, std::greater<>> best;"},
                 {"size", "vector<int> items(2 * n);"},
                 {"loop-bound", "for (int i = 0, countAtStart = waiting.size(); i < countAtStart; i++)"},
                 {"statement-added", "waiting.pop();"},
                 {"order", "std::sort(items.begin(), items.end()); return walk("}});
}

TEST_F(RepairKinds, InC) {
  expectRepairs("mine.c", R"(#define MOST 20
void exchange(int a, int b) { int t = a; a = b; b = t; }
int* fill(int* items, int n, int* size, int* unset, char** words, char* path) {
  int local[MOST];
  int** rows = malloc(n * sizeof(int));
  memcpy(local, items, n);
  exchange(items[0], items[1]);
  *size++;
  words[0] = path;
  if (words[0] == path) strcpy(words[1], path);
  return local;
}
int count(int n) { return n; }
)",
                {{"size", "#define MOST 200"},
                 {"size", "malloc(n * sizeof(*rows))"},
                 {"size", "memcpy(local, items, n * sizeof(*local));"},
                 {"reference", "exchange(&items[0], &items[1]);"},
                 {"reference", "words[0] = strdup(path);"},
                 {"brackets", "(*size)++;"},
                 {"comparison", "strcmp(words[0], path) == 0"},
                 {"first-value", "int local[MOST] = {0};"},
                 {"lifetime", "int* local = (int*)calloc(MOST, sizeof(int));"},
                 {"statement-added", "path[n] = '\\0';"},
                 {"statement-added", "*unset = n; return local;"}});
}

constexpr const char* kTwins = "def count(n):\n    a = n < 5\n    b = n < 7\n    return a + b\n";

TEST_F(RepairKinds, ALineThatCrashedComesFirstAndOneThatNeverRanLast) {
  const auto firstLineWith = [&](const Clues& clues) {
    return repairsOf("mine.py", kTwins, clues, 1).at(0).subjects.at(0).begin.line;
  };
  EXPECT_EQ(firstLineWith({}), 2);
  EXPECT_EQ(firstLineWith({.faultLines = {3}}), 3);
  const Profile skipsLineTwo{.lines = {{"mine.py", {{2, 0}, {3, 1}}}}};
  EXPECT_EQ(firstLineWith({.failing = skipsLineTwo}), 3);
}

// Also the property that `edited` rests on: replacements lie inside the text, and apart.
TEST_F(RepairKinds, ASmallerBudgetIsTheStartOfALargerOne) {
  for (const std::string name :
       {"sudoku/dancing-links.cpp", "sliding-puzzle/a-star.py", "n-queens/backtracking.c"}) {
    const EditedFile file(sourcePath("problems/" + name.substr(0, name.find('/'))),
                          sourcePath("solutions/" + name));
    const std::string& text = file.original.text();
    const Edits all = repairsToTry(file.original, {}, 5000);
    EXPECT_GT(all.size(), 300) << name;
    std::set<std::string> texts{text};
    for (const Edit& edit : all) {
      std::size_t reached = 0;
      for (const Replacement& change : edit.replacements) {
        ASSERT_TRUE(reached <= change.begin && change.begin <= change.end && change.end <= text.size())
            << name;
        reached = change.end;
      }
      ASSERT_FALSE(edit.subjects.empty()) << name;
      EXPECT_TRUE(texts.insert(edited(text, edit)).second) << name;
    }
    const Edits some = repairsToTry(file.original, {}, 64);
    ASSERT_EQ(some.size(), 64);
    for (std::size_t i = 0; i < some.size(); ++i)
      EXPECT_EQ(some[i].replacements, all[i].replacements) << name;
  }
}

}  // namespace
}  // namespace kata
