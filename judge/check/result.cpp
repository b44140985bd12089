#include "judge/check/result.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kata {

std::size_t Result::passed() const {
  return static_cast<std::size_t>(std::count_if(
      tests.begin(), tests.end(), [](const auto& test) { return test.verdict == Verdict::AC; }));
}

double Result::slowestMs() const {
  double slowest = 0;
  for (const auto& test : tests) slowest = std::max(slowest, test.cpuMs);
  return slowest;
}

std::uint64_t Result::peakKib() const {
  std::uint64_t peak = 0;
  for (const auto& test : tests) peak = std::max(peak, test.memoryKib);
  return peak;
}

const TestResult* Result::firstFailure() const {
  const auto found =
      std::find_if(tests.begin(), tests.end(), [](const auto& test) { return test.verdict != Verdict::AC; });
  return found == tests.end() ? nullptr : &*found;
}

std::string formatTime(double milliseconds) { return fmt::format("{:.0f} ms", std::max(1.0, milliseconds)); }

std::string formatMemory(std::uint64_t kibibytes) {
  return fmt::format("{:.1f} MiB", static_cast<double>(kibibytes) / 1024);
}

}  // namespace kata
