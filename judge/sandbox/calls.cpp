#include "judge/sandbox/calls.hpp"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include <cerrno>
#include <cstdlib>

#include "judge/support/text.hpp"

namespace kata {
namespace {

std::string nameOf(const seccomp_data& call) {
  char* known = seccomp_syscall_resolve_num_arch(call.arch, call.nr);
  std::string name = known != nullptr ? known : "number " + std::to_string(call.nr);
  std::free(known);
  return name;
}

}  // namespace

Decision decideCall(const seccomp_data& call, pid_t pid, const MemoryUsage& usage) {
  const std::string name = nameOf(call);
  const auto& argument = call.args;
  if (name == "exit_group") return {};  // Handed over only so that memory is read one last time.
  if (name == "mmap") {
    // Shared pages can be dropped from the resident count while they still fill the machine.
    if ((argument[3] & MAP_SHARED) != 0) return {Decision::Answer, EACCES};
    return {.newBytes = argument[1]};
  }
  if (name == "mremap") return {.newBytes = argument[2] - std::min(argument[1], argument[2])};
  if (name == "clone" && (argument[0] & CLONE_THREAD) != 0) {
    return usage.threads < kMostThreads ? Decision{} : Decision{Decision::Answer, EAGAIN};
  }
  // abort() and raise() signal the process itself.
  if (isOneOf(name, {"kill", "tgkill", "tkill"}) && static_cast<pid_t>(argument[0]) == pid) return {};
  // Coverage data is written under a lock. No one else writes that file, so the lock is only pretended.
  if (name == "fcntl" && argument[1] == F_SETLKW) return {Decision::Answer, 0};
  const bool isFchmodat2 = call.nr == 452;  // Newer than Debian 12's libseccomp.
  if (isOneOf(name, {"open", "openat"}) || isFchmodat2) return {Decision::Answer, EACCES};
  // Deep recursions begin by raising the stack's limit, which is the whole memory limit already.
  if (name == "prlimit64" && argument[0] == 0 && argument[1] == RLIMIT_STACK && argument[3] == 0)
    return {Decision::Answer, 0};
  if (isOneOf(name, {"fcntl", "flock", "prlimit64"})) return {Decision::Answer, EPERM};
  return {.kind = Decision::Forbid, .forbiddenCall = name};
}

}  // namespace kata
