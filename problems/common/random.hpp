// Random numbers that are the same with every compiler and library, as the standard distributions are not.
#pragma once

#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace queens {

// SplitMix64, by Steele, Lea and Flood.
class Random {
 public:
  // Different streams of one seed are independent of each other.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(mix(mix(seed) + stream)) {}

  std::uint64_t next() { return mix(state_ += 0x9E3779B97F4A7C15); }

  // From 0 to bound - 1: 64 random bits as a fraction, times the bound. The bias is under 2^-32.
  int below(int bound) {
    const std::uint64_t bits = next();
    const auto scale = static_cast<std::uint64_t>(bound);
    return static_cast<int>(((bits >> 32) * scale + ((bits & 0xFFFFFFFF) * scale >> 32)) >> 32);
  }

  // At least 0, and less than 1.
  double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

 private:
  static std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }

  std::uint64_t state_;
};

// The column of each row's queen: all different for a search that swaps, else chosen freely. Searches that
// share this function start from the same board for the same seed.
inline std::vector<int> randomBoard(int n, bool distinctColumns, Random& random) {
  std::vector<int> columns(n);
  std::iota(columns.begin(), columns.end(), 0);
  for (int row = 0; row < n; ++row) {
    if (distinctColumns) {
      std::swap(columns[row], columns[random.below(row + 1)]);
    } else {
      columns[row] = random.below(n);
    }
  }
  return columns;
}

}  // namespace queens
