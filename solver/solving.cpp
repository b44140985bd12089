#include "solver/solving.hpp"

#include <algorithm>
#include <map>
#include <random>
#include <sstream>

#include "problems/common/placement.hpp"

namespace queens {
namespace {

std::string numberText(double value) {
  std::ostringstream text;
  text.precision(13);
  text << value;
  return text.str();
}

// Hands a solution the user's settings, and notes the ones that it declares.
class SettingsProbe : public InstalledProbe {
 public:
  explicit SettingsProbe(const std::vector<std::string>& assignments) {
    for (const auto& assignment : assignments) {
      const auto equals = assignment.find('=');
      if (equals == std::string::npos) throw Refusal("a setting is NAME=VALUE, not '" + assignment + "'");
      given_[assignment.substr(0, equals)] = assignment.substr(equals + 1);
    }
  }

  double number(const NumberSetting& setting) override {
    const std::string name(setting.name);
    declared.push_back({name, numberText(setting.standard),
                        numberText(setting.least) + " to " + numberText(setting.most),
                        std::string(setting.meaning)});
    const auto given = given_.extract(name);
    if (given.empty()) return setting.standard;
    if (!setting.whole) return parseReal(given.mapped(), name, setting.least, setting.most);
    return static_cast<double>(parseWhole(given.mapped(), name, static_cast<std::uint64_t>(setting.least),
                                          static_cast<std::uint64_t>(setting.most)));
  }

  std::string_view choice(std::string_view name, const std::vector<std::string_view>& options,
                          std::string_view meaning) override {
    std::string allowed;
    for (const auto option : options)
      allowed.append(allowed.empty() ? "" : option == options.back() ? " or " : ", ").append(option);
    declared.push_back({std::string(name), std::string(options.front()), allowed, std::string(meaning)});
    const auto given = given_.extract(std::string(name));
    if (given.empty()) return options.front();
    const auto chosen = std::find(options.begin(), options.end(), given.mapped());
    if (chosen == options.end())
      throw Refusal(std::string(name) + " must be " + allowed + ", not '" + given.mapped() + "'");
    return *chosen;
  }

  void begin() override {
    if (given_.empty()) return;
    std::string known;
    for (const auto& setting : declared) known += (known.empty() ? "" : ", ") + setting.name;
    throw Refusal("there is no setting '" + given_.begin()->first + "'. " +
                  (known.empty() ? "This algorithm has none" : "Choose from: " + known));
  }

  std::vector<SettingInfo> declared;

 private:
  std::map<std::string, std::string> given_;
};

class SearchProbe : public SettingsProbe {
 public:
  explicit SearchProbe(const SolveOptions& options) : SettingsProbe(options.settings), options_(options) {}

  void started(std::span<const int> columns, std::int64_t cost) override {
    result.searched = true;
    result.firstBoard = ifSmall(columns);
    result.initialCost = cost;
  }

  bool goOn(const SearchState& state) override {
    const double seconds = stopwatch.seconds();
    if (options_.onProgress) options_.onProgress(state, seconds);
    result.timedOut = seconds > options_.timeout;
    return !result.timedOut;
  }

  void ended(std::span<const int> columns, const SearchState& state) override {
    result.lastBoard = ifSmall(columns);
    result.state = state;
  }

  SolveResult result;
  const Stopwatch stopwatch;

 private:
  static std::vector<int> ifSmall(std::span<const int> columns) {
    return columns.size() <= kLargestDrawn ? std::vector(columns.begin(), columns.end()) : std::vector<int>();
  }

  const SolveOptions& options_;
};

std::string boardWithCost(const std::string& title, const std::vector<int>& columns, std::int64_t cost) {
  return title + ": cost " + std::to_string(cost) + (cost == 1 ? " attacking pair\n" : " attacking pairs\n") +
         (columns.empty() ? "" : "\n" + draw(pictureWithAttacks(columns)) + "\n");
}

}  // namespace

std::vector<SettingInfo> settingsOf(const Solver& solver) {
  SettingsProbe probe({});
  solver.run(1, 0);
  return probe.declared;
}

SolveResult solve(const Solver& solver, int n, const SolveOptions& options) {
  static const std::uint64_t memory = memoryBytes();
  if (const auto needed = static_cast<std::uint64_t>(solver.bytesPerQueen * n); needed > memory) {
    throw Refusal(solver.name + " needs " + std::to_string(needed >> 20) + " MiB for N = " +
                  std::to_string(n) + ", and this machine has " + std::to_string(memory >> 20) + " MiB");
  }
  if (!options.settings.empty()) {
    SettingsProbe trial(options.settings);  // An algorithm without settings never calls begin().
    solver.run(1, 0);
    trial.begin();
  }
  SearchProbe probe(options);
  std::vector<int> columns = solver.run(n, options.seed);
  SolveResult& result = probe.result;
  result.seconds = probe.stopwatch.seconds();
  result.solved = !columns.empty();
  if (result.solved) {
    const std::string fault = std::ssize(columns) == n ? faultIn(columns) : "it has the wrong length.";
    if (!fault.empty())
      throw std::logic_error(solver.name + " returned a board that is no solution: " + fault);
    if (n <= kLargestDrawn) result.lastBoard = columns;
  }
  result.solution = std::move(columns);
  return std::move(result);
}

std::string whyUnsolved(const SolveResult& result, int n) {
  const std::string cost = " The cost reached is " + std::to_string(result.state.cost) + ".";
  if (n == 2 || n == 3)
    return "N = " + std::to_string(n) + " has no solution." + (result.searched ? cost : "");
  return (result.timedOut ? "The time ran out before a solution was found."
                          : "The restarts ran out before a solution was found.") +
         cost;
}

std::string showSearch(const SolveResult& result, int n) {
  if (!result.searched)
    return result.solved ? boardWithCost("By formula, with no search", result.lastBoard, 0)
                         : "A formula makes no search, so there is no board to show.\n";
  const auto& [steps, restarts, cost] = result.state;
  return boardWithCost("Starting board", result.firstBoard, result.initialCost) +
         boardWithCost(result.solved ? "Final board" : "Best board reached", result.lastBoard, cost) +
         std::to_string(steps) + (steps == 1 ? " step, " : " steps, ") + std::to_string(restarts) +
         (restarts == 1 ? " restart. " : " restarts. ") +
         (n <= kLargestDrawn ? "X marks a queen under attack.\n"
                             : "Boards are drawn up to N = " + std::to_string(kLargestDrawn) + ".\n");
}

std::uint64_t randomSeed() { return std::random_device()(); }

}  // namespace queens
