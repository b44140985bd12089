// What the samples of `kata bench` come to: a row for each size, and forecasts.
#pragma once

#include "judge/figures/forecast.hpp"
#include "judge/inspect/samples.hpp"

namespace kata {

inline constexpr const char* kMemory = " ";  // As a quantity: it is no counter's name.

// One contender at one size.
struct BenchRow {
  std::uint64_t size;
  std::map<std::string, int> statuses{};
  int runs = 0;
  // Times and counters are those of the right runs. Empty if there is none.
  std::vector<double> cpuMs{};
  std::vector<double> callMs{};
  double memoryKib = 0;
  std::map<std::string, double> counters{};       // Medians.
  bool isTooSmall = false;                        // Its time is mostly that of starting.
  std::string stoppedBy{};                        // The verdict of the limit that most runs met.
  std::map<std::string, std::string> failures{};  // By verdict, the first reason.

  int count(const std::string& status) const { return statuses.contains(status) ? statuses.at(status) : 0; }
};

// Of one contender's samples.
std::vector<BenchRow> rowsOf(const std::vector<Sample>& samples, double startupMs);

struct Prediction {
  std::string quantity;  // A counter's name; empty for the time, in seconds; or kMemory, in MiB.
  std::size_t usable;    // Sizes.
  std::optional<Forecast> forecast;
};

// Whether the rows have times of a call alone. Then those are what is forecast.
bool timesCalls(const std::vector<BenchRow>& rows);

// The time comes first. `model` may be null.
std::vector<Prediction> predictionsFrom(const std::vector<BenchRow>& rows, double startupMs,
                                        const Model* model);

}  // namespace kata
