#include "solver/estimating.hpp"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <mutex>
#include <numeric>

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
      const std::size_t number = samples.size();
      const double done = fractionDone();
      if (done >= 1) return false;
      if (options_.onProgress) options_.onProgress(done);
      samples.push_back(0);
      lock.unlock();
      const double value = sample(number);
      lock.lock();
      samples[number] = value;
      return true;
    });
    return std::accumulate(samples.begin(), samples.end(), 0.0) / static_cast<double>(samples.size());
  }

  std::vector<double> samples;
  const Stopwatch stopwatch;

 private:
  double fractionDone() const {
    const auto begun = static_cast<double>(samples.size());
    if (options_.samples > 0) return begun / static_cast<double>(options_.samples);
    return std::min(begun / kFewestSamples, stopwatch.seconds() / options_.seconds);
  }

  const EstimateOptions& options_;
};

}  // namespace

Estimate estimate(const Estimator& estimator, int n, const EstimateOptions& options) {
  SamplingProbe probe(options);
  const double mean = estimator.run(n, options.seed);
  const auto& samples = probe.samples;
  const auto count = static_cast<double>(samples.size());
  double squares = 0;
  for (const double sample : samples) squares += (sample - mean) * (sample - mean);
  const double margin = studentFactor(samples.size() - 1) * std::sqrt(squares / (count - 1) / count);
  const double largest = *std::max_element(samples.begin(), samples.end());
  return {mean,           std::max(0.0, mean - margin),          mean + margin,
          samples.size(), mean > 0 ? largest / mean / count : 0, probe.stopwatch.seconds()};
}

double studentFactor(std::uint64_t degreesOfFreedom) {
  return quantile(boost::math::students_t(static_cast<double>(degreesOfFreedom)), 0.975);
}

}  // namespace queens
