// Runs edited copies on tests, starting with the test that has so far caught the most for its time.
#pragma once

#include "judge/inspect/edit_engine.hpp"

namespace kata {

// Any thread may use it.
class TestOrder {
 public:
  explicit TestOrder(const std::vector<const TestCase*>& tests);

  // The first run that does not pass, or else a run that passes.
  CopyRun firstFailure(const EditEngine& engine, const EditedCopy& copy, double leastSeconds);

 private:
  struct Record {
    const TestCase* test;
    int runs = 0;
    int failures = 0;
    double passingMs = 0;
  };

  std::vector<std::size_t> bestFirst();

  std::mutex mutex_;
  std::vector<Record> records_;
};

}  // namespace kata
