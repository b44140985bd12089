// What a run needs of the machine: its cores, its memory, its clock and its vector instructions.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "problems/common/probe.hpp"

namespace queens {

unsigned coreCount();
// The machine's, or its container's if that has less.
std::uint64_t memoryBytes();

// Those of "avx512", "avx2" and "portable" that this processor runs, best first.
std::vector<std::string> instructionSets();
// Keeps vector code to this set from now on. An empty name stands for the best. Returns the name.
std::string useInstructionSet(const std::string& name);

// Calls `work` on each of `threads` threads, this one among them, until it returns false there. The first
// exception stops them all, and is thrown again here.
void workTogether(unsigned threads, const std::function<bool()>& work);

class Stopwatch {
 public:
  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

// A probe that is the current one for as long as it lives.
class InstalledProbe : public Probe {
 public:
  InstalledProbe() { installed = this; }
  ~InstalledProbe() override { installed = nullptr; }
};

}  // namespace queens
