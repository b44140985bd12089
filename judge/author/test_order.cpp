#include "judge/author/test_order.hpp"

#include <numeric>

namespace kata {

TestOrder::TestOrder(const std::vector<const TestCase*>& tests) {
  for (const TestCase* test : tests) records_.push_back({test});
}

std::vector<std::size_t> TestOrder::bestFirst() {
  const std::scoped_lock lock(mutex_);
  const auto msPerFailure = [&](std::size_t i) {
    const Record& record = records_[i];
    const double chance = (record.failures + 1.0) / (record.runs + 2.0);
    const double ms = 1 + record.passingMs / std::max(1, record.runs - record.failures);
    return ms / chance;
  };
  std::vector<std::size_t> order(records_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, msPerFailure);
  return order;
}

CopyRun TestOrder::firstFailure(const EditEngine& engine, const EditedCopy& copy, double leastSeconds) {
  for (const std::size_t i : bestFirst()) {
    Record& record = records_[i];
    CopyRun run = engine.run(copy, *record.test, leastSeconds);
    const std::scoped_lock lock(mutex_);
    ++record.runs;
    if (run.fate != Fate::Passes) {
      ++record.failures;
      return run;
    }
    record.passingMs += run.result.cpuMs;
  }
  return {};
}

}  // namespace kata
