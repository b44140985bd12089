#include "report/queens/algorithms.hpp"

#include <charconv>
#include <sstream>

// CMake compiles each solution with its entry point renamed to one of these.
using List = std::vector<std::vector<int>>(int);
using Count = std::uint64_t(int);
using Solve = std::vector<int>(int, std::uint64_t);
using Estimate = double(int, std::uint64_t);
List list_bitmask, list_backtracking, list_backtracking_arrays, list_bfs, list_dfs;
Count count_lattice_join, count_bfs_batched, count_bitmask, count_bfs_symmetric, count_bfs_pruned,
    count_bfs_unpruned, count_dfs;
Solve solve_min_conflicts, solve_hill_climbing, solve_simulated_annealing, solve_construction;
Estimate estimate_particles, estimate_knuth;

namespace queens {
namespace {

template <class Number>
Number parseWithin(const std::string& text, const std::string& what, Number least, Number most) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc() && end == text.data() + text.size() && value >= least && value <= most)
    return value;
  std::ostringstream message;
  message.precision(12);
  message << what << " must be a " << (std::is_integral_v<Number> ? "whole " : "") << "number from " << least
          << " to " << most << ", not '" << text << "'";
  throw Refusal(message.str());
}

}  // namespace

// A listing is held whole, and N = 14 takes 300 MiB.
const std::vector<Lister>& listers() {
  static const std::vector<Lister> table{
      {"bitmask", list_bitmask, 14, "backtracking on three words"},
      {"backtracking", list_backtracking, 14, "backtracking that scans the board"},
      {"backtracking-arrays", list_backtracking_arrays, 14,
       "backtracking with an array for each kind of line"},
      {"bfs", list_bfs, 13, "breadth-first search with a queue"},
      {"dfs", list_dfs, 14, "depth-first search with a stack"}};
  return table;
}

const std::vector<Counter>& counters() {
  static const std::vector<Counter> table{{.name = "lattice-join",
                                           .run = count_lattice_join,
                                           .largestN = 24,
                                           .summary = "joins four small lattices with bitsets",
                                           .plansUnits = true,
                                           .usesVectors = true},
                                          {.name = "bfs-batched",
                                           .run = count_bfs_batched,
                                           .largestN = 24,
                                           .summary = "breadth-first in vectorised batches",
                                           .plansUnits = true,
                                           .usesVectors = true},
                                          {.name = "bitmask",
                                           .run = count_bitmask,
                                           .largestN = 24,
                                           .summary = "backtracking on three words, mirrored",
                                           .plansUnits = true},
                                          {.name = "bfs-symmetric",
                                           .run = count_bfs_symmetric,
                                           .largestN = 18,
                                           .summary = "breadth-first, mirrored, with look-ahead"},
                                          {.name = "bfs-pruned",
                                           .run = count_bfs_pruned,
                                           .largestN = 16,
                                           .summary = "breadth-first, dropping attacked children",
                                           .showsBoards = true},
                                          {.name = "bfs-unpruned",
                                           .run = count_bfs_unpruned,
                                           .largestN = 9,
                                           .summary = "breadth-first, testing only full boards",
                                           .showsBoards = true},
                                          {.name = "dfs",
                                           .run = count_dfs,
                                           .largestN = 16,
                                           .summary = "the depth-first twin of bfs-pruned",
                                           .showsBoards = true}};
  return table;
}

// Rows and columns are added, so their sum must fit an int.
const std::vector<Solver>& solvers() {
  static const std::vector<Solver> table{{.name = "min-conflicts",
                                          .run = solve_min_conflicts,
                                          .largestN = 1000000000,
                                          .summary = "a greedy random start, then repair by swaps",
                                          .bytesPerQueen = 4.7},
                                         {.name = "hill-climbing",
                                          .run = solve_hill_climbing,
                                          .largestN = 10000,
                                          .summary = "steepest ascent, with sideways moves and restarts",
                                          .bytesPerQueen = 1000},
                                         {.name = "simulated-annealing",
                                          .run = solve_simulated_annealing,
                                          .largestN = 1000000000,
                                          .summary = "random moves, accepted by Metropolis's rule",
                                          .bytesPerQueen = 100},
                                         {.name = "construction",
                                          .run = solve_construction,
                                          .largestN = 1000000000,
                                          .summary = "a closed formula, with no search",
                                          .bytesPerQueen = 4.7}};
  return table;
}

const std::vector<Estimator>& estimators() {
  static const std::vector<Estimator> table{
      {"particles", estimate_particles, 100, "a weighted sample of each level"},
      {"knuth", estimate_knuth, 100, "random walks down the search tree"}};
  return table;
}

int parseN(const std::string& text, const std::string& algorithm, int largestN) {
  return parseWithin(text, "for " + algorithm + ", N", 1, largestN);
}

Range parseRange(const std::string& text, const std::string& algorithm, int largestN) {
  const auto dots = text.find("..");
  const int first = parseN(text.substr(0, dots), algorithm, largestN);
  const int last = dots == std::string::npos ? first : parseN(text.substr(dots + 2), algorithm, largestN);
  if (last < first) throw Refusal("the range " + text + " runs backwards");
  return {first, last};
}

std::uint64_t parseWhole(const std::string& text, const std::string& what, std::uint64_t least,
                         std::uint64_t most) {
  return parseWithin(text, what, least, most);
}

double parseReal(const std::string& text, const std::string& what, double least, double most) {
  return parseWithin(text, what, least, most);
}

}  // namespace queens
