// Finds the submission's function.
#pragma once

#include "kata/entry.hpp"

class Solution;

namespace kata_entry {

// In driver.cpp.
void printCount(unsigned long long count);

template <class S, class N>
auto call(N n, Rank<3>) -> IfIntegral<decltype(countQueens(n))> {
  printCount(countQueens(n));
}
template <class S, class N>
auto call(N n, Rank<2>) -> IfIntegral<decltype(fresh<S>().totalNQueens(n))> {
  printCount(fresh<S>().totalNQueens(n));
}
template <class S, class N>
auto call(N n, Rank<1>) -> IfIntegral<decltype(totalNQueens(n))> {
  printCount(totalNQueens(n));
}
template <class S, class N>
void call(N, Rank<0>) {
  kataNoEntryPoint();
}

template <class N>
void callLater(N n) {
  call<Solution>(n, Rank<3>());
}

// NOLINTNEXTLINE(misc-definitions-in-headers): one file includes this, and the driver calls it.
void solve(int n) { callLater(KataArgument<int>{n}); }

}  // namespace kata_entry
