// What the search for a repair costs.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "judge/support/text.hpp"
#include "judge/testing/right_programs.hpp"
#include "tools/benchmarks/bench.hpp"

namespace bench {
namespace {

struct Mistake {
  kata::RightProgram right;
  const char* from;
  const char* to;
};

// The last one has no repair, so the whole budget is spent on it.
const std::vector<Mistake> kMistakes{
    {kata::kRightQueens, "b[r * n + c] = 0;", ""},
    {kata::kRightQueens, "abs(i % n - c)", "i % n - c"},
    {kata::kRightSwaps, "int i = place", "int i = 0"},
    {kata::kRightLadder, ", size = layer.size(); k < size", "; k < layer.size()"},
    {kata::kRightSubsets, "sizeof(int*)", "sizeof(int)"},
    {kata::kRightOrders, "order[:]", "order"},
    {kata::kRightColouring, "m + 1", "m"},
    {kata::kRightMaze, "if c > 0", "if c > 1"},
    {kata::kRightQueens, " || abs(i % n - c) == r - i / n", ""},
};

// Each time with a new line at its end, so that nothing of it is in the cache.
std::string writeAnew(const Bench& bench, const Mistake& mistake, const std::string& more = "") {
  const std::string text = kata::replaceAll(mistake.right.source, mistake.from, mistake.to) + more;
  static int saves = 0;
  const bool isPython = std::string(mistake.right.file).ends_with(".py");
  const std::string ending =
      fmt::format(fmt::runtime(isPython ? "save = {}\n" : "int save = {};\n"), ++saves);
  return bench.write(mistake.right.file, text + ending);
}

Timing medianOver(const std::vector<Timing>& timings) {
  std::vector<double> medians;
  medians.reserve(timings.size());
  for (const Timing& timing : timings) medians.push_back(timing.median);
  std::ranges::sort(medians);
  return {medians[medians.size() / 2], medians.front(), medians.back(), static_cast<int>(medians.size())};
}

}  // namespace

void whySection(const Bench& bench) {
  const std::string kata = bench.program("kata");
  const std::string plainFile =
      bench.write("plain.cpp", "#include <bits/stdc++.h>\n" + queensForms(bench).program);
  const auto plain = [&] {
    return bench.run({"g++", "-std=gnu++20", "-O2", plainFile, "-o", bench.scratch.path() / "plain"}).seconds;
  };
  std::vector<Timing> looks;
  std::vector<Timing> whys;
  std::vector<Timing> plains;
  for (const Mistake& mistake : kMistakes) {
    const std::string problem = mistake.right.problem;
    // With the verdict's build in the cache, nearly all that is left comes after the verdict.
    const auto look = [&] {
      const std::string file = writeAnew(bench, mistake);
      bench.tryToRun({kata, "submit", problem, file, "--no-explain"});
      return bench.tryToRun({kata, "submit", problem, file}).seconds;
    };
    const auto why = [&] { return bench.run({kata, "why", problem, writeAnew(bench, mistake)}).seconds; };
    why();
    const auto times = timeInTurns(3, {look, why, plain});
    looks.push_back(times[0]);
    whys.push_back(times[1]);
    plains.push_back(times[2]);
  }
  const Timing compile = medianOver(plains);
  reportRatio("`submit` after its verdict, the median file / plain g++", medianOver(looks), compile,
              "≤ 1.5×");
  reportRatio("The same, the slowest file / plain g++", std::ranges::max(looks, {}, &Timing::median), compile,
              "≤ 1.5×");
  reportRatio("`kata why`, the median file / plain g++", medianOver(whys), compile, "≤ 3×");

  std::string helpers;
  for (int i = 0; i < 400; ++i)
    helpers += fmt::format(
        "int helper{0}(int n) {{\n  int sum = 0;\n  while (n > {0}) sum += --n;\n  return sum;\n}}\n", i);
  const Measured large =
      bench.run({kata, "why", "n-queens", writeAnew(bench, kMistakes[0], helpers), "--format", "json"});
  const int tried = nlohmann::json::parse(large.output).at("tried").get<int>();
  reportRatio(fmt::format("`kata why` with 2,000 more lines, {} edits / plain g++", tried),
              once(large.seconds), compile, "");
}

}  // namespace bench
