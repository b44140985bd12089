// What the judge found. Every message is printable text.
#pragma once

#include <cstdint>
#include <vector>

#include "judge/check/verdict.hpp"

namespace kata {

struct TestResult {
  std::string name;
  int level = 0;
  Verdict verdict = Verdict::AC;
  double cpuMs = 0;
  double wallMs = 0;
  std::uint64_t memoryKib = 0;
  std::string message{};
};

struct Result {
  std::string file;  // As given: the one field that may hold any bytes.
  Verdict verdict = Verdict::AC;
  bool judged = true;  // False for a file that was refused, or is not C++.
  std::string message{};
  std::vector<TestResult> tests{};
  std::size_t testCount = 0;  // Chosen to run, whether or not they did.

  std::size_t passed() const;
  double slowestMs() const;
  std::uint64_t peakKib() const;
  const TestResult* firstFailure() const;
};

std::string formatTime(double milliseconds);
std::string formatMemory(std::uint64_t kibibytes);

}  // namespace kata
