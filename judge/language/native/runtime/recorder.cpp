// Linked into a recorded build. The copy of the user's file calls it at each step, through kata/recorder.h,
// and it writes the record that model/trace_record.cpp describes. Only the main thread is recorded.
#include "kata/recorder.h"

#include <sys/stat.h>

#include <atomic>
#include <cerrno>
#include <csetjmp>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <utility>

#include "recorder_layouts.hpp"

// The C library's own allocator, below the functions that this file replaces.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" void* __libc_malloc(std::size_t bytes);
extern "C" void* __libc_calloc(std::size_t count, std::size_t bytes);
extern "C" void* __libc_realloc(void* block, std::size_t bytes);
extern "C" void __libc_free(void* block);
// NOLINTEND(bugprone-reserved-identifier)

KataInt kataIsRecording = 0;

namespace kata_recorder {
namespace {

// It is read by its writer, or else by its layout.
struct Variable {
  const char* name = "";
  const void* address = nullptr;
  std::size_t bytes = 0;
  KataWriter writer = nullptr;
  LaidOut layout{};
};

// Each variable's name and words, in the order in which the step named them.
using Readings = std::vector<std::pair<std::string_view, std::string>>;

const std::string* wordsIn(const Readings& readings, std::string_view name) {
  for (const auto& [own, words] : readings) {
    if (own == name) return &words;
  }
  return nullptr;
}

struct Call {
  int number = 0;
  const char* file = "";
  int exceptions = 0;  // Those that were under way as it began.
  int line = 0;
  std::vector<Variable> variables{};
  Readings now{};         // As they were last read.
  Readings shown{};       // At its last step.
  std::string opening{};  // The line that goes before its first step.
  std::string result{};
};

// True on the main thread, while the user's own code runs there.
thread_local bool isWatching = false;

// While it lives, allocations and calls are the recorder's own.
struct Unwatched {
  const bool wasWatching = std::exchange(isWatching, false);

  ~Unwatched() { isWatching = wasWatching; }
};

sigjmp_buf* escape = nullptr;  // Set while a value is being read.

class Recorder {
 public:
  Recorder(std::FILE* record, std::size_t steps, std::size_t bytes, ValueLimits limits)
      : values(blocks, limits), record_(record), stepsLeft_(steps), mostBytes_(bytes) {}

  int enter(const char* file, const char* function, const char* parameters) {
    const int parent = calls_.empty() ? -1 : calls_.back().number;
    Call& call = calls_.emplace_back(Call{callCount_++, file, std::uncaught_exceptions()});
    call.opening = "call\t" + std::to_string(parent) + "\t" + function + "\t" + parameters + "\n";
    return static_cast<int>(calls_.size());
  }

  // After a longjmp, the calls above this one are gone.
  Call* callAt(int depth) {
    if (depth < 1 || depth > std::ssize(calls_)) return nullptr;
    while (depth < std::ssize(calls_)) dropCall();
    return &calls_.back();
  }

  void see(const Variable& variable, bool isArray) {
    Call& call = calls_.back();
    call.variables.push_back(variable);
    blocks.addVariable(variable.address,
                       {variable.bytes, isArray ? BlockKind::Array : BlockKind::Single, call.number});
  }

  void endStep(bool isLast) {
    readVariables(calls_.back());
    if (!isLast) writeStep(calls_.back(), "step");
  }

  // The expression that gave the result may have changed the variables, which are gone once the call ends.
  void takeResult(int depth, const Variable& result) {
    Call* call = callAt(depth);
    if (call == nullptr) return;
    call->result = wordsOf(result);
    readVariables(*call);
  }

  void leave(int depth) {
    Call* call = callAt(depth);
    if (call == nullptr) return;
    writeStep(*call, std::uncaught_exceptions() > call->exceptions ? "throw" : "return");
    dropCall();
  }

  void noteOtherThread() {
    if (!sawOtherThread_.exchange(true)) writeAtOnce("threads\n");
  }

  Blocks blocks;
  Layouts layouts;
  ValueWriter values;

 private:
  void dropCall() {
    blocks.endCall(calls_.back().number);
    calls_.pop_back();
  }

  // A faulty program may have a dangling reference, or may have written over a container.
  const std::string& wordsOf(const Variable& variable) {
    sigjmp_buf here;
    values.begin();
    if (sigsetjmp(here, 0) != 0) {
      values.giveUp();
    } else {
      escape = &here;
      write(variable);
    }
    escape = nullptr;
    return values.words();
  }

  void write(const Variable& variable) {
    if (variable.writer != nullptr) return variable.writer(variable.address, variable.bytes);
    variable.layout.write(values, *variable.layout.root, static_cast<const char*>(variable.address));
  }

  void readVariables(Call& call) {
    call.now.clear();
    for (const Variable& variable : call.variables) {
      const std::string& words = wordsOf(variable);
      if (words != "?function") call.now.emplace_back(variable.name, words);
    }
  }

  std::string changesIn(Call& call) {
    std::string lines;
    for (const auto& [name, words] : call.shown) {
      if (wordsIn(call.now, name) == nullptr) lines += "unset\t" + std::string(name) + "\n";
    }
    for (const auto& [name, words] : call.now) {
      const std::string* before = wordsIn(call.shown, name);
      if (before != nullptr && *before == words) continue;
      const bool isSame = std::exchange(lastSet_[name], words) == words;
      lines +=
          isSame ? "same\t" + std::string(name) + "\n" : "set\t" + std::string(name) + "\t" + words + "\n";
    }
    call.shown = call.now;
    return lines;
  }

  std::string printing() {
    std::cout.flush();
    std::fflush(stdout);
    struct stat output {};
    if (fstat(1, &output) != 0 || output.st_size == printed_) return "";
    printed_ = output.st_size;
    return "printed\t" + std::to_string(printed_) + "\n";
  }

  void writeStep(Call& call, const char* sort) {
    if (stepsLeft_ == 0) return stop("steps");
    if (written_ >= mostBytes_) return stop("size");
    std::string text = std::exchange(call.opening, {}) + changesIn(call) + printing();
    text += std::string(sort) + "\t" + std::to_string(call.number) + "\t" + call.file;
    text += "\t" + std::to_string(call.line) + "\t" + call.result + "\n";
    writeAtOnce(text);
    --stepsLeft_;
    written_ += text.size();
  }

  void stop(const std::string& why) {
    writeAtOnce("stopped\t" + why + "\n");
    if (std::getenv("KATA_STOP") != nullptr) std::_Exit(0);
    kataIsRecording = 0;
  }

  // So that a crash loses nothing.
  void writeAtOnce(const std::string& text) {
    std::fputs(text.c_str(), record_);
    std::fflush(record_);
  }

  std::FILE* record_;
  std::size_t stepsLeft_;
  const std::size_t mostBytes_;
  std::size_t written_ = 0;
  long printed_ = 0;
  int callCount_ = 0;
  std::vector<Call> calls_;
  std::map<std::string_view, std::string> lastSet_;
  std::atomic<bool> sawOtherThread_ = false;
};

Recorder* recorder = nullptr;  // It is never destroyed: the user's destructors may run after this file's.
thread_local bool isMainThread = false;
struct sigaction usualOnFault {};

bool isRecordingHere() { return kataIsRecording != 0 && isWatching; }

void onFault(int signal, siginfo_t* details, void* context) {
  if (isMainThread && escape != nullptr) siglongjmp(*escape, 1);
  usualOnFault.sa_sigaction(signal, details, context);
}

[[gnu::constructor(103)]] void begin() {
  const char* name = std::getenv("KATA_RECORD");
  const char* limitsText = std::getenv("KATA_LIMITS");
  std::FILE* record = name == nullptr || limitsText == nullptr ? nullptr : std::fopen(name, "a");
  if (record == nullptr) return;
  static const std::ios_base::Init streams;
  std::size_t steps = 0;
  std::size_t bytes = 0;
  ValueLimits limits;
  std::istringstream(limitsText) >> steps >> bytes >> limits.inContainer >> limits.inValue >> limits.deepest;
  recorder = new Recorder(record, steps, bytes, limits);

  sigaction(SIGSEGV, nullptr, &usualOnFault);  // That of startup.cpp.
  struct sigaction action = usualOnFault;
  action.sa_sigaction = onFault;
  sigaction(SIGSEGV, &action, nullptr);
  sigaction(SIGBUS, &action, nullptr);
  isMainThread = isWatching = true;
  kataIsRecording = 1;
}

// `setBytes` of it have a value already. Of the rest, only the start is marked: it may be huge, and unused.
void* noteAllocation(void* block, std::size_t bytes, std::size_t setBytes) {
  constexpr std::size_t kMostMarked = 65536;
  if (block == nullptr || !isRecordingHere()) return block;
  const Unwatched unwatched;
  recorder->blocks.add(block, {bytes});
  if (setBytes < bytes)
    std::memset(static_cast<char*>(block) + setBytes, kUnsetByte, std::min(bytes - setBytes, kMostMarked));
  return block;
}

// Returns its size, or the largest size if that is not known.
std::size_t forgetAllocation(void* block) {
  if (block == nullptr) return 0;
  if (!isRecordingHere()) return SIZE_MAX;
  const Unwatched unwatched;
  const auto known = recorder->blocks.from(block);
  recorder->blocks.remove(block);
  return known ? known->bytes : SIZE_MAX;
}

ItemWriter itemWriterOf(KataWriter writer) {
  return [writer](const char* item) { writer(item, 0); };
}

}  // namespace
}  // namespace kata_recorder

using namespace kata_recorder;

extern "C" {

void* malloc(std::size_t bytes) noexcept { return noteAllocation(__libc_malloc(bytes), bytes, 0); }

void* calloc(std::size_t count, std::size_t bytes) noexcept {
  return noteAllocation(__libc_calloc(count, bytes), count * bytes, SIZE_MAX);
}

void* realloc(void* block, std::size_t bytes) noexcept {
  const std::size_t oldBytes = forgetAllocation(block);
  return noteAllocation(__libc_realloc(block, bytes), bytes, oldBytes);
}

void free(void* block) noexcept {
  forgetAllocation(block);
  __libc_free(block);
}

// For driver.cpp.
void kataNoteLent(const void* start, KataLong bytes) {
  if (!isRecordingHere()) return;
  const Unwatched unwatched;
  const BlockKind kind = recorder->blocks.from(start) ? BlockKind::Array : BlockKind::Single;
  recorder->blocks.add(start, {static_cast<std::size_t>(bytes), kind});
}

KataInt kataEnter(const char* file, const char* function, const char* parameters) {
  if (kataIsRecording != 0 && !isMainThread) recorder->noteOtherThread();
  if (!isRecordingHere()) return 0;
  const Unwatched unwatched;
  return recorder->enter(file, function, parameters);
}

void kataLeave(const KataInt* call) {
  if (!isRecordingHere()) return;
  const Unwatched unwatched;
  recorder->leave(*call);
}

KataInt kataBeginStep(KataInt call, KataInt line) {
  if (!isRecordingHere() || call == 0) return 0;
  isWatching = false;
  Call* open = recorder->callAt(call);
  isWatching = open == nullptr;
  if (open == nullptr) return 0;
  open->line = line;
  open->variables.clear();
  return 1;
}

void kataEndStep(KataInt isLast) {
  const int error = errno;
  recorder->endStep(isLast != 0);
  errno = error;
  isWatching = true;
}

void kataSeeWritten(const char* name, const void* address, KataSize bytes, KataInt isArray,
                    KataWriter writer) {
  recorder->see({name, address, bytes, writer}, isArray != 0);
}

void kataSeeLaidOut(const char* name, const void* address, const char* layout, KataSize first,
                    KataSize second, KataSize third) {
  const LaidOut laidOut{&recorder->layouts.of(layout), {first, second, third}};
  recorder->see({name, address, laidOut.bytesOf(*laidOut.root), nullptr, laidOut},
                LaidOut::isArray(*laidOut.root));
}

void kataResultWritten(KataInt call, const void* address, KataWriter writer) {
  if (!isRecordingHere()) return;
  const Unwatched unwatched;
  recorder->takeResult(call, {.address = address, .writer = writer});
}

void kataResultLaidOut(KataInt call, const void* address, const char* layout) {
  if (!isRecordingHere()) return;
  const Unwatched unwatched;
  recorder->takeResult(call, {.address = address, .layout = {&recorder->layouts.of(layout)}});
}

void kataWriteWord(const char* word) { recorder->values.word(word); }
void kataWriteScalar(const void* address, KataSize bytes, char kind) {
  recorder->values.scalar(address, bytes, kind);
}
void kataWriteText(const char* text, KataSize length) { recorder->values.text(text, length); }
void kataWriteCharArray(const char* text, KataSize length) { recorder->values.charArray(text, length); }
void kataWriteCharPointer(const char* target) { recorder->values.charPointer(target); }

void kataWritePointer(const void* target, KataSize itemBytes, KataInt isToStruct, KataWriter writer) {
  recorder->values.pointer(target, itemBytes, isToStruct != 0, itemWriterOf(writer));
}

void kataWriteOpaque(const char* signature, KataInt isEmpty) {
  if (std::strstr(signature, "lambda") != nullptr || std::strstr(signature, "function<") != nullptr)
    return kataWriteWord("?function");
  kataWriteWord(isEmpty != 0 ? "[record ]0" : "?object");
}

void kataWriteArray(const void* first, KataSize count, KataSize itemBytes, KataSize cellBytes,
                    KataWriter writer) {
  const auto* start = static_cast<const char*>(first);
  if (cellBytes > 0) return recorder->values.grid(start, count, itemBytes, cellBytes, itemWriterOf(writer));
  recorder->values.array(start, count, itemBytes, itemWriterOf(writer));
}

KataInt kataOpenItems(const char* kind) { return recorder->values.open(kind) ? 1 : 0; }
KataInt kataWantsItem() { return recorder->values.wantsItem() ? 1 : 0; }
void kataCloseItems(KataSize size) { recorder->values.close(size); }
}
