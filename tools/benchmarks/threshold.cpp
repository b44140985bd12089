// From which lead of one colour over the other the sieve beats the dense join.
#include <fmt/core.h>

#include "solver/algorithms.hpp"
#include "solver/machine.hpp"
#include "tools/benchmarks/bench.hpp"

namespace bench {
namespace {

// While it exists, lattice-join runs on one thread, and sieves from a given lead on, at any N.
class SievingFrom : queens::InstalledProbe {
 public:
  explicit SievingFrom(int lead) : lead_(lead) {}

 private:
  double number(const queens::NumberSetting& setting) override {
    if (setting.name == "sieve-from") return setting.least;
    return setting.name == "sieve-lead" ? lead_ : setting.standard;
  }
  bool takesRuns() const override { return true; }

  int lead_;
};

double secondsSievingFrom(int lead, int n) {
  SievingFrom probe(lead);
  const queens::Stopwatch stopwatch;
  queens::named(queens::counters(), "lattice-join").run(n);
  return stopwatch.seconds();
}

struct ThresholdTrial {
  int n;
  int lead;
  int runs;
};

}  // namespace

void thresholdSection(const Bench& /*bench*/) {
  const std::string isa = queens::useInstructionSet("");
  for (const ThresholdTrial trial : {ThresholdTrial{18, 2, 7}, {19, 3, 5}, {19, 5, 5}, {20, 4, 1}}) {
    const auto counting = [&](int lead) { return [&, lead] { return secondsSievingFrom(lead, trial.n); }; };
    const auto times = timeInTurns(trial.runs, {counting(trial.lead + 1), counting(trial.lead)});
    reportRatio(fmt::format("N = {}, {}: a lead of {} joined densely / sieved", trial.n, isa, trial.lead),
                times[0], times[1], "");
  }
}

}  // namespace bench
