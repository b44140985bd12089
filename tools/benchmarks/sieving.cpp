// The default counter against that of version 1.0, which has no sieve.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "judge/support/text.hpp"
#include "tools/benchmarks/bench.hpp"

namespace bench {
namespace {

constexpr const char* kFirstVersion = "2f8f11f";

struct Counted {
  double seconds;
  double peakMiB;
};

// A whole count must be the published one.
Counted countWith(const Bench& bench, const std::string& program, int n, const std::string& options) {
  const Measured run =
      bench.run(kata::splitWords(fmt::format("{} count {} --format json {}", program, n, options)), true);
  const auto result = nlohmann::json::parse(run.output);
  const std::string row = fmt::format("\n{}\t{}\t", n, result["solutions"].get<std::string>());
  if (!result.contains("shard") &&
      !kata::contains(kata::readFile(bench.root / "report/reference/counts.tsv"), row))
    throw std::runtime_error("a wrong count: " + run.output);
  return {result["seconds"].get<double>(), run.peakMiB};
}

std::string releasedCounter(const Bench& bench) {
  const fs::path launcher = cloneAt(bench, kFirstVersion) / "queens";
  bench.run({launcher, "--version"});
  return launcher;
}

Words vectorSets(const Bench& bench) {
  Words sets;
  for (const std::string isa : {"avx512", "avx2"}) {
    if (bench.tryToRun({"sh", "-c", R"("$0" count 1 --isa "$1" 2>&1)", bench.program("queens"), isa}).code ==
        0) {
      sets.push_back(isa);
    } else {
      report("With " + isa, "not measured: this processor lacks it");
    }
  }
  return sets;
}

}  // namespace

void sieveSection(const Bench& bench) {
  const std::string released = releasedCounter(bench);
  double peak = 0;
  const auto compare = [&](int n, const std::string& isa, int runs, const std::string& target) {
    const std::string options = "--threads 1 --isa " + isa;
    const auto times = timeInTurns(runs, {[&] { return countWith(bench, released, n, options).seconds; },
                                          [&] {
                                            const Counted now =
                                                countWith(bench, bench.program("queens"), n, options);
                                            peak = std::max(peak, now.peakMiB);
                                            return now.seconds;
                                          }});
    reportRatio(fmt::format("Version 1.0 / now, N = {}, {}", n, isa), times[0], times[1], target);
  };
  for (const auto& isa : vectorSets(bench)) {
    compare(18, isa, 7, "≥ 1×");
    compare(19, isa, 3, "≥ 1.4×");
    compare(20, isa, 1, "≥ 1.7×");
  }
  compare(18, "portable", 3, "≥ 1×");
  report("Peak memory", fmt::format("{:.0f} MiB", peak), "≤ 256 MiB");
}

// Version 1.0 would take half an hour, so its time is projected from two shards: each makes all the lists,
// and does its share of the rest.
void largeSieveSection(const Bench& bench) {
  const std::string released = releasedCounter(bench);
  const std::string isa = vectorSets(bench).at(0);
  for (const int n : {21, 22}) {
    const std::string options = fmt::format("--threads {} --isa {}", n - 20, isa);
    const auto shard = [&](int count) {
      const fs::path file = bench.scratch.path() / fmt::format("{}-{}-{}", isa, n, count);
      return countWith(bench, released, n,
                       fmt::format("{} --shard 1/{} --checkpoint {}", options, count, file.string()))
          .seconds;
    };
    constexpr int kFew = 16;
    constexpr int kMany = 1024;
    const double large = shard(kFew);
    const double shared = (large - shard(kMany)) / (1.0 / kFew - 1.0 / kMany);
    const Counted now = countWith(bench, bench.program("queens"), n, options);
    reportRatio(
        fmt::format("Version 1.0, projected / now, N = {}, {}, {}", n, isa, kata::counted(n - 20, "thread")),
        once(large - shared / kFew + shared), once(now.seconds), n == 21 ? "≥ 1.4×" : "≥ 2×");
    report(fmt::format("Peak memory, N = {}", n), fmt::format("{:.0f} MiB", now.peakMiB));
  }
}

}  // namespace bench
