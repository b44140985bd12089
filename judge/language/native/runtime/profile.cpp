// Linked into a counted build. The compiler calls two hooks around each of the user's functions, and this
// writes the record that model/profile.hpp describes to $KATA_RECORD. Only the main thread is counted.
//
// $KATA_BUDGET is "SECONDS MEMORY OUTPUT". A run that passes one of them is stopped here, before the sandbox
// would kill it with its counts.
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>

extern "C" void __gcov_dump();                // NOLINT(bugprone-reserved-identifier)
extern "C" void kataFlushAndDie(int signal);  // In startup.cpp.

namespace {

using Count = unsigned long long;

struct Function {
  std::uintptr_t address;
  Count open;
  Count deepest;
  std::array<Count, 1000> byDepth;
};

struct Node {
  std::uintptr_t address;
  Count number;
  Count size;
};

std::array<Function, 2048> functions;  // A hash table. Only the pages that are used cost anything.
std::array<Node, 100> path;
std::array<Node, 4000> tree;
std::size_t depth = 0;
std::size_t nodes = 0;
Count calls = 0;
Count smallestKept = 1;
thread_local bool isCounted = false;
std::array<double, 3> budget;
const char* volatile overBudget = nullptr;

Function* functionAt(std::uintptr_t address) {
  for (std::size_t tries = 0; tries < 64; ++tries) {
    Function& slot = functions[(address / 4 + tries) % functions.size()];
    if (slot.address == 0) slot.address = address;
    if (slot.address == address) return &slot;
  }
  return nullptr;
}

// When the tree is full, its smallest branches go.
void leave() {
  if (--depth >= path.size()) return;
  Node node = path[depth];
  node.size = calls - node.number;
  while (nodes == tree.size() && node.size >= smallestKept) {
    smallestKept *= 2;
    const auto isSmall = [](const Node& kept) { return kept.size < smallestKept; };
    nodes = std::remove_if(tree.begin(), tree.end(), isSmall) - tree.begin();
  }
  if (node.size >= smallestKept) tree[nodes++] = node;
}

void save(const char* stoppedBy) {
  isCounted = false;
  const char* name = std::getenv("KATA_RECORD");
  std::FILE* file = name == nullptr ? nullptr : std::fopen(name, "w");
  if (file == nullptr) return;
  for (depth = std::min(depth, path.size()); depth > 0;) leave();
  for (const Function& function : functions) {
    if (function.address == 0) continue;
    std::fprintf(file, "\ncalls %zu %llu", function.address, function.deepest);
    for (Count i = 0; i < std::min<Count>(function.deepest, function.byDepth.size()); ++i)
      std::fprintf(file, " %llu", function.byDepth[i]);
  }
  for (std::size_t i = 0; i < nodes; ++i)
    std::fprintf(file, "\ncall %zu %llu %llu", tree[i].address, tree[i].number, tree[i].size);
  std::fprintf(file, "\nkept %llu\nstopped %s\n", smallestKept, stoppedBy);
  std::fclose(file);
}

void stop(const char* why) {
  std::signal(SIGPROF, SIG_IGN);
  save(why);
  __gcov_dump();
}

// Saving in the middle of a malloc could crash. So it is left to the next call, if one comes soon.
void onTick(int) {
  if (overBudget != nullptr) {
    stop(overBudget);
    _exit(0);
  }
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  if (static_cast<double>(std::clock()) > budget[0] * CLOCKS_PER_SEC) overBudget = "time";
  if (static_cast<double>(usage.ru_maxrss) * 1024 > budget[1]) overBudget = "memory";
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    struct stat status {};
    if (fstat(stream, &status) == 0 && static_cast<double>(status.st_size) > budget[2]) overBudget = "output";
  }
}

[[gnu::constructor(103)]] void begin() {
  isCounted = true;
  struct sigaction action {};
  action.sa_handler = [](int signal) {
    stop("crash");
    kataFlushAndDie(signal);
  };
  action.sa_flags = static_cast<int>(SA_ONSTACK | SA_RESETHAND);
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT}) sigaction(signal, &action, nullptr);
  const char* text = std::getenv("KATA_BUDGET");
  if (text == nullptr || std::sscanf(text, "%lf %lf %lf", &budget[0], &budget[1], &budget[2]) != 3) return;
  action.sa_handler = onTick;
  action.sa_flags = SA_ONSTACK | SA_RESTART;
  sigaction(SIGPROF, &action, nullptr);
  const itimerval often{{0, 10000}, {0, 10000}};
  setitimer(ITIMER_PROF, &often, nullptr);
}

[[gnu::destructor]] void end() {
  std::signal(SIGPROF, SIG_IGN);
  save("");
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" void __cyg_profile_func_enter(void* code, void*) {
  if (!isCounted) return;
  const auto address = reinterpret_cast<std::uintptr_t>(code);
  if (Function* function = functionAt(address)) {
    ++function->byDepth[std::min<Count>(function->open, function->byDepth.size() - 1)];
    function->deepest = std::max(function->deepest, ++function->open);
  }
  if (depth < path.size()) path[depth] = {address, calls, 0};
  ++depth;
  ++calls;
  if (overBudget != nullptr) onTick(0);
}

extern "C" void __cyg_profile_func_exit(void* code, void*) {
  if (!isCounted || depth == 0) return;
  if (Function* function = functionAt(reinterpret_cast<std::uintptr_t>(code))) --function->open;
  leave();
}
// NOLINTEND(bugprone-reserved-identifier)
