// Linked into every submission, and run before any of its code.
#include <fcntl.h>
#include <malloc.h>
#include <pthread.h>
#include <stdio_ext.h>
#include <strings.h>
#include <sys/time.h>
#include <ucontext.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

// std::cout, std::clog and std::ostream::flush. They are weak, so that a C program loads no C++ library.
[[gnu::weak]] extern void* kataCout asm("_ZSt4cout");
[[gnu::weak]] extern void* kataClog asm("_ZSt4clog");
[[gnu::weak]] void* kataFlushOstream(void* stream) asm("_ZNSo5flushEv");

// Only edited copies have it.
extern "C" [[gnu::weak]] void kataServe(char** arguments);

namespace {

constexpr std::size_t kThreadStackBytes = std::size_t{8} << 20;

std::atomic<int> fatalSignal = 0;  // The first, which is the one that the judge must see.
thread_local bool isFlushing = false;

// A crash leaves nothing to measure. Raising the signal again is a call that the supervisor sees, and it
// reads the stack's size and the peak memory then.
void raiseFatalSignal(int = 0) {
  struct sigaction standard {};
  sigaction(fatalSignal, &standard, nullptr);
  sigset_t none;
  sigemptyset(&none);
  pthread_sigmask(SIG_SETMASK, &none, nullptr);
  raise(fatalSignal);
}

// A program may have given cout a buffer of its own, whose code could wait for ever.
void limitTheFlush() {
  struct sigaction action {};
  action.sa_handler = raiseFatalSignal;
  action.sa_flags = SA_ONSTACK;
  sigaction(SIGALRM, &action, nullptr);
  const itimerval once{{0, 0}, {1, 0}};
  setitimer(ITIMER_REAL, &once, nullptr);
}

// After sync_with_stdio(false), cout and clog have buffers apart from stdio's.
void flushStream(void** stream) {
  const bool isLinked = stream != nullptr && kataFlushOstream != nullptr;
  if (isLinked && *stream != nullptr) kataFlushOstream(stream);  // All zero, until it is constructed.
}

void flushOutput() {
  for (FILE* stream : {stdout, stderr}) {
    __fsetlocking(stream, FSETLOCKING_BYCALLER);  // Its lock may be held, and never be released.
    std::fflush(stream);
  }
  limitTheFlush();
  flushStream(&kataCout);
  flushStream(&kataClog);
}

// A signal that comes during a write is delivered as that returns. The buffer then still holds what was
// written, and flushing it would repeat that.
bool hasJustWritten([[maybe_unused]] const ucontext_t& interrupted) {
#ifdef __x86_64__
  const auto& registers = interrupted.uc_mcontext.gregs;
  const bool isAfterSystemCall = registers[REG_RCX] == registers[REG_RIP];
  return isAfterSystemCall && registers[REG_RDI] == STDOUT_FILENO;
#else
  return false;
#endif
}

void dieOf(int signal, bool flushes) {
  int none = 0;
  if (fatalSignal.compare_exchange_strong(none, signal)) {
    isFlushing = true;
    if (flushes) flushOutput();
  } else if (!isFlushing) {
    const timespec longEnough{2, 0};  // Another thread is flushing, and will end the process.
    nanosleep(&longEnough, nullptr);
  }
  raiseFatalSignal();
}

void onFatalSignal(int signal, siginfo_t*, void* context) {
  const bool wouldRepeat = signal == SIGXCPU && hasJustWritten(*static_cast<ucontext_t*>(context));
  dieOf(signal, !wouldRepeat);
}

// What the program has printed must not die with it. The judge stops a run with SIGXCPU.
void catchFatalSignals() {
  static std::array<char, 65536> stack;
  const stack_t spare{stack.data(), 0, stack.size()};
  sigaltstack(&spare, nullptr);
  struct sigaction action {};
  action.sa_sigaction = onFatalSignal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;  // The flush itself may crash.
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGXCPU, SIGXFSZ}) {
    struct sigaction previous {};
    sigaction(signal, &action, &previous);
    if (previous.sa_handler != SIG_DFL) sigaction(signal, &previous, nullptr);  // A sanitizer's says more.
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

// A program that `kata debug` made has its test's input beside it.
void takeDebugInput(const char* program) {
  const char* extension = std::strrchr(program, '.');
  std::array<char, 4096> path{};
  if (extension == nullptr || std::strcmp(extension, ".debug") != 0) return;
  std::snprintf(path.data(), path.size(), "%s.input", program);
  dup2(open(path.data(), O_RDONLY), STDIN_FILENO);
}

[[gnu::constructor(101)]] void startUp(int, char** arguments) {
  if (kataServe != nullptr) kataServe(arguments);
  takeDebugInput(arguments[0]);
  // The judge shares this descriptor's flags. By them it tells a failed loader from a failed submission.
  fcntl(STDERR_FILENO, F_SETFL, O_APPEND);
  catchFatalSignals();
  keepThreadsSmall();
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier): the linker looks these names up.
extern "C" {

void kataNoEntryPoint() { std::abort(); }

// For profile.cpp, which catches crashes first.
void kataFlushAndDie(int signal) { dieOf(signal, true); }

// Windows' commands to wait for a key and to clear the screen do nothing. The sandbox stops any other.
int __real_system(const char* command);
int __wrap_system(const char* command) {
  for (const char* harmless : {"pause", "pause>nul", "pause >nul", "pause > nul", "cls"}) {
    if (command != nullptr && strcasecmp(command, harmless) == 0) return 0;
  }
  return __real_system(command);
}

// scanf_s and its kin. After the target of %s, %c or %[ they take its size, which scanf must not be given.
int kataScan(FILE* stream, const char* text, const char* format, ...) {
  std::array<void*, 16> to{};
  std::size_t count = 0;
  va_list arguments;
  va_start(arguments, format);
  for (const char* at = std::strchr(format, '%'); at != nullptr; at = std::strchr(at + 1, '%')) {
    const bool stores = at[1] != '%' && at[1] != '*';
    at += 1 + std::strspn(at + 1, "*0123456789hljztL");
    if (*at == '\0') break;
    if (stores && count == to.size()) std::abort();
    if (stores) to[count++] = va_arg(arguments, void*);
    if (stores && std::strchr("sc[", *at) != nullptr) va_arg(arguments, unsigned);
  }
  va_end(arguments);
  const auto scan = [&](auto function, auto from) {
    return function(from, format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9],
                    to[10], to[11], to[12], to[13], to[14], to[15]);
  };
  return text != nullptr ? scan(std::sscanf, text) : scan(std::fscanf, stream);
}
}
// NOLINTEND(bugprone-reserved-identifier)
