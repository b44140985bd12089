#pragma once

#include <linux/seccomp.h>
#include <sys/resource.h>
#include <sys/types.h>

#include "judge/sandbox/sandbox.hpp"

namespace kata {

// A confined, running program. Destroying it kills it.
class Confined {
 public:
  virtual ~Confined() = default;

  virtual pid_t pid() const = 0;
  // Where its seccomp filter sends the calls that need a decision. A tool has none, nor has a traced child.
  virtual const Descriptor& listener() const = 0;
  virtual bool isTraced() const = 0;
  // Calls of its own that were taken from the listener before its supervisor began. They still wait for an
  // answer.
  virtual std::vector<seccomp_notif> earlyCalls() const { return {}; }
  // Kills whatever is left of it, and returns the wait status.
  virtual int finish(rusage& usage) = 0;
};

// One that the judge has started itself, in a process group of its own.
class Child final : public Confined {
 public:
  Child(const Job& job, const Descriptor& output, const Descriptor& errors, bool isServer = false);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() override;

  pid_t pid() const override { return pid_; }
  const Descriptor& listener() const override { return listener_; }
  bool isTraced() const override { return traced_; }
  int finish(rusage& usage) override;

 private:
  pid_t pid_ = -1;
  bool traced_ = false;
  Descriptor listener_;
  Descriptor lifeline_;
};

// What the kernel will enforce when asked for `wanted`: the judge's own hard limit cannot be raised.
std::uint64_t withinHardLimit(int resource, std::uint64_t wanted);

}  // namespace kata
