// The samples of `kata bench`, kept as CSV so that an interrupted run goes on. docs/measuring.md has the
// format.
#pragma once

#include <map>
#include <set>

#include "judge/figures/statistics.hpp"
#include "judge/support/files.hpp"
#include "judge/support/text.hpp"

namespace kata {

inline constexpr const char* kUnchecked = "unchecked";

constexpr std::size_t kMostCounters = 16;

struct Sample {
  std::string file{};
  std::string key{};
  std::uint64_t size = 0;
  int run = 0;
  std::string status{};  // A verdict, or kUnchecked.
  double cpuMs = 0;
  std::uint64_t memoryKib = 0;
  std::map<std::string, double> counters{};  // The last value of each.
  std::map<std::string, std::vector<Point>>
      traces{};  // Of those that came many times: by the report's number.
  std::string variant{};
  std::optional<double> callMs{};  // Of a declared function alone.
  std::string failure{};           // In words.
  std::string droppedCounter{};    // The first name past the limit.

  bool isRight() const { return isOneOf(status, {"AC", kUnchecked}); }
  bool metLimit() const { return isOneOf(status, {"TLE", "MLE", "OLE"}); }
};

// From the lines "kata: NAME=NUMBER". Only a first run keeps its traces, thinned to a few hundred points.
void readCounters(std::string_view errors, Sample& sample);

class SampleStore {
 public:
  // With no folder, nothing is kept.
  explicit SampleStore(fs::path folder);

  const Sample* find(const std::string& file, const std::string& key, std::uint64_t size, int run) const;
  // Saves it, if it is new.
  void add(const Sample& sample);

 private:
  void saveSamples() const;
  void saveTraces() const;
  void saveNotes() const;

  fs::path folder_;
  std::map<std::string, Sample> all_;  // Also those of other files and earlier versions, which stay on file.
  Words order_;
};

}  // namespace kata
