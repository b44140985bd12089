// Part B's experiments that count moves and time nothing, and so give the same on every machine.
#include <fmt/format.h>

#include "judge/figures/statistics.hpp"
#include "judge/support/text.hpp"
#include "report/study/journal.hpp"
#include "report/study/measure.hpp"
#include "solver/solving.hpp"

namespace study {
namespace {

// The first seed whose run shows the method at work: it starts at a cost of 2 or more, and needs no restart.
// A climb takes at least two steps, and annealing goes uphill at least twice in at most 40 moves.
Values firstTellingWalk(const std::string& algorithm, const std::string& settings, int n) {
  for (std::uint64_t seed = 1;; ++seed) {
    std::vector<std::int64_t> costs;
    const auto result = queens::solve(
        named(queens::solvers(), algorithm), n,
        {.seed = seed, .settings = kata::splitWords(settings), .onProgress = [&](const auto& state, double) {
           costs.push_back(state.cost);
         }});
    costs.push_back(result.state.cost);
    int uphill = 0;
    for (std::size_t i = 1; i < costs.size(); ++i) uphill += costs[i] > costs[i - 1] ? 1 : 0;
    const bool tells =
        algorithm == "hill-climbing" ? result.state.steps >= 2 : uphill >= 2 && result.state.steps <= 40;
    if (!result.solved || result.initialCost < 2 || !tells) continue;
    return {settings,
            std::to_string(seed),
            std::to_string(result.initialCost),
            "0",
            std::to_string(result.state.steps),
            std::to_string(uphill),
            fmt::format("{}", fmt::join(result.firstBoard, " ")),
            fmt::format("{}", fmt::join(result.lastBoard, " ")),
            fmt::format("{}", fmt::join(costs, " "))};
  }
}

Values tries(int n, double cooling, double temperature, int seeds) {
  std::vector<double> steps;
  int solved = 0;
  const Values settings{fmt::format("cooling={}", cooling), fmt::format("temperature={}", temperature),
                        "restarts=0"};
  for (int seed = 1; seed <= seeds; ++seed) {
    const auto result = queens::solve(named(queens::solvers(), "simulated-annealing"), n,
                                      {.seed = 1U * seed, .settings = settings});
    solved += result.solved ? 1 : 0;
    steps.push_back(static_cast<double>(result.state.steps));
  }
  return {std::to_string(seeds), std::to_string(solved), fmt::format("{:.2f}", kata::mean(steps)),
          fmt::format("{:.2f}", kata::standardDeviation(steps))};
}

}  // namespace

void measureMoves(const kata::fs::path& folder, const Scale& scale) {
  Journal walks(
      folder / "walks.csv",
      kata::splitWords("algorithm n settings seed initial_cost final_cost steps uphill first last costs"), 2);
  for (const auto& [algorithm, settings] : {std::pair{"hill-climbing", "restarts=0"},
                                            {"simulated-annealing", "temperature=2 restarts=0 report=1"}}) {
    for (const int n : {4, 5, 6}) {
      walks.task({algorithm, std::to_string(n)}, [&, algorithm = algorithm, settings = settings] {
        return std::vector<Values>{firstTellingWalk(algorithm, settings, n)};
      });
    }
  }

  Journal grid(folder / "settings.csv",
               kata::splitWords("n cooling temperature seeds solved mean_steps sd_steps"), 3);
  // A try on a small board is quick, and varies more.
  for (const auto& [size, triesForEachSeed] : {std::pair{6, 200}, {10, 100}, {30, 20}, {100, 5}}) {
    const int n = size;
    const int seeds = triesForEachSeed * scale.seeds;
    for (const double cooling : {0.5, 0.8, 0.9, 0.95, 0.99, 0.999}) {
      for (const double temperature : {0.2, 0.3, 0.5, 1.0, 2.0, 5.0, 20.0}) {
        grid.task({std::to_string(n), fmt::format("{}", cooling), fmt::format("{}", temperature)},
                  [&] { return std::vector<Values>{tries(n, cooling, temperature, seeds)}; });
      }
    }
  }
}

}  // namespace study
