// Writes one value in the words of model/trace_record.cpp, within the limits on its size.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <functional>
#include <string>
#include <string_view>

#include "recorder_blocks.hpp"

// The linker puts these around the program's code and constants.
extern "C" const char __executable_start[];  // NOLINT(bugprone-reserved-identifier)
extern "C" const char edata[];

namespace kata_recorder {

struct ValueLimits {
  std::size_t inContainer = 0;
  std::size_t inValue = 0;
  std::size_t deepest = 0;
};

// Writes the item at this address.
using ItemWriter = std::function<void(const char*)>;

class ValueWriter {
 public:
  ValueWriter(const Blocks& blocks, ValueLimits limits) : blocks_(blocks), limits_(limits) {}

  void begin() {
    words_.clear();
    shown_.clear();
    itemsLeft_ = limits_.inValue;
  }

  const std::string& words() const { return words_; }

  void word(std::string_view text) {
    if (!words_.empty()) words_ += ' ';
    words_ += text;
  }

  void scalar(const void* address, std::size_t bytes, char kind) {
    // A number of one or two bytes may well have that value.
    const bool canTell = bytes >= 4 || kind == 'b' || kind == 'c';
    if (canTell && isUnset(address, bytes)) return word("?unset");
    if (kind == 'b') return word(as<char>(address) != 0 ? "true" : "false");
    if (kind == 'c' && isPrintable(as<char>(address))) return text(static_cast<const char*>(address), 1);
    if (kind != 'r') return whole(address, bytes, kind != 'u');
    if (bytes == sizeof(float)) return number(as<float>(address));
    number(bytes == sizeof(double) ? as<double>(address) : static_cast<double>(as<long double>(address)));
  }

  void text(const char* start, std::size_t length) {
    const std::size_t shown = std::min(length, limits_.inContainer);
    word("x");
    for (const char byte : std::string_view(start, shown))
      words_.append({"0123456789abcdef"[byte >> 4 & 15], "0123456789abcdef"[byte & 15]});
    if (shown < length) words_ += ":" + std::to_string(length - shown);
  }

  // As text, unless that would hide something: then it is a row of flags, or has old letters after its end.
  void charArray(const char* start, std::size_t length) {
    const char* window = start + std::min(length, 4 * limits_.inContainer);
    const char* end = std::find_if_not(start, window, isPrintable);
    const auto isBlank = [](char c) { return c == '\0' || isUnset(&c, 1); };
    if (end == window) return text(start, length);
    if (std::all_of(end, window, isBlank)) return text(start, static_cast<std::size_t>(end - start));
    array(start, length, 1, [&](const char* item) { scalar(item, 1, 'c'); });
  }

  void charPointer(const char* target) {
    if (const auto block = blocks_.from(target); block && block->kind != BlockKind::Single)
      return charArray(target, block->bytes);
    const bool isLiteral = std::less_equal<>()(+__executable_start, target) && std::less<>()(target, +edata);
    if (isLiteral) return text(target, std::strlen(target));
    pointer(target, 1, false, [&](const char* item) { scalar(item, 1, 'c'); });
  }

  // Nothing says how many items the program means, so all up to the end of the block are written.
  void pointer(const void* target, std::size_t itemBytes, bool isToStruct, const ItemWriter& write) {
    if (target == nullptr) return word("null");
    if (isUnset(static_cast<const void*>(&target), sizeof target)) return word("?unset");
    const auto block = blocks_.from(target);
    if (!block || itemBytes == 0) return word("?pointer");
    const bool isOne = block->bytes == itemBytes;
    if (block->kind == BlockKind::Single && !isOne) return word("?pointer");
    const auto* first = static_cast<const char*>(target);
    if (!isOne || (!isToStruct && block->kind != BlockKind::Single))
      return array(first, block->bytes / itemBytes, itemBytes, write);
    // A chain of pointers may lead back to its start.
    if (++pointersFollowed_ > limits_.deepest) {
      word("?deep");
    } else {
      write(first);
    }
    --pointersFollowed_;
  }

  void array(const char* first, std::size_t count, std::size_t itemBytes, const ItemWriter& write,
             std::size_t most = SIZE_MAX) {
    if (!open("list")) return;
    for (std::size_t i = 0; i < std::min(count, most) && wantsItem(); ++i) write(first + i * itemBytes);
    close(count);
  }

  // Programs declare grids far larger than they use, so of a large one the top left corner is written.
  void grid(const char* first, std::size_t rows, std::size_t rowBytes, std::size_t cellBytes,
            const ItemWriter& writeCell) {
    constexpr std::size_t kCorner = 30;
    const std::size_t columns = rowBytes / cellBytes;
    const std::size_t most = rows * (columns + 1) > limits_.inValue ? kCorner : SIZE_MAX;
    const auto writeRow = [&](const char* row) { array(row, columns, cellBytes, writeCell, most); };
    array(first, rows, rowBytes, writeRow, most);
  }

  bool open(const char* kind) {
    if (shown_.size() == limits_.deepest) {
      word("?deep");
      return false;
    }
    word("[");
    words_ += kind;
    shown_.push_back(0);
    return true;
  }

  bool wantsItem() {
    if (itemsLeft_ == 0 || shown_.back() == limits_.inContainer) return false;
    --itemsLeft_;
    ++shown_.back();
    return true;
  }

  void close(std::size_t size) {
    word("]" + std::to_string(size - shown_.back()));
    shown_.pop_back();
  }

  // After a fault in the middle of a value.
  void giveUp() {
    begin();
    pointersFollowed_ = 0;
    word("?broken");
  }

 private:
  template <class Value>
  static Value as(const void* address) {
    Value value;
    std::memcpy(&value, address, sizeof value);
    return value;
  }

  static bool isPrintable(char c) { return (c >= ' ' && c <= '~') || c == '\n' || c == '\t'; }

  static bool isUnset(const void* address, std::size_t bytes) {
    const auto* first = static_cast<const unsigned char*>(address);
    return std::all_of(first, first + bytes, [](unsigned char byte) { return byte == kUnsetByte; });
  }

  template <class Number>
  void number(Number value) {
    std::array<char, 48> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
    word({digits.data(), static_cast<std::size_t>(end - digits.data())});
  }

  template <class Signed, class Unsigned>
  void wholeAs(const void* address, bool isSigned) {
    if (isSigned) return number(as<Signed>(address));
    number(as<Unsigned>(address));
  }

  void whole(const void* address, std::size_t bytes, bool isSigned) {
    __extension__ using Signed16 = __int128;
    __extension__ using Unsigned16 = unsigned __int128;
    if (bytes == 1) return wholeAs<std::int8_t, std::uint8_t>(address, isSigned);
    if (bytes == 2) return wholeAs<std::int16_t, std::uint16_t>(address, isSigned);
    if (bytes == 4) return wholeAs<std::int32_t, std::uint32_t>(address, isSigned);
    if (bytes == 8) return wholeAs<std::int64_t, std::uint64_t>(address, isSigned);
    if (bytes == 16) return wholeAs<Signed16, Unsigned16>(address, isSigned);
    word("?object");
  }

  const Blocks& blocks_;
  const ValueLimits limits_;
  std::string words_;
  std::vector<std::size_t> shown_;  // For each open container, its items so far.
  std::size_t itemsLeft_ = 0;
  std::size_t pointersFollowed_ = 0;
};

}  // namespace kata_recorder
