// What a replay costs, and how that grows with its steps.
#include <fmt/core.h>

#include "tools/benchmarks/bench.hpp"

namespace bench {
namespace {

constexpr const char* kBacktracker = R"(#include <bits/stdc++.h>
using namespace std;

class Solution {
 public:
  vector<vector<string>> solveNQueens(int n) {
    vector<string> board(n, string(n, '.'));
    vector<vector<string>> found;
    place(board, 0, found);
    return found;
  }

 private:
  bool isSafe(const vector<string>& board, int row, int column) {
    for (int above = 0; above < row; ++above) {
      const int queen = board[above].find('Q');
      if (queen == column || abs(queen - column) == row - above) return false;
    }
    return true;
  }

  void place(vector<string>& board, int row, vector<vector<string>>& found) {
    if (row == board.size()) {
      found.push_back(board);
      return;
    }
    for (int column = 0; column < board.size(); ++column) {
      if (!isSafe(board, row, column)) continue;
      board[row][column] = 'Q';
      place(board, row + 1, found);
      board[row][column] = '.';
    }
  }
};
)";

}  // namespace

void replaySection(const Bench& bench) {
  const fs::path page = bench.scratch.path() / "replay.html";
  const std::string script = bench.root / "solutions/n-queens/backtracking.py";
  const auto replay = [&](const std::string& file, int steps,
                          const Words& choice = {"--test", "level-1/08"}) {
    const Words command{bench.program("kata"), "replay", "n-queens", file, "--html", page, "--steps",
                        std::to_string(steps)};
    return bench.run(kata::operator+(command, choice)).seconds;
  };
  const auto edited = [&] { return bench.write("mine.cpp", changed(kBacktracker)); };
  const std::string unchanged = bench.write("same.cpp", kBacktracker);
  const Words plain{"g++", "-std=gnu++20", "-O2", "-c", unchanged, "-o", bench.scratch.path() / "plain.o"};

  replay(script, 5000);
  replay(unchanged, 5000);
  const auto smallPage = static_cast<double>(fs::file_size(page));
  replay(unchanged, 50000);
  const auto largePage = static_cast<double>(fs::file_size(page));
  const auto times =
      timeInTurns(7, {[&] { return bench.run(plain).seconds; }, [&] { return replay(edited(), 5000); },
                      [&] { return replay(edited(), 5000, {}); }, [&] { return replay(unchanged, 5000); },
                      [&] { return replay(unchanged, 50000); }, [&] { return replay(script, 5000); },
                      [&] { return replay(script, 50000); }});
  reportRatio("A replay of 5,000 steps of an edited C++ file, with its page / plain g++", times[1], times[0],
              "≤ 1.5×");
  reportRatio("The same file with no test named, so that all are run first", times[2], times[0], "");
  report("The page of 5,000 steps", fmt::format("{:.2f} MB", smallPage / 1e6), "< 2 MB");
  report("The page of 50,000 steps / that of 5,000", fmt::format("**{:.3g}×**", largePage / smallPage),
         "about 10×");
  reportRatio("50,000 steps / 5,000, in C++ that is built already", times[4], times[3], "about 10×");
  reportRatio("The same in Python", times[6], times[5], "about 10×");
}

}  // namespace bench
