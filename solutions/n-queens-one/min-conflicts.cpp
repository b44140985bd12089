// Min-conflicts, after Sosic and Gu: a greedy random start, and then repair by swaps.
//
// The columns are a permutation, so only diagonals can clash. The start goes down the rows, and gives each a
// random unused column on which no one attacks it. Only near the end does that fail, for about a hundred
// queens in ten million. Each of those then swaps columns with random rows until it finds peace.
//
// A queen is "settled" if no other settled queen attacks it. Only those are entered on their diagonals, so
// one bit for each diagonal is enough. The others wait in a list.
//
// Time: O(N) expected, nearly all of it in the start.
// Space: 4 bytes a queen for the columns, and half a byte for the diagonals.
// Summary: a greedy random start, then repair by swaps
// Queens: N <= 1000000000, rank 1, 4.7 bytes a queen
// Expect: AC at level 3
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "problems/common/large_array.hpp"
#include "problems/common/probe.hpp"
#include "problems/common/random.hpp"

namespace {

// A large board is far larger than the cache. Memory is asked for this many steps before it is needed.
constexpr int kAhead = 32;

// The diagonals of one direction. Down a column, their numbers rise by one with each row.
class Diagonals {
 public:
  explicit Diagonals(int n) : words_(queens::largeArray<std::uint64_t>(n / 32 + 3)) {}

  bool has(std::size_t number) const { return (words_[number / 64] >> number % 64 & 1) != 0; }
  void flip(std::size_t number) { words_[number / 64] ^= std::uint64_t{1} << number % 64; }
  void prefetch(std::size_t number) const { __builtin_prefetch(&words_[number / 64]); }
  // The bits of 64 diagonals in a row. The shift is made in two steps, since one by 64 is undefined.
  std::uint64_t from(std::size_t number) const {
    return words_[number / 64] >> number % 64 | words_[number / 64 + 1] << 1 << (63 - number % 64);
  }

 private:
  std::vector<std::uint64_t> words_;
};

class Search {
 public:
  Search(int n, queens::Random& random)
      : columns(queens::largeArray<int>(n)), n_(n), random_(random), sums_(n), differences_(n) {
    shuffle();
    for (int top = 0, cursor = 0; top < n; top += 64) fillRows(top, std::min(64, n - top), cursor);
  }

  // Attacking pairs. Each has a waiting queen in it, and a diagonal holds at most one settled queen.
  std::int64_t cost() const {
    std::int64_t pairs = 0;
    for (const int row : waiting_) {
      pairs += attackers(row, columns[row]);
      for (const int other : waiting_)
        pairs += std::abs(columns[row] - columns[other]) == row - other && other != row ? 1 : 0;
    }
    return pairs;
  }

  // Returns false if it was told to stop. On a small board it may give up with queens still waiting.
  bool repair(queens::SearchState& state) {
    const std::int64_t patience = std::int64_t{10} * n_;
    for (std::int64_t failures = 0; !waiting_.empty() && failures < patience; ++state.steps) {
      if (state.steps % 16 == 0) {
        state.cost = cost();
        if (!queens::Probe::current().goOn(state)) return false;
      }
      const std::size_t before = waiting_.size();
      std::swap(waiting_[random_.below(static_cast<int>(before))], waiting_.back());
      if (settle(waiting_.back())) {
        waiting_.pop_back();  // Its attacker has moved away.
      } else {
        trySwap(waiting_.back(), random_.below(n_));
      }
      failures = waiting_.size() < before ? 0 : failures + 1;
    }
    return true;
  }

  std::vector<int> columns;

 private:
  std::size_t sum(int row, int column) const { return static_cast<std::size_t>(row) + column; }
  std::size_t difference(int row, int column) const { return static_cast<std::size_t>(row) + (n_ - column); }
  int attackers(int row, int column) const {
    return (sums_.has(sum(row, column)) ? 1 : 0) + (differences_.has(difference(row, column)) ? 1 : 0);
  }
  void flip(int row, int column) {
    sums_.flip(sum(row, column));
    differences_.flip(difference(row, column));
  }
  bool settle(int row) {
    if (attackers(row, columns[row]) > 0) return false;
    flip(row, columns[row]);
    return true;
  }

  // Fisher and Yates's shuffle: each new number takes a random place, and what stood there moves to the end.
  void shuffle() {
    queens::Random random(random_.next());
    std::array<int, kAhead> places{};
    for (int next = 0; next < n_ + kAhead; ++next) {
      int& place = places[static_cast<unsigned>(next) % kAhead];
      if (const int number = next - kAhead; number >= 0) {
        columns[number] = columns[place];
        columns[place] = number;
      }
      place = random.below(std::min(next + 1, n_));
      __builtin_prefetch(&columns[place]);
    }
  }

  // The greedy start, for up to 64 rows. One word tells on which of them a column is safe, so nearly every
  // column that is tried finds a row. The unused columns are those from `used` on, and `cursor` goes round
  // them.
  void fillRows(int top, int rows, int& cursor) {
    std::array<int, 64> chosen{};
    std::uint64_t open = ~std::uint64_t{0} >> (64 - rows);
    int at = cursor;
    for (int used = top, misses = 0; open != 0; ++at) {
      if (at == n_) at = used;
      const int coming = columns[std::min(at + kAhead, n_ - 1)];
      sums_.prefetch(sum(top, coming));
      differences_.prefetch(difference(top, coming));

      const int column = columns[at];
      const std::uint64_t safe =
          open & ~(sums_.from(sum(top, column)) | differences_.from(difference(top, column)));
      if (safe == 0 && ++misses <= n_ - used) continue;

      // After a whole round of misses, no unused column suits an open row. This one is taken, and waits.
      const int offset = std::countr_zero(safe != 0 ? safe : open);
      if (safe != 0) {
        flip(top + offset, column);
        misses = 0;
      } else {
        waiting_.push_back(top + offset);
      }
      open ^= std::uint64_t{1} << offset;
      chosen[offset] = column;
      columns[at] = columns[used++];
    }
    cursor = at;
    std::copy_n(chosen.begin(), rows, columns.begin() + top);
  }

  // `row` is the last to wait. The swap is kept if that leaves no more queens waiting than before.
  void trySwap(int row, int other) {
    if (std::find(waiting_.begin(), waiting_.end(), other) != waiting_.end()) {
      std::swap(columns[row], columns[other]);  // Neither is settled, so there is nothing to lose.
      return;
    }
    flip(other, columns[other]);
    std::swap(columns[row], columns[other]);
    const bool rowSettled = settle(row);
    const bool otherSettled = settle(other);
    if (rowSettled && otherSettled) {
      waiting_.pop_back();
    } else if (rowSettled) {
      waiting_.back() = other;
    } else if (!otherSettled) {
      std::swap(columns[row], columns[other]);
      flip(other, columns[other]);
    }
  }

  int n_;
  queens::Random& random_;
  Diagonals sums_;
  Diagonals differences_;
  std::vector<int> waiting_;
};

}  // namespace

std::vector<int> placeQueens(int n, std::uint64_t seed) {
  auto& probe = queens::Probe::current();
  probe.begin();
  queens::Random random(seed);
  for (queens::SearchState state;; ++state.restarts) {
    Search search(n, random);
    if (state.restarts == 0) probe.started(search.columns, search.cost());
    const bool stopped = !search.repair(state);
    state.cost = search.cost();
    // A local search cannot find out that there is no solution. Sizes 2 and 3 have none, so stop one pair
    // short.
    if (state.cost > 0 && !stopped && (n > 3 || state.cost > 1)) continue;
    probe.ended(search.columns, state);
    if (state.cost > 0) return {};
    return std::move(search.columns);
  }
}
