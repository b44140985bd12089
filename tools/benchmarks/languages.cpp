// The sections on Python, and on a newcomer's first command.
#include <fmt/core.h>

#include "tools/benchmarks/bench.hpp"

namespace bench {

void pythonSection(const Bench& bench) {
  // The interpreter itself: a version manager's script would slow the plain loop, and flatter the judge.
  const std::string python = bench.run({"python3", "-c", "import sys; print(sys.executable, end='')"}).output;
  setenv("PYTHON", python.c_str(), 1);
  const std::string backtracker = kata::readFile(bench.root / "solutions/n-queens/backtracking.py");
  int edits = 0;
  const auto compare = [&](const std::string& what, const std::string& problem, const fs::path& tests,
                           const std::string& source, const std::string& target) {
    const std::string file = bench.write("mine.py", source);
    const char* loop =
        R"(shopt -s globstar; for input in "$1"/**/*.in; do "$2" "$3" <"$input" || exit; done)";
    const auto submit = [&] {
      return bench
          .run({bench.program("kata"), "submit", problem,
                bench.write("mine.py", fmt::format("{}\n# edit {}\n", source, ++edits))})
          .seconds;
    };
    submit();
    const auto times =
        timeInTurns(9, {[&] {
                          return bench.run({"bash", "-c", loop, "loop", tests, python, file}).seconds;
                        },
                        submit});
    reportRatio(what + " / the interpreter in a plain loop", times[1], times[0], target);
  };
  compare("An edited backtracker on `n-queens`", "n-queens", bench.root / "testdata/n-queens", backtracker,
          "≤ 1.3×");
  const std::string trivial = trivialProblem(bench, 100);
  compare("An edited one-line file on 100 trivial tests", trivial, trivial, "print(input())", "≤ 1.3×");
}

void firstSection(const Bench& bench) {
  const auto firstCommandAt = [&](const std::string& commit) {
    return [&, commit] {
      const kata::Scratch scratch;
      const fs::path clone = scratch.path() / "clone";
      bench.run({"git", "clone", "--quiet", "--no-checkout", bench.root, clone});
      bench.run({"git", "-C", clone, "-c", "advice.detachedHead=false", "checkout", "--quiet", commit});
      const char* command =
          R"(XDG_CACHE_HOME=$1/cache "$1/kata" submit n-queens "$1/solutions/n-queens/backtracking.cpp" 2>&1)";
      return bench.run({"bash", "-c", command, "first", clone}).seconds;
    };
  };
  const auto times = timeInTurns(3, {firstCommandAt("2f8f11f"), firstCommandAt("HEAD")});
  reportRatio("The README's first command in a fresh clone / the same in version 1.0", times[1], times[0],
              "≤ 1.3×");
}

}  // namespace bench
