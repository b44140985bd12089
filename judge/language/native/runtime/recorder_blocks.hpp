// The blocks of memory that the program is known to own: its allocations, and the variables of its open
// calls. A pointer is followed only into one of these, and only as far as that reaches.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace kata_recorder {

// The compiler fills each local variable with this byte, and recorder.cpp each allocation.
#ifdef __clang__
constexpr unsigned char kUnsetByte = 0xAA;
#else
constexpr unsigned char kUnsetByte = 0xFE;
#endif

enum class BlockKind { Allocation, Array, Single };

struct Block {
  std::size_t bytes = 0;
  BlockKind kind = BlockKind::Allocation;
  int call = -1;  // Of a variable, the call that named it.
};

class Blocks {
 public:
  // It replaces whatever was known of that memory.
  void add(const void* start, Block block) {
    const auto begin = numberOf(start);
    blocks_.erase(blocks_.lower_bound(begin), blocks_.lower_bound(begin + block.bytes));
    blocks_[begin] = block;
  }

  // A reference, or a member, lies in a block that is known already.
  void addVariable(const void* start, Block block) {
    const auto known = from(start);
    if (!known || (known->call == block.call && known->bytes < block.bytes)) add(start, block);
  }

  void remove(const void* start) { blocks_.erase(numberOf(start)); }

  void endCall(int call) {
    if (hasEnded_.size() <= static_cast<std::size_t>(call))
      hasEnded_.resize(2 * static_cast<std::size_t>(call) + 1);
    hasEnded_[call] = true;
  }

  // What is left of its block from this address on.
  std::optional<Block> from(const void* address) const {
    auto entry = blocks_.upper_bound(numberOf(address));
    if (entry == blocks_.begin()) return std::nullopt;
    --entry;
    Block block = entry->second;
    const std::size_t offset = numberOf(address) - entry->first;
    if ((offset > 0 && offset >= block.bytes) || hasEnded(block.call)) return std::nullopt;
    block.bytes -= offset;
    return block;
  }

 private:
  static std::uintptr_t numberOf(const void* address) { return reinterpret_cast<std::uintptr_t>(address); }

  bool hasEnded(int call) const {
    return call >= 0 && static_cast<std::size_t>(call) < hasEnded_.size() && hasEnded_[call];
  }

  std::map<std::uintptr_t, Block> blocks_;
  std::vector<bool> hasEnded_;
};

}  // namespace kata_recorder
