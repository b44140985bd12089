// Finds the submission's function.
#pragma once

#include "kata/entry.hpp"

namespace kata_entry {

// In driver.cpp.
void printColumn(long long column);

template <class N>
auto call(N n, unsigned long seed, Rank<1>) -> IfIntegral<decltype(*placeQueens(n, seed).begin())> {
  for (const auto column : placeQueens(n, seed)) printColumn(column);
}
template <class N>
void call(N, unsigned long, Rank<0>) {
  kataNoEntryPoint();
}

template <class N>
void callLater(N n, unsigned long seed) {
  call(n, seed, Rank<1>());
}

// NOLINTNEXTLINE(misc-definitions-in-headers): one file includes this, and the driver calls it.
void solve(int n, unsigned long seed) { callLater(KataArgument<int>{n}, seed); }

}  // namespace kata_entry
