// The judge's sections.
#include <fmt/core.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <nlohmann/json.hpp>
#include <thread>

#include "judge/support/text.hpp"
#include "tools/benchmarks/bench.hpp"

namespace bench {
namespace {

std::string backtracker(const Bench& bench) {
  return kata::readFile(bench.root / "solutions/n-queens/backtracking.cpp");
}

std::string mainCalling(const std::string& call) {
  return "int main() { int n; std::cin >> n; for (const auto& board : " + call +
         ") { for (const auto& v : board) std::cout << v << ' '; std::cout << '\\n'; } }\n";
}

struct TimedForm {
  std::string name;
  std::string submitted;
  std::string withMain;  // For the plain compile.
  std::string target;
};

std::string mebibytes(double value) { return fmt::format("{:.1f} MiB", value); }

// Seconds from a save until the verdict is shown.
double saveUnderWatch(const Bench& bench, const std::string& before, const std::string& after) {
  const char* script = R"(export LC_ALL=C; coproc { exec "$0" submit n-queens "$1" --watch 2>&1 </dev/null; }
    until_seen() { while read -r line; do [[ $line != *"$1"* ]] || return 0; done <&"${COPROC[0]}"; exit 1; }
    until_seen Watching; sleep 0.3; start=${EPOCHREALTIME/./}; echo "$2" >"$1"
    until_seen Accepted; echo $((${EPOCHREALTIME/./} - start)); kill -TERM "$COPROC_PID"; wait; true)";
  return std::stod(bench
                       .run({"bash", "-c", script, bench.program("kata"), bench.write("watched.cpp", before),
                             after})
                       .output) /
         1e6;
}

void timeFirstVerdicts(const Bench& bench, const Words& plain) {
  const auto first = [&](const std::string& problem, const std::string& solution) {
    const std::string text = kata::readFile(bench.root / "solutions" / problem / solution);
    return bench.run({bench.program("kata"), "submit", problem, bench.write("first.cpp", text)}).seconds;
  };
  const auto onEmptyCache = [&](const std::string& problem, const std::string& solution) {
    fs::remove_all(bench.scratch.path() / "cache");
    return first(problem, solution);
  };
  const auto times = timeInTurns(
      3, {[&] { return bench.run(plain).seconds; }, [&] { return onEmptyCache("subsets", "bitmask.cpp"); },
          [&] { return first("n-queens", "backtracking.cpp"); },
          [&] { return onEmptyCache("n-queens", "backtracking.cpp"); },
          [&] { return first("n-queens-count", "bitmask.cpp"); },
          [&] { return first("permutations", "swaps.cpp"); }});
  reportRatio("The first verdict on an empty cache, `subsets` / plain g++", times[1], times[0], "≤ 2×");
  reportRatio("The same, `n-queens`", times[3], times[0], "≤ 2×");
  reportRatio("The first verdict on a further kata, `permutations` / plain g++", times[5], times[0],
              "≤ 0.6×");
  reportRatio("The same, `n-queens-count`", times[4], times[0], "≤ 0.6×");
  reportRatio("The same, `n-queens`", times[2], times[0], "≤ 0.6×");
}

}  // namespace

std::string trivialProblem(const Bench& bench, int tests) {
  for (int i = 0; i < tests; ++i) {
    bench.write(fmt::format("trivial-{}/{}.in", tests, i), "1\n");
    bench.write(fmt::format("trivial-{}/{}.ans", tests, i), "1\n");
  }
  return bench.scratch.path() / fmt::format("trivial-{}", tests);
}

std::string changed(const std::string& text) {
  static int edits = 0;
  return fmt::format("{}\nint edit{};\n", text, ++edits);
}

QueensForms queensForms(const Bench& bench) {
  const std::string own = backtracker(bench);
  const std::string renamed = kata::replaceAll(own, "solveNQueens", "all");
  const std::string leetCode =
      renamed + R"(struct Solution { vector<vector<string>> solveNQueens(int n) { vector<vector<string>> out;
    for (const auto& board : all(n)) { out.emplace_back(n, string(n, '.')); for (int i = 0; i < n * n; ++i) if (board[i]) out.back()[i / n][i % n] = 'Q'; }
    return out; } };)";
  return {own, leetCode, renamed + mainCalling("all(n)")};
}

void judgeSection(const Bench& bench) {
  const QueensForms written = queensForms(bench);
  const std::string& own = written.function;
  const std::string prelude = "#include <bits/stdc++.h>\nusing namespace std;\n";
  const std::vector<TimedForm> forms{
      {"function", own, own + mainCalling("solveNQueens(n)"), "≤ 0.18×"},
      {"LeetCode class", written.leetCodeClass,
       written.leetCodeClass + mainCalling("Solution().solveNQueens(n)"), "≤ 0.22×"},
      {"whole program with its includes", prelude + written.program, written.program, "≤ 0.35×"}};

  const auto submit = [&](const std::string& text, bool watch = false) {
    return bench.run({bench.program("kata"), "submit", "n-queens", bench.write("mine.cpp", text)}, watch);
  };
  const auto plainly = [&](const std::string& text) {
    return Words{"g++", "-std=gnu++20",
                 "-O2", bench.write("plain.cpp", prelude + text),
                 "-o",  bench.scratch.path() / "plain"};
  };
  timeFirstVerdicts(bench, plainly(forms[0].withMain));
  for (const auto& form : forms) {
    const Words plain = plainly(form.withMain);
    const bool isFirst = &form == &forms.front();
    std::vector<std::function<double()>> contenders{[&] { return bench.run(plain).seconds; },
                                                    [&] { return submit(changed(form.submitted)).seconds; }};
    if (isFirst) {
      contenders.emplace_back([&] { return submit(own).seconds; });
      contenders.emplace_back([&] { return saveUnderWatch(bench, own, changed(own)); });
    }
    const auto times = timeInTurns(7, contenders);
    reportRatio("Edited " + form.name + " / plain g++", times[1], times[0], form.target);
    if (isFirst) reportRatio("Unchanged function / plain g++", times[2], times[0], "≤ 0.05×");
    if (isFirst) reportRatio("A save under `--watch` / plain g++", times[3], times[0], "≤ 0.15×");
  }
  report("The judge's own peak memory", mebibytes(submit(changed(own), true).peakMiB), "< 50 MiB");
  const auto starts = timeInTurns(21, {[&] {
                                         return bench.run({bench.root / "kata", "--version"}).seconds;
                                       },
                                       [&] {
                                         return bench.run({bench.program("kata"), "--version"}).seconds;
                                       }});
  report("What the launcher adds", fmt::format("{:.0f} ms", 1000 * (starts[0].median - starts[1].median)),
         "< 50 ms");
}

void sandboxSection(const Bench& bench) {
  const std::string source =
      bench.write("one.cpp", "#include <iostream>\nint main() { std::cout << 1 << '\\n'; }\n");
  const std::string plain = bench.scratch.path() / "one";
  bench.run({"g++", "-O2", source, "-o", plain});
  const auto submit = [&](const std::string& problem, bool watch = false) {
    return bench.run({bench.program("kata"), "submit", problem, source}, watch);
  };
  const std::string few = trivialProblem(bench, 200);
  const std::string many = trivialProblem(bench, 2000);
  submit(few);
  const auto loop = [&] {
    double seconds = 0;
    for (int i = 0; i < 200; ++i) seconds += bench.run({plain}).seconds;
    return seconds;
  };
  const auto times =
      timeInTurns(9, {loop, [&] { return submit(few).seconds; }, [&] { return submit(many).seconds; }});
  reportRatio("The whole judging of 200 trivial tests / a loop that only starts the program", times[1],
              times[0], "≤ 2×");
  reportRatio("2,000 tests / 200", times[2], times[1], "about 10×");
  report("The judge's memory for 200 and 2,000 tests",
         mebibytes(submit(few, true).peakMiB) + ", " + mebibytes(submit(many, true).peakMiB), "linear");

  const std::string printer = bench.write(
      "printer.cpp", "int main() { int n; cin >> n; string s(63, 'x'); while (n--) cout << s << '\\n'; }\n");
  const auto printing = [&](int size) {
    const std::string name = fmt::format("output-{}", size);
    std::string answer;
    for (int line = 0; line < size << 14; ++line) answer.append(63, 'x') += '\n';
    bench.write(name + "/1.in", std::to_string(size << 14));
    bench.write(name + "/1.ans", answer);
    bench.write(name + "/problem.yaml", "limits: {output: 100, time_limit: 10}\n");
    return Words{bench.program("kata"), "submit", bench.scratch.path() / name, printer};
  };
  const Words small = printing(8);
  const Words large = printing(80);
  const std::string memory =
      mebibytes(bench.run(small, true).peakMiB) + ", " + mebibytes(bench.run(large, true).peakMiB);
  const auto outputs =
      timeInTurns(3, {[&] { return bench.run(small).seconds; }, [&] { return bench.run(large).seconds; }});
  reportRatio("An output of 80 MiB / one of 8", outputs[1], outputs[0], "about 10×");
  report("The judge's memory for those of 8 and 80 MiB", memory, "linear");
}

void classSection(const Bench& bench) {
  const std::string own = backtracker(bench);
  const auto grade = [&](int files, const char* jobs, bool different) {
    const std::string folder = fmt::format("class-{}", files);
    for (int i = 0; i < files; ++i)
      bench.write(fmt::format("{}/{}.cpp", folder, i), different ? changed(own) : own);
    return bench.run({bench.program("kata"), "submit", "n-queens", bench.scratch.path() / folder, "--jobs",
                      jobs, "--format", "json"},
                     !different);
  };
  grade(1, "1", false);
  const auto times = timeInTurns(
      1, {[&] { return grade(100, "2", true).seconds; }, [&] { return grade(100, "1", true).seconds; }});
  reportRatio("100 different files on two cores / one after another", times[0], times[1], "≤ 0.6×");
  report("The judge's memory for 100 and 1,000 cached files",
         mebibytes(grade(100, "2", false).peakMiB) + ", " + mebibytes(grade(1000, "2", false).peakMiB),
         "flat");
}

void gradeSection(const Bench& bench) {
  const std::string own = backtracker(bench);
  int runs = 0;
  const auto grade = [&](int students, const char* jobs) {
    const std::string folder = fmt::format("download-{}", ++runs);
    // A new name alone would make them all copies, which the report lists pair by pair.
    for (int i = 0; i < students; ++i) {
      bench.write(fmt::format("{0}/Student {1}_{1}_assignsubmission_file_/a.cpp", folder, i),
                  changed(own) + fmt::format("int student = {};\n", i));
    }
    const fs::path download = bench.scratch.path() / folder;
    return bench.run({bench.program("kata"), "grade", "n-queens", download, "--out",
                      download.string() + "-marks", "--jobs", jobs, "--format", "json"},
                     true);
  };
  grade(1, "1");
  Measured few;
  Measured many;
  const auto times = timeInTurns(
      3, {[&] { return (few = grade(20, "2")).seconds; }, [&] { return (many = grade(200, "2")).seconds; },
          [&] { return grade(20, "1").seconds; }});
  reportRatio("`kata grade`: 200 students / 20, all different", times[1], times[0], "≤ 11×");
  reportRatio("20 students on two cores / on one", times[0], times[2], "about 0.5×");
  report("The judge's memory for 20 and 200", mebibytes(few.peakMiB) + ", " + mebibytes(many.peakMiB),
         "flat");
}

void soakSection(const Bench& bench) {
  prctl(PR_SET_CHILD_SUBREAPER, 1);  // Whatever outlives a judge becomes a child of this process.
  std::vector<std::jthread> busy(std::thread::hardware_concurrency());
  for (auto& thread : busy) {
    thread = std::jthread([](const std::stop_token& stop) {
      while (!stop.stop_requested()) {
      }
    });
  }
  std::vector<fs::path> files;
  for (const auto& entry : fs::recursive_directory_iterator(bench.root / "solutions/n-queens")) {
    if (entry.is_regular_file() && kata::contains(kata::readFile(entry), "// Expect: "))
      files.push_back(entry);
  }
  int wrong = 0;
  for (std::size_t i = 0; i < 1000; ++i) {
    const fs::path& file = files[i % files.size()];
    const Measured judged = bench.tryToRun(
        {bench.program("kata"), "submit", "n-queens", file, "--format", "json", "--no-explain"});
    const std::string verdict = nlohmann::json::parse(judged.output)["submissions"][0]["verdict"];
    wrong += kata::contains(kata::readFile(file), "// Expect: " + verdict + "\n") ? 0 : 1;
  }
  const bool clean = waitpid(-1, nullptr, WNOHANG) < 0 && fs::is_empty(bench.scratch.path() / "tmp");
  report(
      "1,000 mixed submissions with every core busy",
      fmt::format("{} wrong verdicts; {} left behind", wrong, clean ? "no process or file" : "**something**"),
      "none");
  if (wrong > 0 || !clean) throw std::runtime_error("the soak failed");
}

}  // namespace bench
