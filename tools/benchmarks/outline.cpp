// The outline of an edited C++ file. No command makes only an outline, so this section calls the judge's
// library.
#include <chrono>

#include "judge/language/language.hpp"
#include "judge/language/source.hpp"
#include "tools/benchmarks/bench.hpp"

namespace bench {
namespace {

constexpr const char* kFiftyLines = R"(#include <bits/stdc++.h>
using namespace std;

struct Entry {
  int estimate;
  int moves;
  vector<int> tiles;
  bool operator>(const Entry& other) const { return estimate > other.estimate; }
};

int distanceLeft(const vector<int>& tiles, int side) {
  int total = 0;
  for (int at = 0; at < side * side; ++at) {
    if (tiles[at] == 0) continue;
    const int home = tiles[at] - 1;
    total += abs(at / side - home / side) + abs(at % side - home % side);
  }
  return total;
}

int fewestMoves(const vector<int>& start, int side) {
  priority_queue<Entry, vector<Entry>, greater<Entry>> frontier;
  map<vector<int>, int> best{{start, 0}};
  frontier.push({distanceLeft(start, side), 0, start});
  while (!frontier.empty()) {
    const Entry entry = frontier.top();
    frontier.pop();
    if (entry.estimate == entry.moves) return entry.moves;
    const int blank = find(entry.tiles.begin(), entry.tiles.end(), 0) - entry.tiles.begin();
    for (const auto& [down, right] : {pair{1, 0}, pair{-1, 0}, pair{0, 1}, pair{0, -1}}) {
      const int row = blank / side + down;
      const int column = blank % side + right;
      if (row < 0 || row >= side || column < 0 || column >= side) continue;
      vector<int> next = entry.tiles;
      swap(next[blank], next[row * side + column]);
      if (best.count(next) > 0 && best[next] <= entry.moves + 1) continue;
      best[next] = entry.moves + 1;
      frontier.push({entry.moves + 1 + distanceLeft(next, side), entry.moves + 1, next});
    }
  }
  return -1;
}

int main() {
  int side;
  cin >> side;
  vector<int> tiles(side * side);
  for (int& tile : tiles) cin >> tile;
  cout << fewestMoves(tiles, side) << '\n';
}
)";

// With a new Builder, as a command would have.
double secondsToOutline(const std::string& text) {
  const auto start = std::chrono::steady_clock::now();
  kata::Builder builder;
  const std::string name = "mine.cpp";
  const kata::Submission source = kata::submissionOfText(name, text);
  const kata::Outline outline = kata::assumedLanguage(name).outline(builder, {}, source, source.start());
  if (!outline.errors.empty()) throw std::runtime_error("libclang says: " + outline.errors[0].message);
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace

void outlineSection(const Bench& bench) {
  const Words plain{"g++", "-std=gnu++20",
                    "-O2", bench.write("plain.cpp", kFiftyLines),
                    "-o",  bench.scratch.path() / "plain"};
  const double first = secondsToOutline(kFiftyLines);
  const auto times = timeInTurns(
      7, {[&] { return bench.run(plain).seconds; }, [&] { return secondsToOutline(changed(kFiftyLines)); },
          [&] { return secondsToOutline(kFiftyLines); }});
  reportRatio("The outline of an edited C++ file of 50 lines / plain g++", times[1], times[0], "≤ 0.15×");
  reportRatio("The same, unchanged", times[2], times[0], "");
  reportRatio("The first outline, which precompiles the prelude / plain g++", once(first), times[0], "");
}

}  // namespace bench
