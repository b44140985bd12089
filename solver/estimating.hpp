// Runs an estimator many times over, and makes an interval from the spread of those independent samples.
#pragma once

#include "solver/algorithms.hpp"
#include "solver/machine.hpp"

namespace queens {

// With fewer, the spread says too little.
constexpr std::uint64_t kFewestSamples = 8;

struct EstimateOptions {
  std::uint64_t seed = 0;
  unsigned threads = 1;
  double seconds = 2;
  std::uint64_t samples = 0;  // If given, this many are taken, however long that takes.
  // Called, on any thread but never on two at once, with the fraction done. It may throw.
  std::function<void(double)> onProgress{};
};

struct Estimate {
  double value = 0;
  double low = 0;  // A 95% interval.
  double high = 0;
  std::uint64_t samples = 0;
  double largestShare = 0;  // Of the total, in one sample. If it is large, the interval cannot be trusted.
  double seconds = 0;
};

// One seed and number of samples give one result, on any number of threads.
Estimate estimate(const Estimator& estimator, int n, const EstimateOptions& options);

// The factor by which Student's t distribution widens a standard error to a 95% interval.
double studentFactor(std::uint64_t degreesOfFreedom);

}  // namespace queens
