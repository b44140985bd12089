// Which edits are made of a file.
#include <set>

#include "judge/testing/editing.hpp"

namespace kata {
namespace {

using testing::Contains;

class EditKinds : public FolderTest {
 protected:
  // Each as its kind and its new lines, with single blanks.
  Words editsIn(const std::string& name, const std::string& text) {
    write("p/problem.yaml", "functions: [int count(int n)]");
    write("p/1.in", "1");
    write("p/1.ans", "1");
    const EditedFile file(path("p"), path(write(name, text)));
    EXPECT_FALSE(file.build.failure);
    Words found;
    for (const Edit& edit : editsOf(file.original))
      found.push_back(std::string(codeOf(edit.kind)) + ": " +
                      join(splitWords(linesOf(text, edit).after), " "));
    return found;
  }
};

TEST_F(EditKinds, InPython) {
  const Words edits = editsIn("mine.py", R"(from collections import deque
def walk(grid: list[int], row, column, path, found):
    """Never edited: 1 + 1."""
    if row >= 0 and grid[row][column] == "z":
        found.append(path[:])
        return
    for step in range(row):
        if abs(step - column) < 2:
            continue
        path.append(step)
        grid[row][column] = True
        walk(grid, step, column, path, found)
def count(n):
    waiting = deque([n])
    links = [[], []]
    a, b = 0, 1
    links[a].append(b)
    while waiting:
        n = min(n, waiting.popleft())
        b += n
    return b
if __name__ == "__main__":
    print(count(77))
)");
  for (const char* wanted : {R"(operator: if row > 0 and grid[row][column] == "z":)",
                             R"(operator: if row >= 0 or grid[row][column] == "z":)",
                             R"(constant: if row >= 0 and grid[row][column] == "y":)",
                             R"(swap: if row >= 0 and grid[column][row] == "z":)",
                             R"(condition-added: if column >= 0 and row >= 0 and grid[row][column] == "z":)",
                             "condition-dropped: if row >= 0:",
                             "condition-negated: if not (abs(step - column) < 2):",
                             "function: if (step - column) < 2:",
                             "function: n = max(n, waiting.popleft())",
                             "constant: grid[row][column] = False",
                             "off-by-one: for step in range(row + 1):",
                             "variable: path.append(column)",
                             "swap: walk(grid, column, step, path, found)",
                             "jump: break",
                             "jump: return",
                             "statement-removed: pass",
                             "statement-moved: b += n n = min(n, waiting.popleft())",
                             "statement-mirrored: links[a].append(b) links[b].append(a)",
                             "queue-end: n = min(n, waiting.pop())",
                             "reference: found.append(path)",
                             "reference: walk(grid, step, column, path.copy(), found)",
                             "undo: walk(grid, step, column, path, found) path.pop()",
                             "undo: walk(grid, step, column, path, found) grid[row][column] = False"})
    EXPECT_THAT(edits, Contains(wanted));
  for (const char* unwanted : {"def walk", "Never edited", "__name__", "print(", "path.append(grid)"})
    EXPECT_THAT(edits, Not(Contains(HasSubstr(unwanted))));
}

TEST_F(EditKinds, InCpp) {
  const Words edits = editsIn("mine.cpp", R"(struct Cell { int row, column; };
void walk(vector<int>& path, vector<bool> used, int depth, double weight) {
  for (int i = 0; i < depth; ++i) {
    if (used[i]) continue;
    used[i] = true;
    path.push_back(i);
    walk(path, used, depth - 1, weight);
  }
}
int count(int n) {
  queue<Cell> waiting;
  deque<int> both{1};
  both.push_back(n);
  waiting.push({n, 0});
  return waiting.front().row;
}
int main() { return count(77); }
)");
  for (const char* wanted :
       {"operator: for (int i = 0; i <= depth; ++i) {", "constant: for (int i = 1; i < depth; ++i) {",
        "off-by-one: used[i + 1] = true;", "variable: path.push_back(depth);",
        "variable: return waiting.front().column;", "condition-negated: if (!(used[i])) continue;",
        "jump: if (used[i]) return;", "statement-removed: ;", "swap: waiting.push({0, n});",
        "queue-end: both.push_front(n);",

        "reference: void walk(vector<int> path, vector<bool> used, int depth, double weight) {",
        "reference: void walk(vector<int>& path, vector<bool>& used, int depth, double weight) {",
        "undo: walk(path, used, depth - 1, weight); path.pop_back();",
        "undo: walk(path, used, depth - 1, weight); used[i] = false;"})
    EXPECT_THAT(edits, Contains(wanted));
  EXPECT_THAT(edits, Contains(AllOf(testing::StartsWith("queue-end: stack<Cell> waiting;"),
                                    HasSubstr("waiting.top().row"))));
  for (const char* unwanted : {"main", "push_back(weight)"})
    EXPECT_THAT(edits, Not(Contains(HasSubstr(unwanted))));
}

TEST_F(EditKinds, InC) {
  const Words edits = editsIn("mine.c", R"(int used[9];
int count(int n) {
  int total = n == 0;
  for (int i = 0; i < n; i++) {
    used[i] = 1;
    total += count(n - 1);
  }
  return total;
}
)");
  for (const char* wanted :
       {"constant: int used[8];", "operator: total = count(n - 1);", "variable: return n;",
        "undo: total += count(n - 1); used[i] = 0;", "statement-moved: } total += count(n - 1);"})
    EXPECT_THAT(edits, Contains(wanted));
}

// Also the property that `edited` rests on: replacements lie inside the text, and apart.
TEST_F(EditKinds, EachChangesARealSolutionInItsOwnWay) {
  for (const std::string name :
       {"sudoku/dancing-links.cpp", "sliding-puzzle/a-star.py", "n-queens/backtracking.c"}) {
    const EditedFile file(sourcePath("problems/" + name.substr(0, name.find('/'))),
                          sourcePath("solutions/" + name));
    const std::string& text = file.original.text();
    std::set<std::string> texts{text};
    const Edits edits = editsOf(file.original);
    EXPECT_GT(edits.size(), 100) << name;
    for (const Edit& edit : edits) {
      std::size_t reached = 0;
      for (const Replacement& change : edit.replacements) {
        ASSERT_TRUE(reached <= change.begin && change.begin <= change.end && change.end <= text.size())
            << name;
        reached = change.end;
      }
      EXPECT_TRUE(texts.insert(edited(text, edit)).second) << name;
      const EditedLines lines = linesOf(text, edit);
      EXPECT_TRUE(lines.before.starts_with(trim(split(text, '\n').at(lines.line - 1)))) << lines.before;
    }
    const Edits some = spreadOut(edits, 2);
    ASSERT_EQ(some.size(), 2);
    EXPECT_EQ(some[1].replacements, edits[3 * edits.size() / 4].replacements);
  }
}

}  // namespace
}  // namespace kata
