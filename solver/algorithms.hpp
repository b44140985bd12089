// The solutions that `queens` and the study can run: the very files that the judge judges.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "judge/support/errors.hpp"

namespace queens {

// Wrong usage, or a request past a limit.
using Refusal = kata::UsageError;

template <class Function>
struct Algorithm {
  std::string name;
  Function* run;
  int largestN;
  std::string summary;
  bool plansUnits = false;  // It hands its work to the probe, and so can use threads and shards.
  bool usesVectors = false;
  bool showsBoards = false;
  double bytesPerQueen = 0;  // For a local search, the check of its answer included.
};

using Lister = Algorithm<std::vector<std::vector<int>>(int)>;
using Counter = Algorithm<std::uint64_t(int)>;
using Solver = Algorithm<std::vector<int>(int, std::uint64_t)>;
using Estimator = Algorithm<double(int, std::uint64_t)>;

// The first of each is the default.
const std::vector<Lister>& listers();
const std::vector<Counter>& counters();
const std::vector<Solver>& solvers();
const std::vector<Estimator>& estimators();

template <class Entry>
const Entry& named(const std::vector<Entry>& table, std::string_view name) {
  std::string known;
  for (const Entry& entry : table) {
    if (entry.name == name || name.empty()) return entry;
    known += (known.empty() ? "" : ", ") + entry.name;
  }
  throw Refusal("there is no algorithm '" + std::string(name) + "' for this command. Choose from: " + known);
}

struct Range {
  int first;
  int last;
};

// "8" or "1..8", within the algorithm's limit.
Range parseRange(const std::string& text, const std::string& algorithm, int largestN);
int parseN(const std::string& text, const std::string& algorithm, int largestN);
// `what` names the value in the refusal.
std::uint64_t parseWhole(const std::string& text, const std::string& what, std::uint64_t least,
                         std::uint64_t most);
double parseReal(const std::string& text, const std::string& what, double least, double most);

}  // namespace queens
