// Runs one program under resource limits, a seccomp allow-list and Landlock, and reports what happened.
//
//   judge thread --vfork--> child: confines itself (launch.cpp), then execs the program
//        |                    stdin, stdout and stderr are files in memory: nothing to pump, no deadlock
//        |<-- socket -------- the seccomp listener, sent just before the exec
//        |
//        +-- supervises (sandbox.cpp) until the child ends: every few milliseconds it reads the child's
//            time and memory, and it answers the calls that the filter hands over (calls.cpp)
//
// What the program did is an Outcome. A sandbox that could not be set up is a JudgeError.
#pragma once

#include <string>
#include <vector>

#include "judge/support/files.hpp"

namespace kata {

struct Limits {
  double cpuSeconds = 1;
  std::uint64_t memoryBytes = 256 * kMiB;
  std::uint64_t outputBytes = 8 * kMiB;  // For stdout and stderr, each.
};

// Decides which system calls are allowed.
enum class Role {
  Submission,
  Sanitized,  // Also what sanitizers need, and no cap on address space.
  Writer,     // Also writes files: checkers and coverage runs.
  Tool,       // Also starts processes: the compiler. Limits apply to each process.
};

struct Job {
  std::vector<std::string> arguments{};  // The first is the program's absolute path.
  Role role = Role::Submission;
  Limits limits{};
  const Descriptor* input = nullptr;  // Read from its start. None is an empty input.
  std::vector<fs::path> readable{};   // Beyond the program itself and the system's libraries.
  std::vector<fs::path> writable{};
  fs::path directory = "/";
  std::vector<std::string> environment{};
};

// Why the supervisor killed the program, if it did.
enum class Stop { None, Cpu, Idle, Memory, Output, ForbiddenCall };

struct Outcome {
  int exitCode = 0;
  int signal = 0;
  Stop stop = Stop::None;
  std::string forbiddenCall{};
  double cpuSeconds = 0;
  double wallSeconds = 0;
  std::uint64_t peakBytes = 0;     // Resident.
  std::uint64_t stackBytes = 0;    // Of the main thread.
  std::uint64_t refusedBytes = 0;  // Address space wanted, if that met the cap.
  bool started = false;            // The judge's start-up code ran, so the loader did its work.
  Descriptor output{};
  Descriptor errors{};

  bool succeeded() const { return exitCode == 0 && signal == 0 && stop == Stop::None; }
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
