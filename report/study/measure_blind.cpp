// Part A: counting, and estimating.
#include <fmt/format.h>
#include <malloc.h>
#include <sys/utsname.h>

#include <fstream>

#include "judge/support/console.hpp"
#include "judge/support/text.hpp"
#include "report/study/journal.hpp"
#include "report/study/measure.hpp"
#include "solver/counting.hpp"
#include "solver/estimating.hpp"

namespace study {
namespace {

using std::to_string;

// The value after `name` in a file of /proc.
std::string procValue(const char* file, std::string_view name) {
  std::ifstream lines(file);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with(name))
      return kata::replaceAll(std::string(kata::trim(line.substr(line.find(':') + 1))), ",", "");
  }
  return "unknown";
}

// Memory that the process has touched, not counting program code. It starts from a trimmed heap, so that what
// a search takes is not hidden in what was free already.
class MemoryGrowth {
 public:
  MemoryGrowth() {
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << "5";  // Resets the peak.
    start_ = peakData();
  }
  long kibibytes() const { return std::max(0L, peakData() - start_); }

 private:
  static long peakData() {
    return std::stol(procValue("/proc/self/status", "VmHWM")) -
           std::stol(procValue("/proc/self/status", "RssFile"));
  }
  long start_ = 0;
};

class BlindSearch {
 public:
  BlindSearch(const kata::fs::path& folder, const Scale& scale)
      : scale_(scale),
        counts_(folder / "counts.csv",
                {"problem", "algorithm", "n", "run", "threads", "status", "seconds", "solutions", "nodes",
                 "peak_frontier", "peak_kib"},
                4) {}

  // Goes up until a cap stops it. The two fastest have no cap on time.
  void climb(const queens::Counter& counter) {
    const unsigned cap = counter.usesVectors ? 0 : scale_.capSeconds;
    for (int n = 1; n <= std::min(scale_.largestN, counter.largestN); ++n) {
      // One thread would take most of the study's time over these two.
      const unsigned threads = counter.name == "bfs-batched" && n >= 19 ? 2 : 1;
      if (!repeat("count", counter.name, n, cap, [&] { return countOnce(counter, n, threads); })) break;
    }
  }

  void climb(const queens::Lister& lister) {
    for (int n = 1; n <= std::min(12, scale_.largestN - 3); ++n) {
      repeat("list", lister.name, n, scale_.capSeconds, [&]() -> Values {
        lister.run(std::min(n, 4));
        const MemoryGrowth memory;
        const queens::Stopwatch stopwatch;
        const std::size_t boards = lister.run(n).size();
        return {"1",
                "ok",
                fmt::format("{:.4g}", stopwatch.seconds()),
                to_string(boards),
                "",
                "",
                to_string(memory.kibibytes())};
      });
    }
  }

 private:
  Values countOnce(const queens::Counter& counter, int n, unsigned threads) const try {
    counter.run(std::min(n, 4));  // Brings the code into memory.
    const MemoryGrowth memory;
    const auto result =
        queens::Count(counter, n, {.threads = threads, .memoryLimit = scale_.capMiB * kata::kMiB}).run();
    return {to_string(threads),
            "ok",
            fmt::format("{:.4g}", result.seconds),
            to_string(result.solutions),
            to_string(result.nodes),
            to_string(result.peakFrontier),
            to_string(memory.kibibytes())};
  } catch (const queens::OutOfMemory&) {
    return {to_string(threads), "memory"};
  }

  // Ten runs of a short count, three of a longer one, one of a long one. False if a cap stopped it.
  bool repeat(const char* problem, const std::string& algorithm, int n, unsigned cap,
              const std::function<Values()>& once) {
    for (int run = 1, runs = 1; run <= runs; ++run) {
      const Row row = counts_
                          .task({problem, algorithm, to_string(n), to_string(run)},
                                [&] {
                                  const auto rows =
                                      inOwnProcess(cap, [&] { return std::vector<Values>{once()}; });
                                  return rows.empty() ? std::vector<Values>{{"1", "time"}} : rows;
                                })
                          .first();
      if (row.text("status") != "ok") return false;
      const double share = row.number("seconds") / scale_.capSeconds;
      if (run == 1) runs = n <= 8 || share < 0.005 ? scale_.runs : share < 0.1 ? 3 : 1;
    }
    return true;
  }

  const Scale& scale_;
  Journal counts_;
};

void measureEstimates(const kata::fs::path& folder, const Scale& scale) {
  Journal estimates(folder / "estimates.csv",
                    {"algorithm", "n", "seed", "threads", "seconds", "samples", "estimate", "low", "high"},
                    3);
  for (const auto& estimator : queens::estimators()) {
    for (const int n : {21, 22, 23, 24, 25, 26, 27, 30, 40, 50, 100}) {
      const bool main = estimator.name == "particles";
      if (n > scale.largestEstimate || (!main && n != 27 && n != 30)) continue;
      estimates.task({estimator.name, to_string(n), to_string(n)}, [&]() -> std::vector<Values> {
        const auto result = queens::estimate(
            estimator, n,
            {.seed = 1U * n, .threads = 2, .seconds = scale.estimateSeconds / (main && n == 30 ? 1 : 20)});
        return {{"2", fmt::format("{:.4g}", result.seconds), to_string(result.samples),
                 fmt::format("{:.7g}", result.value), fmt::format("{:.7g}", result.low),
                 fmt::format("{:.7g}", result.high)}};
      });
    }
  }
}

}  // namespace

void recordMachine(const kata::fs::path& folder, const Scale& scale) {
  utsname system{};
  uname(&system);
  const Values machine{to_string(kDataVersion),
                       procValue("/proc/cpuinfo", "model name"),
                       procValue("/proc/cpuinfo", "cpu family"),
                       to_string(queens::coreCount()),
                       fmt::format("{:.0f}", static_cast<double>(queens::memoryBytes()) / (1 << 30)),
                       queens::instructionSets().front(),
                       system.machine,
                       KATA_COMPILER,
                       to_string(scale.capSeconds),
                       to_string(scale.capMiB),
                       fmt::format("{}", scale.budgetSeconds),
                       to_string(scale.seeds)};
  const Values columns{"version",      "cpu",      "cpu_family",  "cores",   "memory_gib",     "isa",
                       "architecture", "compiler", "cap_seconds", "cap_mib", "budget_seconds", "seeds"};
  const std::string text = kata::join(columns, ",") + "\n" + kata::join(machine, ",") + "\n";
  if (kata::fs::exists(folder / "machine.csv") && kata::readFile(folder / "machine.csv") != text) {
    throw std::runtime_error(
        folder.string() +
        " holds a run that was begun on another machine or compiler; delete it to start afresh");
  }
  kata::writeFile(folder / "machine.csv", text);
}

void measureBlindSearch(const kata::fs::path& folder, const Scale& scale) {
  Journal found(folder / "solutions.csv", {"algorithm", "n", "columns"}, 2);
  for (const int n : {1, 2, 3, 4, 5, 6}) {
    found.task({"bfs-pruned", to_string(n)}, [&] {
      std::vector<Values> rows;
      for (const auto& columns :
           queens::Count(named(queens::counters(), "bfs-pruned"), n, {.keepBoards = true}).run().boards) {
        rows.push_back({fmt::format("{}", fmt::join(columns, " "))});
      }
      return rows;
    });
  }
  BlindSearch search(folder, scale);
  kata::warn("part A: listing");
  for (const auto& lister : queens::listers()) search.climb(lister);
  for (const auto& counter : queens::counters()) {
    kata::warn("part A: counting with " + counter.name);
    search.climb(counter);
  }
  kata::warn("part A: estimating");
  measureEstimates(folder, scale);
}

}  // namespace study
