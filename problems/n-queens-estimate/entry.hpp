// Finds the submission's function.
#pragma once

#include "kata/entry.hpp"

namespace kata_entry {

// In driver.cpp.
void printEstimate(double estimate);

template <class N>
auto call(N n, unsigned long seed, Rank<1>)
    -> std::enable_if_t<std::is_arithmetic<decltype(estimateQueens(n, seed))>::value> {
  printEstimate(static_cast<double>(estimateQueens(n, seed)));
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
