// Reads what a language's recorder wrote. Each line is a word and its fields, separated by tabs:
//
//   call PARENT FUNCTION PARAMETER...     Calls are numbered from 0, and -1 is none.
//   set NAME VALUE      unset NAME        These belong to the next step.
//   same NAME                             As `set`, with the value that was last set under this name.
//   step CALL FILE LINE                   FILE is in hexadecimal.
//   return CALL FILE LINE [VALUE]         throw CALL FILE LINE
//   yield CALL FILE LINE VALUE            As `return`, for a generator that may go on.
//   printed BYTES       stopped WHY       threads
//
// A value is words, separated by spaces:
//
//   12   true   false   null   ?WHY       xHEX or xHEX:LEFT_OUT, for text
//   [KIND ITEM... ]LEFT_OUT               A stack is written from its top.
//
// The kinds "hashset" and "hashmap" are a set and a map whose order means nothing. They are sorted here.
#include <algorithm>
#include <charconv>
#include <unordered_map>

#include "judge/model/trace.hpp"

namespace kata {
namespace {

const Words& valueKindCodes() {
  static const Words codes =
      splitWords("number flag null text unknown list tuple set queue deque stack heap map record");
  return codes;
}

struct BrokenRecord {};

void expectInRecord(bool holds) {
  if (!holds) throw BrokenRecord();
}

template <class Number>
Number numberInRecord(std::string_view word, int base = 10) {
  Number number = 0;
  const auto [end, error] = std::from_chars(word.begin(), word.end(), number, base);
  expectInRecord(error == std::errc() && end == word.end());
  return number;
}

std::string bytesOfHex(std::string_view digits) {
  expectInRecord(digits.size() % 2 == 0);
  std::string bytes;
  for (std::size_t at = 0; at < digits.size(); at += 2)
    bytes += static_cast<char>(numberInRecord<unsigned>(digits.substr(at, 2), 16));
  return bytes;
}

// Keeps each value once, so that a grid in which one cell changes costs one row.
class ValueReader {
 public:
  explicit ValueReader(std::vector<TraceValue>& values) : values_(values) {}

  int read(std::string_view words) {
    if (const auto known = byWords_.find(words); known != byWords_.end()) return known->second;
    std::string_view rest = words;
    const int value = next(rest, 0);
    expectInRecord(rest.empty());
    return byWords_[words] = value;
  }

 private:
  int next(std::string_view& rest, std::size_t depth) {
    expectInRecord(depth <= kDeepestValue + 1);
    const std::string_view word = takeUpTo(' ', rest);
    expectInRecord(!word.empty());
    if (word[0] == '[') return indexOf(container(word.substr(1), rest, depth));
    const auto known = byWords_.find(word);
    if (known != byWords_.end()) return known->second;
    return byWords_[word] = indexOf(scalar(word));
  }

  static TraceValue scalar(std::string_view word) {
    if (word == "null") return {};
    if (word == "true" || word == "false") return {ValueKind::Flag, std::string(word)};
    if (word[0] == '?') return {ValueKind::Unknown, std::string(word.substr(1))};
    if (word[0] != 'x') return {ValueKind::Number, std::string(word)};
    word.remove_prefix(1);
    TraceValue text{ValueKind::Text, bytesOfHex(takeUpTo(':', word))};
    if (!word.empty()) text.leftOut = numberInRecord<std::uint64_t>(word);
    return text;
  }

  TraceValue container(std::string_view kind, std::string_view& rest, std::size_t depth) {
    const bool isUnordered = kind.starts_with("hash");
    if (isUnordered) kind.remove_prefix(4);
    const Words& codes = valueKindCodes();
    const auto code = std::find(codes.begin(), codes.end(), kind);
    expectInRecord(code != codes.end());
    TraceValue value{static_cast<ValueKind>(code - codes.begin())};
    while (!rest.starts_with(']')) value.items.push_back(next(rest, depth + 1));
    value.leftOut = numberInRecord<std::uint64_t>(takeUpTo(' ', rest).substr(1));
    expectInRecord(value.isContainer() && (!value.hasPairs() || value.items.size() % 2 == 0));
    if (value.kind == ValueKind::Stack) std::reverse(value.items.begin(), value.items.end());
    if (isUnordered) sortItems(value);
    return value;
  }

  bool isBefore(int left, int right) const {
    const TraceValue& a = values_[left];
    const TraceValue& b = values_[right];
    if (a.kind != b.kind) return a.kind < b.kind;
    if (a.kind == ValueKind::Number) return parseNumber(a.text) < parseNumber(b.text);
    if (!a.isContainer()) return a.text < b.text;
    const auto [own, other] = std::mismatch(a.items.begin(), a.items.end(), b.items.begin(), b.items.end());
    if (other == b.items.end()) return false;
    return own == a.items.end() || isBefore(*own, *other);
  }

  void sortItems(TraceValue& value) const {
    const std::size_t width = value.hasPairs() ? 2 : 1;
    std::vector<const int*> entries;
    const std::vector<int> items = std::exchange(value.items, {});
    for (std::size_t at = 0; at < items.size(); at += width) entries.push_back(&items[at]);
    std::stable_sort(entries.begin(), entries.end(),
                     [&](const int* a, const int* b) { return isBefore(*a, *b); });
    for (const int* entry : entries) value.items.insert(value.items.end(), entry, entry + width);
  }

  int indexOf(TraceValue value) {
    const auto [entry, isNew] = byValue_.try_emplace(value, static_cast<int>(values_.size()));
    if (isNew) values_.push_back(std::move(value));
    return entry->second;
  }

  std::vector<TraceValue>& values_;
  std::unordered_map<std::string_view, int> byWords_;
  std::map<TraceValue, int> byValue_;
};

class TraceReader {
 public:
  explicit TraceReader(const Submission& source) : source_(source), values_(trace_.values) {}

  Trace read(std::string_view record) && {
    try {
      // A line without its end was cut short as the program died.
      while (contains(record, "\n")) readLine(takeUpTo('\n', record));
    } catch (const BrokenRecord&) {
      trace_.stoppedBy = "crash";
    }
    if (parameters_) trace_.calls.pop_back();
    return std::move(trace_);
  }

 private:
  void readLine(std::string_view line) {
    rest_ = line;
    const std::string_view sort = field();
    if (sort == "set" || sort == "same" || sort == "unset") {
      readChange(sort);
    } else if (isOneOf(sort, {"step", "return", "throw", "yield"})) {
      readStep(sort);
    } else if (sort == "call") {
      readCall();
    } else if (sort == "printed") {
      next_.printed = numberInRecord<std::uint64_t>(field());
    } else if (sort == "threads") {
      trace_.missesThreads = true;
    } else {
      expectInRecord(sort == "stopped" && isOneOf(rest_, {"steps", "size"}));
      trace_.stoppedBy = rest_;
    }
  }

  void readChange(std::string_view sort) {
    const std::string_view name = field();
    if (sort == "set") lastSet_[name] = values_.read(field());
    expectInRecord(lastSet_.contains(name));
    next_.changed.push_back({std::string(name), sort == "unset" ? kNoIndex : lastSet_[name]});
  }

  void readCall() {
    expectInRecord(!parameters_);
    TraceCall call{.parent = callNumber(), .firstStep = trace_.steps.size()};
    call.function = field();
    trace_.calls.push_back(std::move(call));
    parameters_ = split(rest_, '\t');
  }

  void readStep(std::string_view sort) {
    next_.call = callNumber();
    next_.file = fileNumber(field());
    next_.line = numberInRecord<int>(field());
    next_.endsCall = sort != "step";
    next_.yields = sort == "yield";
    expectInRecord(next_.call != kNoIndex || !next_.endsCall);
    const int result = rest_.empty() ? kNoIndex : values_.read(field());
    if (parameters_) takeArguments();
    if (next_.call != kNoIndex) {
      TraceCall& call = trace_.calls[next_.call];
      // A generator goes on after it has given a result.
      call.lastStep = next_.endsCall ? std::optional(trace_.steps.size()) : std::nullopt;
      call.threw = sort == "throw";
      if (next_.endsCall) call.result = result;
    }
    const std::uint64_t printed = next_.printed;
    trace_.steps.push_back(std::exchange(next_, {.printed = printed}));
  }

  // From the first step of the newest call.
  void takeArguments() {
    expectInRecord(next_.call + 1 == std::ssize(trace_.calls));
    for (const std::string_view name : *parameters_) {
      for (const NamedValue& variable : next_.changed) {
        if (variable.name == name && variable.value != kNoIndex)
          trace_.calls.back().arguments.push_back(variable);
      }
    }
    parameters_.reset();
  }

  std::string_view field() { return takeUpTo('\t', rest_); }

  int callNumber() {
    const int number = numberInRecord<int>(field());
    expectInRecord(number >= kNoIndex && number < std::ssize(trace_.calls));
    return number;
  }

  int fileNumber(std::string_view hex) {
    if (const auto known = files_.find(hex); known != files_.end()) return known->second;
    const SourceFile* file = source_.file(bytesOfHex(hex));
    expectInRecord(file != nullptr);
    return files_[hex] = static_cast<int>(file - source_.files.data());
  }

  const Submission& source_;
  Trace trace_;
  ValueReader values_;
  std::map<std::string_view, int> files_;
  std::map<std::string_view, int> lastSet_;
  std::string_view rest_;
  TraceStep next_;
  std::optional<std::vector<std::string_view>> parameters_;  // Of a call that has no step yet.
};

}  // namespace

std::string_view codeOf(ValueKind kind) { return valueKindCodes().at(static_cast<std::size_t>(kind)); }

Trace readTrace(std::string_view record, const Submission& source) {
  return TraceReader(source).read(record);
}

}  // namespace kata
