#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include "judge/sandbox/sandbox.hpp"

namespace kata {

// A confined, running program. Destroying it kills its whole process group.
class Child {
 public:
  Child(const Job& job, const Descriptor& output, const Descriptor& errors);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  pid_t pid() const { return pid_; }
  // Where its seccomp filter sends the calls that need a decision. A tool has none, nor has a traced child.
  const Descriptor& listener() const { return listener_; }
  bool isTraced() const { return traced_; }
  // Kills whatever is left of the group, and returns the wait status.
  int finish(rusage& usage);

 private:
  pid_t pid_ = -1;
  bool traced_ = false;
  Descriptor listener_;
  Descriptor lifeline_;
};

// What the kernel will enforce when asked for `wanted`: the judge's own hard limit cannot be raised.
std::uint64_t withinHardLimit(int resource, std::uint64_t wanted);

}  // namespace kata
