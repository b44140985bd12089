// Takes the even columns and then the odd ones, which fails when N mod 6 is 2 or 3.
// Expect: WA
#include <cstdint>
#include <vector>

std::vector<int> placeQueens(int n, std::uint64_t) {
  std::vector<int> columns;
  if (n == 2 || n == 3) return columns;
  for (int column = 1; column < n; column += 2) columns.push_back(column);
  for (int column = 0; column < n; column += 2) columns.push_back(column);
  return columns;
}
