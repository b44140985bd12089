// Runs one program under resource limits, a seccomp allow-list and Landlock, and reports what happened.
//
//   judge thread --vfork--> child: confines itself (launch.cpp), then execs the program
//        |                    stdin, stdout and stderr are files in memory: nothing to pump, no deadlock
//        |<-- socket -------- the seccomp listener, sent just before the exec (or ptrace: channel.hpp)
//        |
//        +-- supervises (sandbox.cpp) until the child ends: every few milliseconds it reads the child's
//            time and memory, and it answers the calls that the filter hands over (calls.cpp)
//
// What the program did is an Outcome. A sandbox that could not be set up is a JudgeError.
#pragma once

#include <string>
#include <vector>

#include "judge/model/limits.hpp"

namespace kata {

// What a program may do, beyond computing, using its three streams and reading the system's libraries.
struct Policy {
  std::vector<fs::path> readable{};
  std::vector<fs::path> writable{};  // With none, the calls that write files fail even without Landlock.
  bool listsFolders = false;
  // Then the limits apply to each process, and a forbidden call only fails, as no supervisor hears of it.
  bool startsProcesses = false;
  // No cap on address space, and a stack that overflows well within the memory limit: for sanitizers.
  bool reservesFreely = false;
};

struct Job {
  std::vector<std::string> arguments{};  // The first is the program's absolute path.
  Policy policy{};
  Limits limits{};
  const Descriptor* input = nullptr;  // Read from its start. None is an empty input.
  fs::path directory = "/";
  std::vector<std::string> environment{};
};

struct Outcome : Ending {
  Descriptor output{};
  Descriptor errors{};
};

Outcome runSandboxed(const Job& job);

// Loose, since reserved memory and thread stacks cost nothing until they are touched.
std::uint64_t addressSpaceCap(const Limits& limits);
// The memory limit, unless the judge's own hard limit is lower.
std::uint64_t stackLimit(const Limits& limits);
// The largest file that a tool may write. A precompiled header must fit.
constexpr std::uint64_t kToolFileBytes = 320 * kMiB;

// The layers in force on this machine, by name.
std::vector<std::string> sandboxLayers();

}  // namespace kata
