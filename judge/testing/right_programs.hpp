// Right programs, which tests spoil by one replacement.
#pragma once

namespace kata {

struct RightProgram {
  const char* problem;
  const char* file;
  const char* source;
};

inline constexpr RightProgram kRightQueens{"n-queens", "mine.cpp",
                                           R"(bool safe(vector<int>& b, int r, int c, int n) {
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
)"};

inline constexpr RightProgram kRightOrders{"permutations", "mine.py", R"(def permute(nums):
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
)"};

inline constexpr RightProgram kRightSwaps{"permutations", "mine.cpp",
                                          R"(void exchange2(int& a, int& b) { int t = a; a = b; b = t; }
void arrange(vector<int>& a, int place, vector<vector<int>>& out) {
  if (place == a.size()) out.push_back(a);
  for (int i = place; i < a.size(); i++) {
    exchange2(a[place], a[i]);
    arrange(a, place + 1, out);
    exchange2(a[place], a[i]);
  }
}
vector<vector<int>> permute(vector<int>& a) {
  vector<vector<int>> out;
  arrange(a, 0, out);
  return out;
}
)"};

inline constexpr RightProgram kRightSubsets{
    "subsets", "mine.c", R"(int** subsets(int* nums, int n, int* returnSize, int** returnColumnSizes) {
  int** rows = malloc((1 << n) * sizeof(int*));
  int* sizes = calloc(1024, sizeof(int));
  for (int mask = 0; mask < 1 << n; mask++) {
    int row[10];
    for (int i = 0; i < n; i++)
      if ((mask & (1 << i)) != 0) row[sizes[mask]++] = nums[i];
    rows[mask] = malloc(sizeof row);
    memcpy(rows[mask], row, sizes[mask] * sizeof(int));
  }
  *returnSize = 1 << n;
  *returnColumnSizes = sizes;
  return rows;
}
)"};

inline constexpr RightProgram kRightColouring{"graph-colouring", "mine.py", R"(def graphColoring(v, edges, m):
    near = [[] for _ in range(v)]
    for a, b in edges:
        near[a].append(b)
        near[b].append(a)
    colour = [0] * v
    def fill(u):
        if u == v:
            return True
        for c in range(1, m + 1):
            if all(colour[w] != c for w in near[u]):
                colour[u] = c
                if fill(u + 1): return True
                colour[u] = 0
        return False
    return fill(0)
)"};

inline constexpr RightProgram kRightMaze{"rat-in-a-maze", "mine.py", R"(def ratInMaze(maze):
    n, found = len(maze), []
    def walk(r, c, path):
        if r == c == n - 1:
            found.append(path)
            return
        maze[r][c] = 0
        if r + 1 < n and maze[r + 1][c]: walk(r + 1, c, path + "D")
        if c > 0 and maze[r][c - 1]: walk(r, c - 1, path + "L")
        if c + 1 < n and maze[r][c + 1]: walk(r, c + 1, path + "R")
        if r > 0 and maze[r - 1][c]: walk(r - 1, c, path + "U")
        maze[r][c] = 1
    if maze[0][0]: walk(0, 0, "")
    return found
)"};

inline constexpr RightProgram kRightLadder{
    "word-ladder", "mine.cpp", R"(int ladderLength(string first, string last, vector<string>& all) {
  set<string> unused(all.begin(), all.end());
  queue<string> layer({first});
  for (int length = 1; !layer.empty(); length++) {
    for (int k = 0, size = layer.size(); k < size; k++) {
      string word = layer.front();
      layer.pop();
      if (word == last) return length;
      for (int i = 0; i < word.size(); i++) {
        string next = word;
        for (next[i] = 'a'; next[i] <= 'z'; next[i]++) {
          if (unused.count(next)) {
            unused.erase(next);
            layer.push(next);
          }
        }
      }
    }
  }
  return 0;
}
)"};

}  // namespace kata
