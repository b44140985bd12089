// The main of every declared function in C and C++. It needs no C++ library, so a C program loads none.
// check/call.cpp describes what it reads and writes.
#include "kata/driver.h"

#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

// Only a recorded build has it.
extern "C" [[gnu::weak]] void kataNoteLent(const void* start, KataLong bytes);

namespace {

struct Buffer {
  char* bytes = nullptr;
  std::size_t size = 0;
  std::size_t capacity = 0;

  char* room(std::size_t more) {
    if (size + more > capacity) bytes = static_cast<char*>(std::realloc(bytes, capacity = 2 * (size + more)));
    if (bytes == nullptr) std::abort();
    return bytes + size;
  }
  void add(const char* text, std::size_t length) {
    std::memcpy(room(length), text, length);
    size += length;
  }
};

Buffer input;
char* unread = nullptr;
Buffer result;
int output = -1;

// Before the submission's own globals, which may reopen the streams.
[[gnu::constructor(102)]] void takeStreams() {
  output = dup(STDOUT_FILENO);
  for (ssize_t got = 0; (got = read(STDIN_FILENO, input.room(65536), 65536)) > 0;) input.size += got;
  input.add("", 1);
  unread = input.bytes + std::strcspn(input.bytes, " ");  // The heading is for Python.
}

// Under a limit on CPU time, the process's clock moves only in ticks. Reading the thread's brings it up to
// date.
KataLong cpuNanoseconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return now.tv_sec * 1000000000LL + now.tv_nsec;
}

// The call lies between the last value that is read and the first that is put.
KataLong callStart = 0;
KataLong callEnd = 0;

template <class Value>
Value afterReading(Value value) {
  if (unread + 2 >= input.bytes + input.size) callStart = cpuNanoseconds();
  return value;
}

void startItem() {
  if (result.size == 0) callEnd = cpuNanoseconds();
  if (result.size > 0 && result.bytes[result.size - 1] != '[') result.add(",", 1);
}

void put(const char* text) {
  startItem();
  result.add(text, std::strlen(text));
}

void putWhole(bool negative, KataUlong magnitude) {
  char digits[24];
  char* first = digits + sizeof digits;
  do {
    *--first = static_cast<char>('0' + magnitude % 10);
  } while ((magnitude /= 10) > 0);
  if (negative) *--first = '-';
  startItem();
  result.add(first, digits + sizeof digits - first);
}

void send(char kind) {
  char opening[32]{'\0', 'k', 'a', 't', 'a', kind};
  std::size_t length = 6;
  if (kind == '=')
    length += std::snprintf(opening + length, sizeof opening - length, "%lld ", callEnd - callStart);
  result.add("", 1);
  if (write(output, opening, length) < 0) return;
  for (ssize_t wrote = 0, done = 0; (wrote = write(output, result.bytes + done, result.size - done)) > 0;)
    done += wrote;
}

}  // namespace

// strtoull wraps a negative number round, and so reads both kinds.
KataLong kataReadWhole() { return afterReading(static_cast<KataLong>(std::strtoull(unread, &unread, 10))); }

double kataReadDouble() { return afterReading(std::strtod(unread, &unread)); }

char* kataReadString(KataLong* length) {
  unread = std::strchr(unread, 'x') + 1;
  const auto size = static_cast<KataLong>(std::strcspn(unread, " ") / 2);
  const auto digit = [] { return *unread <= '9' ? *unread++ - '0' : *unread++ - 'a' + 10; };
  auto* text = static_cast<char*>(kataAllocate(size + 1, 1));
  for (KataLong i = 0; i < size; ++i) {
    const int high = digit();
    text[i] = static_cast<char>(16 * high + digit());
  }
  if (length != nullptr) *length = size;
  return afterReading(text);
}

void* kataAllocate(KataLong count, KataLong size) { return std::calloc(std::max(count, 1LL), size); }

void kataLend(const void* start, KataLong bytes) {
  if (kataNoteLent != nullptr) kataNoteLent(start, bytes);
}

void kataOpen() { put("["); }
void kataClose() { result.add("]", 1); }
void kataPutBool(int value) { put(value != 0 ? "true" : "false"); }
void kataPutSigned(KataLong value) {
  putWhole(value < 0, value < 0 ? 0 - static_cast<KataUlong>(value) : value);
}
void kataPutUnsigned(KataUlong value) { putWhole(false, value); }

// With the fewest digits that read back as the same number.
void kataPutDouble(double value) {
  if (!std::isfinite(value)) kataMisfit(std::isnan(value) ? "nan" : "infinite", 0);
  char text[32];
  for (int digits = 15; digits <= 17; ++digits) {
    std::snprintf(text, sizeof text, "%.*g", digits, value);
    if (std::strtod(text, nullptr) == value) break;
  }
  put(text);
}

void kataPutString(const char* text, KataLong length) {
  if (text == nullptr) kataMisfit("null", 0);
  put("\"");
  for (KataLong i = 0; length < 0 ? text[i] != '\0' : i < length; ++i) {
    if ((text[i] & 0xFF) < ' ' || text[i] == '"' || text[i] == '\\') {
      result.size += std::snprintf(result.room(7), 7, "\\u%04x", text[i] & 0xFF);
    } else {
      result.add(text + i, 1);
    }
  }
  result.add("\"", 1);
}

void kataMisfit(const char* what, KataLong value) {
  result.size = 0;
  result.size = std::snprintf(result.room(64), 64, "%s %lld", what, value);
  send('!');
  std::exit(0);
}

int main() {
  if (char* arguments = unread; std::getenv("KATA_TWICE") != nullptr) {  // Only the second result is sent.
    kataEntry();
    unread = arguments;
    result.size = 0;
  }
  callStart = cpuNanoseconds();
  kataEntry();
  if (result.size == 0) callEnd = cpuNanoseconds();  // The function printed its answer.
  send('=');
}
