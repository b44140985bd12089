// What a stress test costs, and how good a forecast is.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "judge/testing/known_series.hpp"
#include "tools/benchmarks/bench.hpp"

namespace bench {

void inspectSection(const Bench& bench) {
  const std::string kata = bench.program("kata");
  const std::string generator =
      bench.write("gen.c", "#include <stdio.h>\nint main(int n, char** v) { puts(v[2]); }\n");
  const std::string echo = bench.write(
      "echo.c", "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n); }\n");
  const std::string script = bench.write("echo.py", "print(input())\n");
  const std::string scriptGenerator = bench.write("gen.py", "import sys\nprint(sys.argv[2])\n");
  for (const auto& file : {generator, echo}) bench.run({"gcc", "-O2", "-w", file, "-o", file + ".bin"});
  const std::string streamGenerator = bench.write(
      "gen.cpp", "#include <iostream>\nint main(int, char** v) { std::cout << v[2] << '\\n'; }\n");
  const std::string streamEcho = bench.write(
      "echo.cpp", "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << n << '\\n'; }\n");
  for (const auto& file : {streamGenerator, streamEcho}) bench.run({"g++", "-O2", file, "-o", file + ".bin"});
  const std::string python(
      kata::trim(bench.run({"python3", "-c", "import sys; print(sys.executable)"}).output));
  const std::string folder = trivialProblem(bench, 1);
  const auto perCase = [&](const std::string& makes, const std::string& solves, const char* jobs) {
    const Measured run = bench.run({kata, "stress", folder, solves, "--against", solves, "--generator", makes,
                                    "--seconds", "3", "--jobs", jobs, "--format", "json"});
    return run.seconds / nlohmann::json::parse(run.output)["cases"].get<double>();
  };
  const auto bare = [&](const std::string& makes, const std::string& solves, int count) {
    const std::string loop =
        fmt::format("cd {0}; for i in $(seq {3}); do {1} 1 $i >in; {2} <in >a; {2} <in >b; done",
                    bench.scratch.path().string(), makes, solves, count);
    return bench.run({"sh", "-c", loop}).seconds / count;
  };
  perCase(generator, echo, "1");
  perCase(streamGenerator, streamEcho, "1");
  const auto cases =
      timeInTurns(3, {[&] { return perCase(generator, echo, "1"); },
                      [&] { return bare(generator + ".bin", echo + ".bin", 500); },
                      [&] { return perCase(scriptGenerator, script, "1"); },
                      [&] { return bare(python + " " + scriptGenerator, python + " " + script, 50); },
                      [&] { return perCase(scriptGenerator, script, "2"); },
                      [&] { return perCase(streamGenerator, streamEcho, "1"); },
                      [&] { return bare(streamGenerator + ".bin", streamEcho + ".bin", 500); }});
  reportRatio("A stress case on one core / the bare starts of its three programs, in C", cases[0], cases[1],
              "≤ 1.5×");
  reportRatio("The same in C++", cases[5], cases[6], "≤ 1.5×");
  reportRatio("The same in Python", cases[2], cases[3], "≤ 1.5×");
  reportRatio("A stress case on one core / on two", cases[2], cases[4], "about 2×");
}

void forecastSection(const Bench& bench) {
  for (const auto& group : {kata::usualSeries(), kata::furtherSeries()}) {
    std::vector<double> shares;
    for (const auto& [name, series] : group) {
      Words cells;
      for (const double noise : {0.0, 0.05}) {
        const auto [share, width] = kata::tryForecasts(series, noise);
        cells.push_back(fmt::format("{:.0f}% within {:.3g}×", 100 * share, width));
        shares.push_back(share);
      }
      report(name + ": exact; with 5% noise", kata::join(cells, "; "));
    }
    report("All of these", fmt::format("{:.0f}%", 100 * kata::mean(shares)), "about 90%");
  }
  for (const auto& [file, last] : {std::pair{"bfs-pruned.cpp", 13}, {"bitmask.cpp", 15}}) {
    const auto measured = [&, file = file, last = last](const std::string& sizes) {
      return nlohmann::json::parse(
          bench
              .run({bench.program("kata"), "bench", "n-queens-count",
                    bench.root / "solutions/n-queens-count" / file, "--sizes", sizes, "--runs", "3",
                    "--time-limit", "60", "--predict", std::to_string(last + 1), "--format", "json"})
              .output);
    };
    const double forecast = measured(fmt::format("1..{}", last))["predictions"][0]["seconds"];
    const double real = measured(std::to_string(last + 1))["rows"][0]["cpu_ms"].get<double>() / 1000;
    reportRatio(fmt::format("`{}`: the forecast for N = {} / a real run", file, last + 1), once(forecast),
                once(real), "within 1.5×");
  }
}

}  // namespace bench
