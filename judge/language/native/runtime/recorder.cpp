// Linked into a recorded build. The copy of the user's file calls it at each step, through kata/recorder.h,
// and it also sees each allocation. Only the main thread is recorded.
#include "kata/recorder.h"

#include <cerrno>
#include <csetjmp>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <utility>

#include "recorder_steps.hpp"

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

// True on the main thread, while the user's own code runs there.
thread_local bool isWatching = false;

// While it lives, allocations and calls are the recorder's own.
struct Unwatched {
  const bool wasWatching = std::exchange(isWatching, false);

  ~Unwatched() { isWatching = wasWatching; }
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
