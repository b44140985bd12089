// Linked into every submission, and run before any of its code.
#include <fcntl.h>
#include <malloc.h>
#include <pthread.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>

namespace {

constexpr std::size_t kThreadStackBytes = std::size_t{8} << 20;

// A crash leaves nothing to measure. Raising the signal again is a call that the supervisor sees, and it
// reads the stack's size and the peak memory then.
void reportCrashes() {
  static std::array<char, 65536> stack;
  const stack_t spare{stack.data(), 0, stack.size()};
  sigaltstack(&spare, nullptr);
  struct sigaction action {};
  action.sa_handler = [](int signal) { raise(signal); };
  action.sa_flags = static_cast<int>(SA_ONSTACK | SA_RESETHAND);
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP}) {
    struct sigaction present {};  // A sanitizer's own handler says more.
    if (sigaction(signal, nullptr, &present) == 0 && present.sa_handler == SIG_DFL)
      sigaction(signal, &action, nullptr);
  }
}

// By default each thread reserves a stack as large as the memory limit, and a heap of its own.
void keepThreadsSmall() {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, kThreadStackBytes);
  pthread_setattr_default_np(&attributes);
  mallopt(M_ARENA_MAX, 8);
}

[[gnu::constructor(101)]] void startUp() {
  // The judge shares this descriptor's flags. By them it tells a failed loader from a failed submission.
  fcntl(STDERR_FILENO, F_SETFL, O_APPEND);
  reportCrashes();
  keepThreadsSmall();
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier): the sanitizers look these names up.
extern "C" {

void kataNoEntryPoint() { std::abort(); }

// Sanitizers read their environment through /proc, which the sandbox hides.
[[gnu::visibility("default")]] const char* __asan_default_options() {
  return "detect_leaks=0:handle_abort=1:handle_sigill=1:disable_coredump=0:symbolize=0:color=never:"
         "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_container_overflow=0";
}

[[gnu::visibility("default")]] const char* __ubsan_default_options() {
  return "print_stacktrace=1:symbolize=0:color=never";
}
}
// NOLINTEND(bugprone-reserved-identifier)
