#include "judge/sandbox/launch.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cmath>
#include <csignal>
#include <cstring>

#include "judge/sandbox/filter.hpp"
#include "judge/sandbox/landlock.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

struct ResourceLimit {
  int resource;
  std::uint64_t soft;
  std::uint64_t hard = soft;
};

// All that the child needs, made in advance: it borrows the judge's memory, so it must not allocate.
struct Plan {
  std::vector<char*> arguments;
  std::vector<char*> environment;
  const char* directory = nullptr;
  std::array<int, 3> streams{};
  std::vector<ResourceLimit> limits;
  pid_t judge = 0;
  int ruleset = -1;
  int socket = -1;
  int lifeline = -1;
  bool traced = false;
  sock_fprog filter{};
  std::uint64_t cookie = 0;
  // Written by the child.
  const char* volatile failedStep = nullptr;
  volatile int error = 0;
};

// A message that carries one descriptor.
struct Parcel {
  char byte = 0;
  iovec payload{&byte, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
  msghdr message{nullptr, 0, &payload, 1, control.data(), control.size(), 0};
};

std::vector<char*> pointersTo(const std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (const auto& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<ResourceLimit> resourceLimits(const Job& job) {
  const auto seconds = static_cast<std::uint64_t>(std::ceil(job.limits.cpuSeconds));
  // A core size of 1 also turns off crash reporters, which ignore 0.
  std::vector<ResourceLimit> limits{{RLIMIT_CORE, 1}, {RLIMIT_NOFILE, 256}};
  if (job.policy.startsProcesses) {
    limits.insert(limits.end(), {{RLIMIT_CPU, seconds, seconds + 1},
                                 {RLIMIT_AS, job.limits.memoryBytes},
                                 {RLIMIT_FSIZE, kToolFileBytes}});
  } else {
    const bool freely = job.policy.reservesFreely;
    // The supervisor enforces time and memory exactly; these stand behind it. One byte past the output
    // limit may be written, as the evidence. The kernel counts its limit on time in ticks, which on a busy
    // machine run ahead of the exact clock. If that limit came first, TLE would look like a crash.
    limits.insert(limits.end(), {{RLIMIT_CPU, 2 * seconds + 1},
                                 {RLIMIT_STACK, job.limits.memoryBytes / (freely ? 4 : 1)},
                                 {RLIMIT_FSIZE, job.limits.outputBytes + 1},
                                 {RLIMIT_SIGPENDING, 1024}});
    if (!freely) limits.push_back({RLIMIT_AS, addressSpaceCap(job.limits)});
  }
  for (auto& limit : limits) {
    limit.hard = withinHardLimit(limit.resource, limit.hard);
    limit.soft = std::min(limit.soft, limit.hard);
  }
  return limits;
}

bool dieWithJudge(const Plan& plan) {
  if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != plan.judge) return false;
  if (plan.lifeline < 0) return true;
  // That signal misses the children of a compiler or a server. They inherit this end of a pipe, set up so
  // that the kernel kills the whole group when the judge's end closes.
  return fcntl(plan.lifeline, F_SETOWN, -getpid()) == 0 && fcntl(plan.lifeline, F_SETSIG, SIGKILL) == 0 &&
         fcntl(plan.lifeline, F_SETFL, O_ASYNC) == 0;
}

bool keepOnlyStreams(const Plan& plan) {
  for (int number = 0; number < 3; ++number) {
    if (dup2(plan.streams[static_cast<std::size_t>(number)], number) < 0) return false;
  }
  constexpr unsigned kCloseOnExec = 4;  // CLOSE_RANGE_CLOEXEC, from Linux 5.11.
  if (syscall(SYS_close_range, 3, ~0U, kCloseOnExec) != 0) {
    for (long number = sysconf(_SC_OPEN_MAX); number >= 3; --number)
      fcntl(static_cast<int>(number), F_SETFD, FD_CLOEXEC);
  }
  return plan.lifeline < 0 || fcntl(plan.lifeline, F_SETFD, 0) == 0;
}

// The judge may hold more descriptors than the child's limit allows, and the listener needs a number below
// it.
void freeOneDescriptor(const Plan& plan) {
  int number = 3;
  while (number == plan.ruleset || number == plan.socket || number == plan.lifeline) ++number;
  close(number);
}

bool resetSignals() {
  struct sigaction standard {};
  for (int signal = 1; signal < 32; ++signal) sigaction(signal, &standard, nullptr);
  return sigprocmask(SIG_SETMASK, &standard.sa_mask, nullptr) == 0;
}

bool applyLimits(const Plan& plan) {
  for (const auto& limit : plan.limits) {
    const rlimit value{limit.soft, limit.hard};
    if (setrlimit(limit.resource, &value) != 0) return false;
  }
  return true;
}

// With no_new_privs, not even root gets its capabilities back from an exec.
bool dropPrivileges() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> none{};
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(SYS_capset, &header, none.data()) == 0;
}

bool installFilter(const Plan& plan) {
  const unsigned long flags = plan.socket < 0 ? 0 : SECCOMP_FILTER_FLAG_NEW_LISTENER;
  const auto listener = static_cast<int>(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &plan.filter));
  if (listener < 0 || plan.socket < 0) return listener >= 0;
  Parcel parcel;
  cmsghdr* header = CMSG_FIRSTHDR(&parcel.message);
  header->cmsg_level = SOL_SOCKET;
  header->cmsg_type = SCM_RIGHTS;
  header->cmsg_len = CMSG_LEN(sizeof listener);
  std::memcpy(CMSG_DATA(header), &listener, sizeof listener);
  return syscall(SYS_sendmsg, plan.socket, &parcel.message, 0, 0, 0, plan.cookie) == 1;
}

// Returns only on failure, with the step that failed.
const char* confineAndExecute(const Plan& plan) {
  if (setsid() < 0) return "start a process group";
  if (!dieWithJudge(plan)) return "tie the process to the judge";
  if (!keepOnlyStreams(plan)) return "set up the standard streams";
  freeOneDescriptor(plan);
  if (chdir(plan.directory) != 0) return "enter the working folder";
  if (!resetSignals()) return "reset signals";
  if (!dropPrivileges()) return "drop privileges";
  if (plan.ruleset >= 0 && syscall(SYS_landlock_restrict_self, plan.ruleset, 0) != 0) return "apply Landlock";
  if (!applyLimits(plan)) return "set resource limits";
  if (plan.traced && ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) != 0)
    return "be supervised: another program holds the seccomp listener, and ptrace is refused";
  if (!installFilter(plan)) return "install the seccomp filter";
  syscall(SYS_execve, plan.arguments[0], plan.arguments.data(), plan.environment.data(), 0, 0, plan.cookie);
  return "execute it";
}

// vfork, because fork's cost grows with the judge's memory and is paid on every test.
[[gnu::noinline]] pid_t spawn(Plan& plan) {
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  const pid_t pid = vfork();
  if (pid == 0) {
    plan.failedStep = confineAndExecute(plan);
    plan.error = errno;
    syscall(SYS_exit, 127);  // exit_group would wait for the supervisor, who is waiting for us.
  }
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  return pid;
}

Descriptor receiveDescriptor(const Descriptor& socket) {
  Parcel parcel;
  int number = -1;
  if (recvmsg(socket.get(), &parcel.message, MSG_DONTWAIT | MSG_CMSG_CLOEXEC) == 1) {
    if (const cmsghdr* header = CMSG_FIRSTHDR(&parcel.message))
      std::memcpy(&number, CMSG_DATA(header), sizeof number);
  }
  return Descriptor(number);
}

}  // namespace

Child::Child(const Job& job, const Descriptor& output, const Descriptor& errors, bool isServer) {
  const bool isTool = job.policy.startsProcesses;
  std::array<int, 2> socketEnds{-1, -1};
  if (!isTool && socketpair(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0, socketEnds.data()) != 0)
    failWithErrno("cannot open a channel to the sandbox");
  const Descriptor childEnd(socketEnds[0]);
  const Descriptor judgeEnd(socketEnds[1]);
  std::array<int, 2> lifelineEnds{-1, -1};
  if ((isTool || isServer) && pipe2(lifelineEnds.data(), O_CLOEXEC) != 0)
    failWithErrno("cannot open a channel to the sandbox");
  const Descriptor childLifeline(lifelineEnds[0]);
  Descriptor judgeLifeline(lifelineEnds[1]);
  const Descriptor ruleset = landlockRuleset(job);
  const Descriptor noInput = job.input == nullptr ? memoryFile() : Descriptor();

  Plan plan;
  plan.arguments = pointersTo(job.arguments);
  plan.environment = pointersTo(job.environment);
  plan.directory = job.directory.c_str();
  plan.streams = {(job.input == nullptr ? noInput : *job.input).get(), output.get(), errors.get()};
  plan.limits = resourceLimits(job);
  plan.judge = getpid();
  plan.ruleset = ruleset.get();
  plan.lifeline = childLifeline.get();
  plan.cookie = launchCookie();
  lseek(plan.streams[0], 0, SEEK_SET);

  static std::atomic<bool> listenerIsTaken = false;
  // A program that was just written is "busy" while another thread's child still holds it open.
  for (int attempt = 0;; ++attempt) {
    traced_ = !isTool && listenerIsTaken;
    plan.traced = traced_;
    plan.socket = isTool || traced_ ? -1 : childEnd.get();
    const auto& filter = filterFor(job.policy, traced_);
    plan.filter = {static_cast<unsigned short>(filter.size()), const_cast<sock_filter*>(filter.data())};
    pid_ = spawn(plan);
    if (pid_ < 0) failWithErrno("cannot start a process");
    if (plan.socket >= 0) listener_ = receiveDescriptor(judgeEnd);
    if (plan.failedStep == nullptr && (plan.socket < 0 || listener_)) break;
    rusage unused{};
    finish(unused);
    if (plan.error == EBUSY && plan.socket >= 0) {
      listenerIsTaken = true;
    } else if (plan.error != ETXTBSY || attempt == 200) {
      errno = plan.failedStep == nullptr ? EMFILE : plan.error;
      failWithErrno("the sandbox for " + job.arguments[0] + " could not " +
                    (plan.failedStep == nullptr ? "be supervised" : plan.failedStep));
    }
    plan.failedStep = nullptr;
    usleep(5000);
  }
  lifeline_ = std::move(judgeLifeline);
}

Child::~Child() {
  rusage unused{};
  if (pid_ > 0) finish(unused);
}

int Child::finish(rusage& usage) {
  kill(-pid_, SIGKILL);  // Before the wait, while the group's number cannot be reused.
  int status = 0;
  // A traced process ends only after its threads have been waited for.
  for (pid_t ended = 0; ended != pid_ || WIFSTOPPED(status);) {
    ended = wait4(traced_ ? -pid_ : pid_, &status, __WALL, &usage);
    if (ended < 0 && errno != EINTR) break;
  }
  // The judge adopts a killed tool's children, and must see them gone before it removes their folder.
  while (lifeline_ && (waitpid(-pid_, nullptr, 0) > 0 || errno == EINTR)) {
  }
  pid_ = -1;
  return status;
}

std::uint64_t withinHardLimit(int resource, std::uint64_t wanted) {
  rlimit current{};
  getrlimit(resource, &current);
  return std::min<std::uint64_t>(wanted, current.rlim_max);
}

}  // namespace kata
