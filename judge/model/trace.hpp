// One recorded run: its calls, its steps, and the values of its variables. See docs/replay.md.
#pragma once

#include "judge/model/outline.hpp"
#include "judge/model/submission.hpp"

namespace kata {

// A language's recorder is told these, and keeps to them.
constexpr std::size_t kMostItemsInContainer = 256;  // Also of the bytes of a string.
constexpr std::size_t kMostItemsInValue = 1000;
constexpr std::size_t kDeepestValue = 6;
constexpr std::uint64_t kMostRecordBytes = std::uint64_t{64} << 20;

enum class ValueKind {
  Number,
  Flag,
  Null,
  Text,
  Unknown,  // Its text is one word for the reason.
  List,
  Tuple,
  Set,
  Queue,  // From its front.
  Deque,
  Stack,   // From its bottom. What is left out lies below its items.
  Heap,    // In the order of its array.
  Map,     // Keys and values take turns.
  Record,  // So do the names and the values of its fields.
};

// Its word in a record, and in the page.
std::string_view codeOf(ValueKind kind);

struct TraceValue {
  ValueKind kind = ValueKind::Null;
  std::string text{};
  std::vector<int> items{};   // Indices of earlier values.
  std::uint64_t leftOut = 0;  // Items, pairs or bytes.

  bool isContainer() const { return kind >= ValueKind::List; }
  bool hasPairs() const { return kind >= ValueKind::Map; }
  // Of a container, with what is left out.
  std::uint64_t size() const { return items.size() / (hasPairs() ? 2 : 1) + leftOut; }
  // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 in the generated comparison for a pointer.
  auto operator<=>(const TraceValue&) const = default;
};

struct NamedValue {
  std::string name;
  int value;  // kNoIndex for a variable that has gone out of scope.
};

struct TraceCall {
  std::string function{};
  int parent = kNoIndex;
  std::vector<NamedValue> arguments{};
  int result = kNoIndex;
  bool threw = false;
  std::size_t firstStep = 0;
  std::optional<std::size_t> lastStep{};  // None if it had not returned when the record ended.
};

// The moment before a line runs, or the one at which a call ends.
struct TraceStep {
  int call = kNoIndex;  // None for code outside any function.
  int file = 0;         // Among the submission's files.
  int line = 0;
  bool endsCall = false;
  bool yields = false;                // The call is a generator, and its end is only a pause.
  std::uint64_t printed = 0;          // The bytes on stdout so far.
  std::vector<NamedValue> changed{};  // Since the step before it in the same call.
};

struct Trace {
  std::vector<TraceValue> values{};  // Equal values are one entry.
  std::vector<TraceCall> calls{};    // In the order in which they began.
  std::vector<TraceStep> steps{};
  // "steps" or "size" for a limit of the recording; "time", "memory", "output" or "crash" for the run's end.
  std::string stoppedBy{};
  bool missesThreads = false;
};

// A user's program wrote the record, so it is read up to the first line that makes no sense.
Trace readTrace(std::string_view record, const Submission& source);

}  // namespace kata
