// The solvers' sections. Times are those of the algorithm alone, unless a row says "whole command".
#include <fmt/core.h>
#include <sys/times.h>
#include <unistd.h>

#include <future>
#include <nlohmann/json.hpp>

#include "judge/support/text.hpp"
#include "tools/benchmarks/bench.hpp"

namespace bench {
namespace {

Words queensCommand(const Bench& bench, const std::string& line) {
  Words command = kata::splitWords(line);
  command.insert(command.begin(), bench.program("queens"));
  return command;
}

nlohmann::json resultOf(const Bench& bench, const std::string& line) {
  return nlohmann::json::parse(bench.run(queensCommand(bench, line + " --format json")).output);
}

std::function<double()> counting(const Bench& bench, const std::string& algorithm, int n,
                                 const std::string& isa, int threads = 1) {
  return [=, &bench] {
    return resultOf(bench, fmt::format("count {} --algorithm {} --isa {} --threads {}", n, algorithm, isa,
                                       threads))["seconds"]
        .get<double>();
  };
}

double cpuSecondsOfChildren() {
  tms spent{};
  times(&spent);
  return static_cast<double>(spent.tms_cutime + spent.tms_cstime) / static_cast<double>(sysconf(_SC_CLK_TCK));
}

// Two counts that share nothing show the most that a second core can give on this machine.
void timeSecondThread(const Bench& bench, const std::string& isa) {
  const auto onOneThread = counting(bench, "lattice-join", 19, isa);
  double busySeconds = 0;
  double availableSeconds = 0;
  const auto onTwoThreads = [&] {
    const double before = cpuSecondsOfChildren();
    const double seconds = counting(bench, "lattice-join", 19, isa, 2)();
    busySeconds += cpuSecondsOfChildren() - before;
    availableSeconds += 2 * seconds;
    return seconds;
  };
  const auto eachOfTwoAtOnce = [&] {
    auto other = std::async(std::launch::async, onOneThread);
    const double own = onOneThread();
    const double average = (own + other.get()) / 2;
    return average / 2;
  };
  const auto timings = timeInTurns(15, {onOneThread, onTwoThreads, eachOfTwoAtOnce});
  reportRatio("`lattice-join` at N = 19, one thread / two", timings[0], timings[1], "≥ 1.8×");
  reportRatio("One count alone / the time for each count, when two separate ones run at once", timings[0],
              timings[2], "");
  report("The share of the time in which the two threads work",
         fmt::format("{:.0f}%", 100 * busySeconds / availableSeconds));
}

}  // namespace

void countSection(const Bench& bench) {
  const std::string best = resultOf(bench, "count 1")["isa"];
  const Timing seventeen = timeInTurns(1, {counting(bench, "bitmask", 17, best)})[0];
  const Timing sixteen = timeInTurns(3, {counting(bench, "bitmask", 16, best)})[0];
  const std::vector<std::array<std::string, 3>> sets{
      {"avx512", "≥ 200×", "≥ 12×"}, {"avx2", "≥ 30×", "≥ 4×"}, {"portable", "", ""}};
  bool available = false;
  for (const auto& [isa, joinTarget, batchTarget] : sets) {
    available = available || isa == best;
    if (!available) {
      report("With " + isa, "not measured: this processor lacks it", joinTarget + " and " + batchTarget);
      continue;
    }
    reportRatio("`bitmask` / `lattice-join`, N = 17, " + isa, seventeen,
                timeInTurns(5, {counting(bench, "lattice-join", 17, isa)})[0], joinTarget);
    reportRatio("`bitmask` / `bfs-batched`, N = 16, " + isa, sixteen,
                timeInTurns(3, {counting(bench, "bfs-batched", 16, isa)})[0], batchTarget);
  }
  const Measured twenty = bench.run(queensCommand(bench, "count 20 --threads 1"), true);
  reportRatio("`lattice-join` at N = 20 / `bitmask` at 17, " + best, once(twenty.seconds), seventeen,
              "≤ 0.6× with avx512");
  report("`lattice-join` at N = 20, peak memory", fmt::format("{:.0f} MiB", twenty.peakMiB), "≤ 256 MiB");
  timeSecondThread(bench, best);
}

void solveSection(const Bench& bench) {
  const std::string shuffler = bench.scratch.path() / "shuffle";
  bench.run({"g++", "-O2", "-o", shuffler, bench.write("shuffle.cpp", R"(#include <bits/stdc++.h>
int main() { std::vector<std::uint32_t> v(10000000); std::iota(v.begin(), v.end(), 0); std::shuffle(v.begin(), v.end(), std::mt19937_64(1)); std::cout << v[0]; })")});
  int seed = 0;
  const auto seeded = [&](const std::string& line) {
    return fmt::format("solve {} --seed {}", line, ++seed);
  };
  const auto searching = [&](const std::string& line) {
    return [&, line] { return resultOf(bench, seeded(line))["seconds"].get<double>(); };
  };
  const auto times = timeInTurns(
      9, {[&] { return bench.run({shuffler}).seconds; }, searching("10000000"),
          [&] { return bench.run(queensCommand(bench, seeded("10000000")), false, false).seconds; }});
  reportRatio("`min-conflicts` at N = 10⁷ / filling and shuffling as many integers", times[1], times[0],
              "≤ 1.5×");
  reportRatio("The whole command, printing to /dev/null / the same", times[2], times[0], "≤ 2.5×");
  const Measured huge = bench.run(queensCommand(bench, seeded("100000000")), true, false);
  report("The whole command at N = 10⁸",
         fmt::format("{:.2f} bytes a queen, {:.1f} s", huge.peakMiB * kata::kMiB / 1e8, huge.seconds),
         "≤ 6 bytes");
  for (const auto& [algorithm, n] : {std::pair{"hill-climbing", 1000}, {"simulated-annealing", 1000000}}) {
    const Timing timing = timeInTurns(3, {searching(fmt::format("{} --algorithm {}", n, algorithm))})[0];
    report(fmt::format("`{}` at N = {}, the slowest of 3 seeds", algorithm, n),
           fmt::format("{:.2f} s", timing.most), "≤ 10 s");
  }
}

}  // namespace bench
