#include "solver/estimating.hpp"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <map>
#include <mutex>

namespace queens {
namespace {

class SamplingProbe : public InstalledProbe {
 public:
  explicit SamplingProbe(const EstimateOptions& options) : options_(options) {}

  // A sample that is begun is always finished and counted: dropping the slow ones could bias the mean.
  double mean(std::uint64_t /*usual*/, const std::function<double(std::uint64_t)>& sample) override {
    std::mutex mutex;
    workTogether(options_.threads, [&] {
      std::unique_lock lock(mutex);
      const double done = fractionDone();
      if (done >= 1) return false;
      if (options_.onProgress) options_.onProgress(done);
      const std::uint64_t number = begun_++;
      lock.unlock();
      const double value = sample(number);
      lock.lock();
      // Added in their order, so that the rounding is the same on any number of threads.
      for (early_[number] = value; early_.contains(count);) add(early_.extract(count).mapped());
      return true;
    });
    return total_ / static_cast<double>(count);
  }

  std::uint64_t count = 0;
  double squares = 0;  // Of the distances from the mean.
  double largest = 0;
  const Stopwatch stopwatch;

 private:
  // Welford's update, which keeps no sample.
  void add(double value) {
    const double before = count == 0 ? value : total_ / static_cast<double>(count);
    total_ += value;
    squares += (value - before) * (value - total_ / static_cast<double>(++count));
    largest = std::max(largest, value);
  }

  double fractionDone() const {
    const auto begun = static_cast<double>(begun_);
    if (options_.samples > 0) return begun / static_cast<double>(options_.samples);
    return std::min(begun / kFewestSamples, stopwatch.seconds() / options_.seconds);
  }

  const EstimateOptions& options_;
  std::uint64_t begun_ = 0;
  double total_ = 0;
  std::map<std::uint64_t, double> early_;  // Finished before one with a lower number.
};

}  // namespace

Estimate estimate(const Estimator& estimator, int n, const EstimateOptions& options) {
  SamplingProbe probe(options);
  const double mean = estimator.run(n, options.seed);
  const auto count = static_cast<double>(probe.count);
  const double margin =
      studentFactor(probe.count - 1) * std::sqrt(std::max(0.0, probe.squares) / (count - 1) / count);
  return {mean,
          std::max(0.0, mean - margin),
          mean + margin,
          probe.count,
          mean > 0 ? probe.largest / mean / count : 0,
          probe.stopwatch.seconds()};
}

double studentFactor(std::uint64_t degreesOfFreedom) {
  return quantile(boost::math::students_t(static_cast<double>(degreesOfFreedom)), 0.975);
}

}  // namespace queens
