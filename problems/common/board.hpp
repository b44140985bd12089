// Queens on a board: who attacks whom, and how to draw it. Rows and columns count from 0 in code, and from
// 1 in drawings and sentences.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

namespace queens {

struct Square {
  int row = 0;
  int column = 0;
};

struct Attack {
  Square first;
  Square second;
};

inline bool attacks(Square a, Square b) {
  return a.row == b.row || a.column == b.column || std::abs(a.row - b.row) == std::abs(a.column - b.column);
}

// `columns[row]` is the column of that row's queen.
inline std::vector<Square> squaresOf(const std::vector<int>& columns) {
  std::vector<Square> squares;
  squares.reserve(columns.size());
  for (const int column : columns) squares.push_back({static_cast<int>(squares.size()), column});
  return squares;
}

// "the queens in rows 2 and 3 share a diagonal"
inline std::string describe(const Attack& attack) {
  const auto& [a, b] = attack;
  const auto number = [](int index) { return std::to_string(index + 1); };
  if (a.row == b.row) {
    return "the queens in columns " + number(a.column) + " and " + number(b.column) + " share row " +
           number(a.row);
  }
  return "the queens in rows " + number(a.row) + " and " + number(b.row) +
         (a.column == b.column ? " share a column" : " share a diagonal");
}

// One string a row: Q for a queen, a dot for an empty square.
using Picture = std::vector<std::string>;

inline Picture pictureOf(int n, const std::vector<Square>& queens) {
  Picture picture(n, std::string(n, '.'));
  for (const Square queen : queens) picture[queen.row][queen.column] = 'Q';
  return picture;
}

// X for the two queens, * for the empty squares between them.
inline void markAttack(Picture& picture, const Attack& attack) {
  const auto& [from, to] = attack;
  const int down = std::clamp(to.row - from.row, -1, 1);
  const int right = std::clamp(to.column - from.column, -1, 1);
  for (Square at = from; at.row != to.row || at.column != to.column;
       at = {at.row + down, at.column + right}) {
    if (picture[at.row][at.column] == '.') picture[at.row][at.column] = '*';
  }
  picture[from.row][from.column] = picture[to.row][to.column] = 'X';
}

// X for every queen that is under attack.
inline Picture pictureWithAttacks(const std::vector<int>& columns) {
  const auto queens = squaresOf(columns);
  Picture picture = pictureOf(static_cast<int>(columns.size()), queens);
  for (const Square a : queens) {
    for (const Square b : queens) {
      if (a.row != b.row && attacks(a, b)) picture[a.row][a.column] = 'X';
    }
  }
  return picture;
}

// The largest board whose drawing fits 80 columns.
constexpr int kLargestDrawn = 25;

inline std::string draw(const Picture& picture) {
  const std::size_t width = std::to_string(picture.size()).size() + 1;
  const auto cell = [&](const std::string& text) { return std::string(width - text.size(), ' ') + text; };
  std::string text = " " + cell("");
  for (std::size_t column = 1; column <= picture.size(); ++column) text += cell(std::to_string(column));
  for (std::size_t row = 0; row < picture.size(); ++row) {
    text += "\n " + cell(std::to_string(row + 1));
    for (const char square : picture[row]) text += cell({square});
  }
  return text + "\n";
}

}  // namespace queens
