// The sections on Python, on Java and on declared functions.
#include <fmt/core.h>

#include "judge/support/text.hpp"
#include "tools/benchmarks/bench.hpp"

namespace bench {

void pythonSection(const Bench& bench) {
  const std::string python = kata::environmentVariable("PYTHON");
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

void javaSection(const Bench& bench) {
  const char* loop = R"(cd "$1" && javac Solution.java && shopt -s globstar &&
      for input in "$2"/**/*.in; do java Main <"$input" || exit; done)";
  int edits = 0;
  // The plain loop needs a main. `call` passes its `line` of input to the function, and prints the result.
  const auto compare = [&](const std::string& problem, const std::string& file, const std::string& call) {
    const std::string source = kata::readFile(bench.root / "solutions" / problem / file);
    const std::string main = fmt::format(R"(class Main {{
        public static void main(String[] words) throws Exception {{
          String line = new String(System.in.readAllBytes()).trim();
          {}
        }} }})",
                                         call);
    const fs::path folder = fs::path(bench.write("plain-java/Solution.java", source + main)).parent_path();
    const fs::path tests = bench.root / "testdata" / problem;
    const auto plain = [&] { return bench.run({"bash", "-c", loop, "loop", folder, tests}).seconds; };
    const auto submit = [&] {
      const std::string edited = fmt::format("{}\nclass Edit{} {{}}\n", source, ++edits);
      return bench.run({bench.program("kata"), "submit", problem, bench.write("Mine.java", edited)}).seconds;
    };
    submit();
    const auto times = timeInTurns(15, {plain, submit});
    reportRatio("An edited function on `" + problem + "` / javac and a plain loop", times[1], times[0],
                "≤ 1×");
  };
  compare("n-queens", "backtracking.java", R"(
      for (int[] board : new Solution().solveNQueens(Integer.parseInt(line)))
        System.out.println(java.util.Arrays.toString(board));)");
  compare("subsets", "recursion.java", R"(
      String[] items = line.substring(1, line.length() - 1).split(",");
      int[] nums = new int[items.length];
      for (int i = 0; i < nums.length; i++) nums[i] = Integer.parseInt(items[i]);
      System.out.println(new Solution().subsets(nums));)");
}

void functionsSection(const Bench& bench) {
  const auto reversing = [&](int count) {
    const std::string name = fmt::format("reverse-{}", count);
    Words values;
    for (int i = 0; i < count; ++i) values.push_back(std::to_string(i * 7919LL % 1000003));
    bench.write(name + "/problem.yaml",
                "functions: ['void flip(int[] v)']\nlimits: {time_limit: 9, output: 64}\n");
    bench.write(name + "/1.in", "[" + kata::join(values, ",") + "]");
    bench.write(name + "/1.ans", "[" + kata::join({values.rbegin(), values.rend()}, ",") + "]");
    return (bench.scratch.path() / name).string();
  };
  const std::string few = reversing(100000);
  const std::string many = reversing(1000000);
  for (const auto& [name, source] :
       {std::pair{"flip.cpp", "void flip(vector<int>& v) { reverse(v.begin(), v.end()); }"},
        {"flip.c",
         "void flip(int* v, int n) { for (int i = 0; i < --n; ++i) { int t = v[i]; v[i] = v[n]; v[n] = t; } "
         "}"},
        {"flip.py", "def flip(v):\n    v.reverse()\n"}}) {
    const std::string file = bench.write(name, source);
    const auto submit = [&](const std::string& problem) {
      return bench.run({bench.program("kata"), "submit", problem, file}).seconds;
    };
    submit(few);
    const auto times = timeInTurns(3, {[&] { return submit(few); }, [&] { return submit(many); }});
    reportRatio(fmt::format("A million values in and out / 100,000, `{}`", name), times[1], times[0],
                "about 10×");
  }
  const Words topLevel{bench.program("kata"),
                       "submit",
                       "n-queens-one",
                       bench.root / "solutions/n-queens-one/min-conflicts.cpp",
                       "--level",
                       "3"};
  const std::string output = bench.run(topLevel).output;
  report("`min-conflicts` on `n-queens-one`, level 3",
         std::string(kata::split(output.substr(output.rfind("Accepted")), '\n')[0]), "AC");
}

}  // namespace bench
