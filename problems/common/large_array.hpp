// Arrays of many megabytes that are read at random.
#pragma once

#include <cstdint>
#include <vector>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace queens {

// Zero-filled, and on huge pages where the system has them: with small ones, finding the page costs more
// than fetching the value.
template <class Value>
std::vector<Value> largeArray(std::size_t size) {
  std::vector<Value> values;
  values.reserve(size);
#ifdef __linux__
  constexpr std::size_t kHugePage = std::size_t{2} << 20;
  const std::size_t bytes = size * sizeof(Value);
  const std::size_t skipped = -reinterpret_cast<std::uintptr_t>(values.data()) % kHugePage;
  if (bytes >= skipped + kHugePage) {
    madvise(reinterpret_cast<char*>(values.data()) + skipped, (bytes - skipped) / kHugePage * kHugePage,
            MADV_HUGEPAGE);
  }
#endif
  values.resize(size);
  return values;
}

}  // namespace queens
