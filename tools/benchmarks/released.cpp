// This version against the last release. Each runs through its own launcher, in its own clone.
#include <fmt/core.h>

#include "tools/benchmarks/bench.hpp"

namespace bench {
namespace {

constexpr const char* kLastRelease = "fd9576c";

constexpr const char* kCounterInC = R"(static int completions(int all, int columns, int left, int right) {
  if (columns == all) return 1;
  int count = 0;
  for (int safe = all & ~(columns | left | right); safe != 0; safe &= safe - 1) {
    const int queen = safe & -safe;
    count += completions(all, columns | queen, (left | queen) << 1, (right | queen) >> 1);
  }
  return count;
}

unsigned long long countQueens(int n) { return completions((1 << n) - 1, 0, 0, 0); }
)";

double secondsInClone(const Bench& bench, const std::string& commit, const Words& arguments) {
  const char* script = R"(cd "$0" && XDG_CACHE_HOME=$0/cache XDG_STATE_HOME=$0/state exec ./kata "$@" 2>&1)";
  Words command{"bash", "-c", script, bench.scratch.path() / commit};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return bench.run(command).seconds;
}

void compareWithRelease(const std::string& what, int runs,
                        const std::function<double(const std::string&)>& measure) {
  const auto times =
      timeInTurns(runs, {[&] { return measure(kLastRelease); }, [&] { return measure("HEAD"); }});
  reportRatio(what + " / the same in version 1.1", times[1], times[0], "≤ 1×");
}

// `file` writes the file to submit, and gives its path.
void compareSubmitting(const Bench& bench, const std::string& what, int runs, const std::string& problem,
                       const std::function<std::string()>& file) {
  const auto submit = [&](const std::string& commit) {
    return secondsInClone(bench, commit, {"submit", problem, file()});
  };
  for (const char* commit : {kLastRelease, "HEAD"}) submit(commit);  // Fills the caches.
  compareWithRelease(what, runs, submit);
}

}  // namespace

void releasedSection(const Bench& bench) {
  compareWithRelease("`./kata next` in a fresh clone", 2, [&](const std::string& commit) {
    cloneAt(bench, commit);
    return secondsInClone(bench, commit, {"next"});
  });

  const QueensForms forms = queensForms(bench);
  const auto compareEdits = [&](const std::string& what, const std::string& problem, const std::string& name,
                                const std::string& text) {
    compareSubmitting(bench, what, 9, problem, [&] { return bench.write(name, changed(text)); });
  };
  compareEdits("An edited function", "n-queens", "mine.cpp", forms.function);
  compareEdits("An edited LeetCode class", "n-queens", "mine.cpp", forms.leetCodeClass);
  compareEdits("An edited whole program", "n-queens", "mine.cpp",
               "#include <bits/stdc++.h>\nusing namespace std;\n" + forms.program);
  compareEdits("An edited function in C", "n-queens-count", "mine.c", kCounterInC);

  const std::string inPython = kata::readFile(bench.root / "solutions/subsets/recursion.py");
  int edits = 0;
  compareSubmitting(bench, "An edited function in Python", 21, "subsets", [&] {
    return bench.write("mine.py", fmt::format("{}\nedit = {}\n", inPython, ++edits));
  });

  compareSubmitting(bench, "An unchanged function", 21, "n-queens",
                    [&] { return bench.write("mine.cpp", forms.function); });
  compareSubmitting(bench, "An unchanged program on 200 trivial tests", 21, trivialProblem(bench, 200), [&] {
    return bench.write("one.cpp", "#include <iostream>\nint main() { std::cout << 1 << '\\n'; }\n");
  });
}

}  // namespace bench
