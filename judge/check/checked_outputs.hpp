// Remembers what the checker said, for many programs that mostly give the same outputs.
#pragma once

#include <functional>
#include <map>
#include <mutex>

#include "judge/language/cache.hpp"
#include "judge/model/problem.hpp"

namespace kata {

// Any thread may use it.
class CheckedOutputs {
 public:
  // `ask` is called only for an output that is new on this test.
  std::optional<Finding> complaint(const TestCase& test, const Descriptor& output,
                                   const std::function<std::optional<Finding>()>& ask) {
    const std::string key = cacheKey({test.input, readPart(output)}, {});
    std::unique_lock lock(mutex_);
    if (const auto known = complaints_.find(key); known != complaints_.end()) return known->second;
    lock.unlock();
    auto found = ask();
    lock.lock();
    return complaints_[key] = std::move(found);
  }

 private:
  std::mutex mutex_;
  std::map<std::string, std::optional<Finding>> complaints_;
};

}  // namespace kata
