#include "solver/machine.hpp"

#include <algorithm>
#include <atomic>
#include <fstream>
#include <future>
#include <thread>

#include "solver/algorithms.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <hwy/targets.h>
#include <sched.h>
#include <unistd.h>
#endif

namespace queens {

#ifdef _WIN32

unsigned coreCount() { return std::max(1U, std::thread::hardware_concurrency()); }

std::uint64_t memoryBytes() {
  MEMORYSTATUSEX status{};
  status.dwLength = sizeof status;
  GlobalMemoryStatusEx(&status);
  return status.ullTotalPhys;
}

std::vector<std::string> instructionSets() { return {"portable"}; }

static void limitTargets(const std::string&) {}

#else

unsigned coreCount() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
  return std::max(1U, std::thread::hardware_concurrency());
}

std::uint64_t memoryBytes() {
  auto bytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGE_SIZE);
  for (const char* file : {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"}) {
    if (std::uint64_t limit = 0; std::ifstream(file) >> limit) bytes = std::min(bytes, limit);
  }
  return bytes;
}

std::vector<std::string> instructionSets() {
  static const std::int64_t supported = hwy::SupportedTargets();  // Before any is turned off.
  std::vector<std::string> names;
  if ((supported & HWY_AVX3) != 0) names.emplace_back("avx512");
  if ((supported & HWY_AVX2) != 0) names.emplace_back("avx2");
  names.emplace_back("portable");
  return names;
}

static void limitTargets(const std::string& name) {
  // In Highway's numbering, the better a set is, the lower its bit.
  hwy::DisableTargets(name == "avx512" ? 0 : name == "avx2" ? HWY_AVX2 - 1 : 2 * HWY_AVX2 - 1);
  // Highway 1.0 would go on to the first dispatch with the processor's full list, and so ignore the above.
  hwy::GetChosenTarget().Update(hwy::SupportedTargets());
}

#endif

std::string useInstructionSet(const std::string& name) {
  const auto available = instructionSets();
  std::string chosen = name.empty() ? available.front() : name;
  if (std::find(available.begin(), available.end(), chosen) == available.end()) {
    std::string list;
    for (const auto& set : available) list += (list.empty() ? "" : ", ") + set;
    throw Refusal("'" + chosen + "' is not an instruction set of this processor. Choose from: " + list);
  }
  limitTargets(chosen);
  return chosen;
}

void workTogether(unsigned threads, const std::function<bool()>& work) {
  std::atomic<bool> failed{false};
  const auto loop = [&] {
    try {
      while (!failed && work()) {
      }
    } catch (...) {
      failed = true;
      throw;
    }
  };
  std::vector<std::future<void>> helpers;
  for (unsigned i = 1; i < threads; ++i) helpers.push_back(std::async(std::launch::async, loop));
  loop();
  for (auto& helper : helpers) helper.get();
}

}  // namespace queens
