// Finds the boards in what homework prints: among prompts and labels, as N x N grids of two symbols, or else
// as lists of N columns, from 0 or 1, or else as such lists with nothing between the columns.
#pragma once

#include <cctype>
#include <istream>
#include <map>

#include "problems/common/board.hpp"

namespace queens {

struct Homework {
  std::vector<std::vector<Square>> boards;  // Each one's queens, row by row. They are yet to be checked.
  std::string fault;                        // Why something that began as a board is none.
};

namespace homework {

using Cells = std::vector<std::string>;

inline bool isNumber(const std::string& cell) {
  return cell.size() < 10 && cell.find_first_not_of("0123456789") == std::string::npos;
}

// The words and numbers after a line's label or prompt. A list of lists counts as several lines.
inline std::vector<Cells> linesIn(std::istream& output) {
  std::vector<Cells> lines(1);
  std::string cell;
  for (char c = 0; output.get(c) || !cell.empty();) {
    if (!output) c = '\n';
    if (std::string_view(" \t\r\n,;|[](){}'\":?=>").find(c) == std::string_view::npos) {
      cell += c;
      continue;
    }
    if (!cell.empty()) lines.back().push_back(std::move(cell));
    cell.clear();
    if (c == ':' || c == '?' || c == '=' || c == '>') lines.back().clear();
    const bool endsList = c == ']' && output.peek() != '[' && output.peek() != ' ';
    if ((c == '\n' || endsList) && !lines.back().empty()) lines.emplace_back();
  }
  for (Cells& cells : lines) {
    const auto isWord = [](const std::string& text) {
      return text.size() > 1 && std::any_of(text.begin(), text.end(), [](unsigned char c) {
               return std::isalpha(c) != 0 &&
                      std::string_view("QqXxOo").find(static_cast<char>(c)) == std::string_view::npos;
             });
    };
    cells.erase(cells.begin(), std::find_if(cells.rbegin(), cells.rend(), isWord).base());
  }
  return lines;
}

// A queen may be drawn with its number: as "Q3", or as "3" in a row whose other squares are all empty.
inline Cells withPlainQueens(Cells cells, std::size_t n) {
  const auto isEmptySquare = [](const std::string& cell) {
    return cell == "0" || cell == "." || cell == "-" || cell == "_";
  };
  const auto empty = static_cast<std::size_t>(std::count_if(cells.begin(), cells.end(), isEmptySquare));
  const bool isRow = n >= 4 && cells.size() == n && empty == n - 1;
  for (std::string& cell : cells) {
    if (cell.size() > 1 && (cell[0] == 'Q' || cell[0] == 'q') && isNumber(cell.substr(1))) cell.resize(1);
    if (isRow && cell != "0" && isNumber(cell)) cell = "1";
  }
  return cells;
}

// The squares on a line, if it holds a row or a whole board: apart or run together, perhaps after the row's
// number.
inline Cells squaresIn(const Cells& cells, std::size_t n) {
  for (std::size_t skipped = 0; skipped < std::min<std::size_t>(2, cells.size()); ++skipped) {
    if (skipped == 1 && !isNumber(cells[0])) break;
    Cells squares;
    for (std::size_t i = skipped; i < cells.size(); ++i) {
      for (const char c : cells[i]) {
        if ((c & 0xC0) != 0x80 || squares.empty()) squares.emplace_back();
        squares.back() += c;
      }
    }
    std::map<std::string, int> kinds;
    for (const auto& square : squares) ++kinds[square];
    const auto isOtherDigit = [](const auto& kind) { return kind.first >= "2" && kind.first <= "9"; };
    const bool isRule = kinds.size() == 1 && cells.size() == 1 &&
                        std::string_view("-_*#~+").find(squares[0]) != std::string_view::npos;
    if (kinds.size() <= 2 && !isRule && !kinds.contains("+") &&
        std::none_of(kinds.begin(), kinds.end(), isOtherDigit) &&
        (squares.size() == n || squares.size() == n * n)) {
      return squares;
    }
  }
  return {};
}

// The queen is a symbol that looks like one, or else the rarer.
inline std::vector<Square> queensIn(const Cells& grid, int n, std::string& fault) {
  std::map<std::string, int> kinds;
  for (const auto& square : grid) ++kinds[square];
  if (kinds.size() > 2) fault = "A board is drawn with more than two symbols.";
  const auto merit = [&](const auto& kind) {
    const bool looksEmpty = kind.first == "." || kind.first == "0" || kind.first == "-" || kind.first == "_";
    return std::pair(kind.first == "Q" || kind.first == "q" || kind.first == "1" ? 1
                     : looksEmpty                                                ? -1
                                                                                 : 0,
                     -kind.second);
  };
  const auto queen = std::max_element(kinds.begin(), kinds.end(),
                                      [&](const auto& a, const auto& b) { return merit(a) < merit(b); });
  std::vector<Square> queens;
  for (int at = 0; at < n * n && merit(*queen).first >= 0; ++at) {
    if (grid[at] == queen->first) queens.push_back({at / n, at % n});
  }
  return queens;
}

// Perhaps after the solution's number.
inline void addList(const Cells& cells, int n, Homework& found) {
  const bool isNumbered = std::ssize(cells) == n + 1;
  if ((std::ssize(cells) != n && !isNumbered) ||
      !std::all_of(cells.begin() + (isNumbered ? 1 : 0), cells.end(), isNumber))
    return;
  std::vector<int> columns;
  for (auto cell = cells.end() - n; cell != cells.end(); ++cell) columns.push_back(std::stoi(*cell));
  const auto [least, most] = std::minmax_element(columns.begin(), columns.end());
  const int base = *least > 0 && *most >= n ? 1 : 0;
  if (*most - base >= n) {
    found.fault = "A list of columns holds " + std::to_string(*most) + ", which is off the board.";
    return;
  }
  for (int& column : columns) column -= base;
  found.boards.push_back(squaresOf(columns));
}

// "2413" as 2, 4, 1 and 3. Beyond ten columns, such a text could be read in several ways.
inline Cells splitColumns(const Cells& cells, int n) {
  if (n < 4 || n > 10 || cells.empty() || cells.size() > 2) return {};
  const std::string& digits = cells.back();
  const bool countsToTen = n == 10 && digits.size() == 11;
  Cells columns;
  for (const char digit : digits) {
    if (countsToTen && digit == '0' && !columns.empty()) {
      columns.back() += digit;
    } else {
      columns.emplace_back(1, digit);
    }
  }
  return std::ssize(columns) == n ? columns : Cells();
}

}  // namespace homework

inline Homework readHomework(std::istream& output, int n) {
  const auto lines = homework::linesIn(output);
  Homework found;
  homework::Cells grid;
  for (const auto& cells : lines) {
    for (auto& square : homework::squaresIn(homework::withPlainQueens(cells, n), n))
      grid.push_back(std::move(square));
    if (std::ssize(grid) < std::ptrdiff_t{n} * n) continue;
    if (std::ssize(grid) > std::ptrdiff_t{n} * n) break;
    found.boards.push_back(homework::queensIn(grid, n, found.fault));
    grid.clear();
  }
  // For one queen, a board cannot be told from a count or a label: whatever may be a board is the board.
  if (n == 1) {
    found.boards.resize(std::min<std::size_t>(1, found.boards.size()));
    if (!found.boards.empty()) found.boards[0] = {{0, 0}};
    return found;
  }
  const bool drawn = !found.boards.empty();
  for (std::size_t i = 0; i < lines.size() && !drawn; ++i) homework::addList(lines[i], n, found);
  const bool isListed = !found.boards.empty();
  for (std::size_t i = 0; i < lines.size() && !isListed; ++i)
    homework::addList(homework::splitColumns(lines[i], n), n, found);
  if (!grid.empty() && (drawn || found.boards.empty()))
    found.fault = "A board is cut short: it does not have " + std::to_string(n) + " rows.";
  return found;
}

}  // namespace queens
