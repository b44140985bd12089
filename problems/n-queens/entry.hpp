// Finds the submission's function, in the form of whichever site it was written for.
#pragma once

#include "kata/entry.hpp"

class Solution;

namespace kata_entry {

// In driver.cpp.
void printValue(long long value);
void printSquare(char square);
void noteRowOfNextColumn(long long row);
void endBoard(int n);

// A board is its values, or its rows as strings.
template <class Value, class = IfIntegral<Value>>
void printPart(Value value) {
  printValue(value);
}
template <class Row, class = decltype(std::declval<Row>().c_str())>
void printPart(const Row& row) {
  for (const char square : row) printSquare(square);
}

template <class Boards>
auto printBoards(const Boards& boards, int n) -> decltype(printPart(*boards.begin()->begin())) {
  for (const auto& board : boards) {
    for (const auto& part : board) printPart(part);
    endBoard(n);
  }
}

template <class Boards>
auto printRowsOfColumns(const Boards& boards, int n) -> IfIntegral<decltype(*boards.begin()->begin())> {
  for (const auto& board : boards) {
    for (const auto row : board) noteRowOfNextColumn(row);
    endBoard(n);
  }
}

// The return types rule out helpers that only share a name with an entry point.
template <class S, class N>
auto call(N n, Rank<7>) -> decltype(printBoards(solveNQueens(n), 0)) {
  printBoards(solveNQueens(N(n)), n.value);
}
template <class S, class N>
auto call(N n, Rank<6>) -> decltype(void(fresh<S>().solveNQueens(n)[0][0].c_str())) {
  printBoards(fresh<S>().solveNQueens(N(n)), n.value);
}
template <class S, class N>
auto call(N n, Rank<5>) -> decltype(printRowsOfColumns(fresh<S>().nQueen(n), 0)) {
  printRowsOfColumns(fresh<S>().nQueen(N(n)), n.value);
}
template <class S, class N>
auto call(N n, Rank<4>) -> decltype(printBoards(fresh<S>().solveNQueens(n), 0)) {
  printBoards(fresh<S>().solveNQueens(N(n)), n.value);
}
template <class S, class N>
auto call(N n, Rank<3>) -> decltype(printBoards(nQueens(n), 0)) {
  printBoards(nQueens(N(n)), n.value);
}
template <class S, class N>
auto call(N n, Rank<2>) -> decltype(printRowsOfColumns(nQueen(n), 0)) {
  printRowsOfColumns(nQueen(N(n)), n.value);
}
template <class S, class N>
auto call(N n, Rank<1>) -> std::enable_if_t<std::is_void<decltype(placeNQueens(n))>::value> {
  placeNQueens(n);
}
template <class S, class N>
void call(N, Rank<0>) {
  kataNoEntryPoint();
}

template <class N>
void callLater(N n) {
  call<Solution>(n, Rank<7>());
}

// NOLINTNEXTLINE(misc-definitions-in-headers): one file includes this, and the driver calls it.
void solve(int n) { callLater(KataArgument<int>{n}); }

}  // namespace kata_entry
