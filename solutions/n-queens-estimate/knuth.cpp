// Knuth's estimate: walk down the search tree at random, and multiply the numbers of choices on the way.
//
// A walk that had c1, c2, ..., cN safe squares to choose from reaches its solution with probability
// 1 / (c1 * c2 * ... * cN). If it scores that product, and a dead end scores 0, each solution adds exactly 1
// to the expected score. So the mean score is an unbiased estimate of their number. But as N grows nearly all
// walks die, and the mean rests on a few huge scores. particles.cpp mends that.
//
// Time: O(N^2) a walk.
// Space: O(N).
// Summary: random walks down the search tree
// Queens: N <= 100, rank 2
// Expect: AC at level 2
#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

#include "problems/common/probe.hpp"
#include "problems/common/random.hpp"

namespace {

constexpr int kWalksInSample = 10000;

class Walker {
 public:
  explicit Walker(int n)
      : n_(n), unused_(n), safe_(n), sumTaken_(2 * unused_.size()), differenceTaken_(2 * unused_.size()) {}

  double score(queens::Random& random) {
    std::iota(unused_.begin(), unused_.end(), 0);
    std::fill(sumTaken_.begin(), sumTaken_.end(), 0);
    std::fill(differenceTaken_.begin(), differenceTaken_.end(), 0);
    double product = 1;
    for (int row = 0; row < n_; ++row) {
      // The columns that are still unused stand from position `row` on. Note which of those are safe.
      int choices = 0;
      for (int i = row; i < n_; ++i) {
        safe_[choices] = i;
        choices += 1 - (sumTaken_[row + unused_[i]] | differenceTaken_[row - unused_[i] + n_]);
      }
      if (choices == 0) return 0;
      product *= choices;
      std::swap(unused_[row], unused_[safe_[random.below(choices)]]);
      sumTaken_[row + unused_[row]] = differenceTaken_[row - unused_[row] + n_] = 1;
    }
    return product;
  }

 private:
  int n_;
  std::vector<int> unused_, safe_, sumTaken_, differenceTaken_;
};

}  // namespace

double estimateQueens(int n, std::uint64_t seed) {
  return queens::Probe::current().mean(50, [=](std::uint64_t sample) {
    queens::Random random(seed, sample);
    Walker walker(n);
    double total = 0;
    for (int walk = 0; walk < kWalksInSample; ++walk) total += walker.score(random);
    return total / kWalksInSample;
  });
}
