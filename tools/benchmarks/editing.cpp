// What the edit engine costs, and what the katas' larger sets of tests cost a learner.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "judge/support/text.hpp"
#include "tools/benchmarks/bench.hpp"

namespace bench {
namespace {

constexpr int kEdits = 500;

// On level 1, without the search for inputs. A file with fewer edits is scaled up, with its fixed costs.
double secondsForEdits(const Bench& bench, const std::string& solution) {
  const Measured run = bench.run({bench.program("kata"), "mutate", solution.substr(0, solution.find('/')),
                                  bench.root / "solutions" / solution, "--edits", std::to_string(kEdits),
                                  "--inputs", "0", "--format", "json"});
  const auto program = nlohmann::json::parse(run.output).at("programs").at(0);
  return run.seconds * kEdits /
         (program.at("mutants").get<double>() + program.at("uncompiled").get<double>());
}

double secondsToStart(const Bench& bench, const std::string& python, int times) {
  return bench.run({"sh", "-c", fmt::format("for i in $(seq {}); do \"$0\" -c pass; done", times), python})
      .seconds;
}

}  // namespace

void mutateSection(const Bench& bench) {
  const std::string plainFile =
      bench.write("plain.cpp", "#include <bits/stdc++.h>\n" + queensForms(bench).program);
  const auto plain = [&] {
    return bench.run({"g++", "-std=gnu++20", "-O2", plainFile, "-o", bench.scratch.path() / "plain"}).seconds;
  };
  const std::string python = kata::environmentVariable("PYTHON");
  const auto starts = [&] { return secondsToStart(bench, python, 200); };

  for (const std::string solution : {"sliding-puzzle/bfs.cpp", "sudoku/dancing-links.cpp",
                                     "knights-tour/backtracking.py", "sliding-puzzle/ida-star.py"}) {
    const bool isPython = solution.ends_with(".py");
    const auto edits = [&] { return secondsForEdits(bench, solution); };
    bench.run({bench.program("kata"), "mutate", solution.substr(0, solution.find('/')),
               bench.root / "solutions" / solution, "--edits", "2", "--inputs", "0"});
    const auto times = timeInTurns(3, {edits, [&] { return isPython ? starts() : plain(); }});
    reportRatio(fmt::format("{} edits of `{}` / {}", kEdits, solution,
                            isPython ? "200 starts of Python" : "plain g++"),
                times[0], times[1], isPython ? "≤ 1×" : "≤ 5×");
  }

  for (const std::string solution :
       {"subsets/recursion.cpp", "permutations/used-flags.cpp", "combination-sum/backtracking.cpp",
        "rat-in-a-maze/backtracking.cpp", "n-queens/backtracking.cpp"}) {
    const std::string problem = solution.substr(0, solution.find('/'));
    const std::string text = kata::readFile(bench.root / "solutions" / solution);
    const auto submit = [&] {
      return bench.run({bench.program("kata"), "submit", problem, bench.write("mine.cpp", changed(text))})
          .seconds;
    };
    submit();
    const auto times = timeInTurns(5, {submit, plain});
    reportRatio("Edit to verdict, `" + problem + "` / plain g++", times[0], times[1], "≤ 0.25×");
  }
}

}  // namespace bench
