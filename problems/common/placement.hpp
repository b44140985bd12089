// Whether a list of columns, one for each row, is a solution: in O(N) time and 2 bits a queen.
#pragma once

#include <cstdint>
#include <optional>

#include "problems/common/board.hpp"
#include "problems/common/large_array.hpp"

namespace queens {

// The first queen that is attacked from above, and an attacker. Every column must be on the board.
inline std::optional<Attack> findAttack(const std::vector<int>& columns) {
  const std::size_t n = columns.size();
  std::size_t clash = n;
  // Along a line of each kind, column + slope * row stays the same. One kind at a time fits the cache better.
  for (const std::ptrdiff_t slope : {0, 1, -1}) {
    auto taken = largeArray<std::uint64_t>(n / 32 + 1);
    const auto lineOf = [&](std::size_t row) { return columns[row] + slope * row + (slope < 0 ? n : 0); };
    for (std::size_t row = 0; row < clash; ++row) {
      __builtin_prefetch(&taken[lineOf(std::min(row + 32, n - 1)) / 64]);
      const std::size_t line = lineOf(row);
      if ((taken[line / 64] >> line % 64 & 1) != 0) clash = row;
      taken[line / 64] |= std::uint64_t{1} << line % 64;
    }
  }
  if (clash == n) return std::nullopt;
  const Square second{static_cast<int>(clash), columns[clash]};
  int above = 0;
  while (!attacks({above, columns[above]}, second)) ++above;
  return Attack{{above, columns[above]}, second};
}

// Why `columns` is no solution, with a drawing if the board is small; empty if it is one. The sentence gives
// a column that is off the board as it was written, counting from `base`.
inline std::string faultIn(const std::vector<int>& columns, int base = 0) {
  const int n = static_cast<int>(columns.size());
  for (int row = 0; row < n; ++row) {
    if (columns[row] >= 0 && columns[row] < n) continue;
    return "value " + std::to_string(row + 1) + " is " + std::to_string(std::int64_t{columns[row]} + base) +
           ", but the columns of " + std::to_string(n) + " queens run from " + std::to_string(base) + " to " +
           std::to_string(n - 1 + base) + ".";
  }
  const auto attack = findAttack(columns);
  if (!attack) return "";
  if (n > kLargestDrawn) return describe(*attack) + ".";
  Picture picture = pictureOf(n, squaresOf(columns));
  markAttack(picture, *attack);
  return describe(*attack) + ".\n\n" + draw(picture);
}

}  // namespace queens
