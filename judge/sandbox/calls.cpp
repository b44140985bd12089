#include "judge/sandbox/calls.hpp"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/uio.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>

#include "judge/sandbox/filter.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

std::string nameOf(const seccomp_data& call) {
  char* known = seccomp_syscall_resolve_num_arch(call.arch, call.nr);
  std::string name = known != nullptr ? known : "number " + std::to_string(call.nr);
  std::free(known);
  return name;
}

// Reading is left to Landlock. Of files to be written, only those that are no files may be.
Decision decideOpen(pid_t pid, std::uint64_t address, std::uint64_t flags, const MemoryUsage& usage) {
  std::array<char, 256> text{};
  const iovec here{text.data(), text.size() - 1};
  const iovec there{reinterpret_cast<void*>(address), here.iov_len};  // NOLINT(performance-no-int-to-ptr)
  process_vm_readv(pid, &here, 1, &there, 1, 0);
  const std::string_view path = text.data();
  if ((flags & kOpenChanges) == O_RDONLY) return {.file = std::string(path)};
  if (isOneOf(path, {"/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"}))
    return {.kind = Decision::Duplicate, .stream = 1};
  if (isOneOf(path, {"/dev/stderr", "/dev/fd/2", "/proc/self/fd/2"}))
    return {.kind = Decision::Duplicate, .stream = 2};
  if (path != "/dev/null") return {.kind = Decision::Answer, .error = EACCES, .file = std::string(path)};
  // Another thread could change the name after it has been read.
  return {.kind = usage.threads == 1 ? Decision::Proceed : Decision::Nowhere};
}

}  // namespace

Decision decideCall(const seccomp_data& call, pid_t pid, const MemoryUsage& usage) {
  const std::string name = nameOf(call);
  const auto& argument = call.args;
  if (name == "exit_group") return {};  // Handed over only so that memory is read one last time.
  if (name == "mmap") {
    // Shared pages can be dropped from the resident count while they still fill the machine. Those of a file
    // are bounded by its size.
    if ((argument[3] & MAP_SHARED) != 0 &&
        ((argument[3] & MAP_ANONYMOUS) != 0 || (argument[2] & PROT_WRITE) != 0))
      return {Decision::Answer, EACCES};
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
  if (name == "open" || name == "openat")
    return decideOpen(pid, argument[name == "open" ? 0 : 1], argument[name == "open" ? 1 : 2], usage);
  if (isFchmodat2) return {Decision::Answer, EACCES};
  // Deep recursions begin by raising the stack's limit, which is the whole memory limit already.
  if (name == "prlimit64" && argument[0] == 0 && argument[1] == RLIMIT_STACK && argument[3] == 0)
    return {Decision::Answer, 0};
  if (isOneOf(name, {"fcntl", "flock", "prlimit64"})) return {Decision::Answer, EPERM};
  // ncurses makes these as it starts, and Python 3.13 loads it for doctest and pdb.
  if (isOneOf(name, {"setfsuid", "setfsgid"})) return {Decision::Answer, EPERM};
  return {.kind = Decision::Forbid, .forbiddenCall = name};
}

std::optional<Decision> decideSocketProbe(const seccomp_data& call) {
  const std::string name = nameOf(call);
  const bool isLocal = call.args[0] == AF_UNIX;
  // So the C library begins to ask a daemon for the user's name. It would go on to connect.
  if (name == "socket" && isLocal && (call.args[1] & SOCK_NONBLOCK) != 0)
    return Decision{Decision::Answer, EACCES};
  if (name == "socket") return Decision{Decision::Nowhere};
  if (name == "socketpair" && isLocal) return Decision{};  // Its two ends reach only each other.
  if (name == "setsockopt") return Decision{Decision::Answer, 0};
  if (isOneOf(name, {"getsockopt", "getsockname"})) return Decision{Decision::Answer, ENOTSOCK};
  return std::nullopt;
}

}  // namespace kata
