// Runs a local search with the given settings, and checks what it finds.
#pragma once

#include <limits>

#include "solver/algorithms.hpp"
#include "solver/machine.hpp"

namespace queens {

struct SettingInfo {
  std::string name;
  std::string standard;
  std::string allowed;  // "0 to 100", "shift or swap"
  std::string meaning;
};

std::vector<SettingInfo> settingsOf(const Solver& solver);

struct SolveOptions {
  std::uint64_t seed = 0;
  std::vector<std::string> settings{};  // NAME=VALUE
  double timeout = std::numeric_limits<double>::infinity();
  // Called now and then with the seconds so far. It may throw.
  std::function<void(const SearchState&, double)> onProgress{};
};

struct SolveResult {
  bool solved = false;
  bool timedOut = false;
  bool searched = false;  // False for a formula, which has no start and no costs.
  std::vector<int> solution{};
  std::vector<int> firstBoard{};  // These two only if they are small enough to draw.
  std::vector<int> lastBoard{};
  std::int64_t initialCost = 0;
  SearchState state{};
  double seconds = 0;
};

// A setting that is unknown or out of range, or an N that cannot fit in memory, is refused before any work.
SolveResult solve(const Solver& solver, int n, const SolveOptions& options);

// Why an unsolved search ended, as a sentence.
std::string whyUnsolved(const SolveResult& result, int n);
// The first and the last board with their costs, or a summary if they are large. X marks an attacked queen.
std::string showSearch(const SolveResult& result, int n);

std::uint64_t randomSeed();

}  // namespace queens
