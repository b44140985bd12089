// generator SIZE SEED [SHAPE]: a grid with SIZE blanks, or as many as leave it one solution. Up to 81 it is
// 9 x 9, and above that 16 x 16.
//
// typical   The blanks stand at random. From 65 to 81 it is built against reading order: it has few clues,
//           most of them low down, and a top row that counts down.
// grouped   The blanks fill whole rows, columns or boxes, or take all of a symbol, as far as they can.
#include <algorithm>
#include <cstdio>
#include <string>

#include "problems/common/random.hpp"
#include "problems/sudoku/grid.hpp"

namespace {

std::vector<int> shuffled(int count, queens::Random& random) {
  return queens::randomBoard(count, true, random);
}

// Row after row of a pattern, and then many exchanges of two symbols along a cycle of two rows or columns.
std::vector<int> fullGrid(int box, queens::Random& random) {
  const int side = box * box;
  std::vector<int> cells(side * side);
  for (int cell = 0; cell < side * side; ++cell)
    cells[cell] = (cell / side % box * box + cell / side / box + cell % side) % side;
  for (int round = 0; round < 40 * side * side; ++round) {
    const int first = random.below(side);
    const int second = first / box * box + random.below(box);
    const auto at = [&](int line, int place) -> int& {
      return cells[round % 2 == 0 ? line * side + place : place * side + line];
    };
    // Each swap puts a symbol twice into the first line, which the next swap mends.
    for (int place = random.below(side); place < side && first != second;) {
      std::swap(at(first, place), at(second, place));
      int twin = 0;
      while (twin < side && (twin == place || at(first, twin) != at(first, place))) ++twin;
      place = twin;
    }
  }
  return cells;
}

// Again and again, gives two more clues and takes away all that can then be spared. Upper clues weigh more.
void sinkClues(const std::vector<int>& solution, std::vector<int>& cells, sudoku::Counter& counter,
               queens::Random& random) {
  const auto weight = [](const std::vector<int>& grid) {
    int sum = 0;
    for (int cell = 0; cell < 81; ++cell) sum += grid[cell] < 0 ? 0 : cell < 9 ? 30 : 16 - cell / 9;
    return sum;
  };
  for (int round = 0; round < 400; ++round) {
    std::vector<int> next = cells;
    for (const int cell : {random.below(81), random.below(81)}) next[cell] = solution[cell];
    for (const int cell : shuffled(81, random)) {
      if (cells[cell] < 0) continue;
      next[cell] = -1;
      if (counter.solutions(next, 150) != 1) next[cell] = solution[cell];
    }
    if (weight(next) <= weight(cells) + 2) cells = next;
  }
}

// Brings together the cells of each row, each column, each box or each symbol.
void group(std::vector<int>& order, const std::vector<int>& solution, int box, queens::Random& random) {
  const int side = box * box;
  const int kind = random.below(4);
  const std::vector<int> rank = shuffled(side, random);
  const auto rankOf = [&](int cell) {
    const int row = cell / side;
    const int column = cell % side;
    const int groups[]{row, column, row / box * box + column / box, solution[cell]};
    return rank[groups[kind]];
  };
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return rankOf(a) < rankOf(b); });
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 3) return 2;
  int blanks = std::atoi(argv[1]);
  const std::uint64_t seed = std::strtoull(argv[2], nullptr, 10);
  const std::string shape = argc > 3 ? argv[3] : "any";
  const bool isGrouped = shape == "grouped" || (shape == "any" && seed % 3 == 0);
  const bool isHostile = !isGrouped && blanks >= 65 && blanks <= 81;
  queens::Random random(seed);
  const int box = blanks <= 81 ? 3 : 4;
  const int side = box * box;
  const std::vector<int> solution = fullGrid(box, random);
  std::vector<int> cells = solution;
  std::vector<int> names = shuffled(side, random);
  std::vector<int> order = shuffled(side * side, random);
  if (isGrouped) group(order, solution, box, random);
  sudoku::Counter counter(box);
  for (std::size_t i = 0; i < order.size() && blanks > 0; ++i) {
    const int clue = std::exchange(cells[order[i]], -1);
    if (counter.solutions(cells, 150) == 1) {
      --blanks;
    } else {
      cells[order[i]] = clue;
    }
  }
  if (isHostile) {
    sinkClues(solution, cells, counter, random);
    for (int column = 0; column < side; ++column) names[solution[column]] = side - 1 - column;
  }
  for (int cell = 0; cell < side * side; ++cell) {
    const char* before = cell == 0 ? "[[" : cell % side == 0 ? "],\n [" : ",";
    std::printf("%s\"%c\"", before, cells[cell] < 0 ? '.' : sudoku::kSymbols[names[cells[cell]]]);
  }
  std::puts("]]");
}
