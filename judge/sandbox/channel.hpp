// How the calls that a filter hands over reach the supervisor.
//
// As a rule they come through a seccomp listener. The kernel allows only one listener in a line of processes,
// and under WSL 2's mirrored networking an ancestor has it. The same filter then hands the same calls over by
// ptrace.
#pragma once

#include <linux/seccomp.h>

#include <memory>
#include <optional>

#include <array>
#include "judge/sandbox/calls.hpp"
#include "judge/sandbox/launch.hpp"

namespace kata {

class Channel {
 public:
  virtual ~Channel() = default;

  // Waits at most so long. A call stays stopped until it is answered.
  virtual std::optional<seccomp_data> nextCall(int milliseconds) = 0;
  virtual void answer(const Decision& decision) = 0;
  // From a listener: the last call, with the process that made it.
  virtual seccomp_notif lastRequest() const { return {}; }
  // Gives the caller these as its stdin, stdout and stderr, before its call is answered. Returns whether it
  // can.
  virtual bool replaceStreams(const std::array<const Descriptor*, 3>& /*streams*/) { return false; }
  bool ended() const { return ended_; }

 protected:
  bool ended_ = false;
};

// Without a listener, it only waits for the end. The descriptors are the program's stdout and stderr.
std::unique_ptr<Channel> listeningChannel(const Confined& child, const Descriptor& output,
                                          const Descriptor& errors);
// For a child that asked to be traced, and has just made its exec.
std::unique_ptr<Channel> tracingChannel(pid_t pid);

}  // namespace kata
