// Particles: a breadth-first search that keeps only a random sample of each level, and weights what it keeps.
//
// A particle is a partial board, and its weight is the number of such boards that it stands for. Each of its
// children is kept with some probability p, and then has its weight divided by p. That leaves the expected
// total weight unchanged, whatever p is. So the weight that reaches the last level is an unbiased estimate of
// the number of solutions, and the choice of p affects only the noise.
//
// The noise is least when p is in proportion to the solutions below a child. Look-ahead guesses at those from
// the squares left free in the empty rows. Each board goes on with its tightest row, which starts
// at the centre and works outward, so that dead ends show early.
//
// Time: O(N) for each particle of each level.
// Space: two levels of particles.
// Summary: a weighted sample of each level
// Queens: N <= 100, rank 1
// Expect: AC at level 3
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "problems/common/probe.hpp"
#include "problems/common/random.hpp"

namespace {

// A level with m empty rows keeps about this many particles, divided by m. The last levels need the most,
// since there nearly all boards die, and there a particle costs least.
constexpr double kEffort = 60000;
// A row's free squares count towards a board's promise with this power. It gave the least noise at N = 30.
constexpr double kPower = 0.7;

__extension__ using Wide = unsigned __int128;

// Without a popcount instruction, std::popcount is a call into the library, and slower than this.
int countBits(std::uint32_t word) {
  word -= word >> 1 & 0x55555555;
  word = (word & 0x33333333) + (word >> 2 & 0x33333333);
  return static_cast<int>(((word + (word >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24);
}

int countBits(Wide word) {
  int count = 0;
  for (; word != 0; word >>= 32) count += countBits(static_cast<std::uint32_t>(word));
  return count;
}

// Mask has a bit for each column.
template <class Mask>
class Population {
 public:
  explicit Population(int n) : emptyRows_(n) {
    for (int count = 0; count <= n; ++count) power_.push_back(std::pow(count, kPower));
    // From the centre outward, which settles ties between equally tight rows.
    for (int i = 0; i < n; ++i)
      level_.rows.push_back(
          {~Mask{0} >> (8 * sizeof(Mask) - n), n / 2 + (i % 2 == 0 ? i / 2 : -(i + 1) / 2)});
    level_.particles.push_back({1, 1, 0, n});
  }

  double estimate(queens::Random random) {
    while (emptyRows_ > 0) advance(random.fraction());
    double total = 0;
    for (const Particle& particle : level_.particles) total += particle.weight;
    return total;
  }

 private:
  struct Row {
    Mask free;
    int number;
  };
  struct Particle {
    double weight;
    double promise;
    int tightest;  // Of its empty rows,
    int choices;   // and how many squares that has.
  };
  // All that matters of a board is its empty rows. Those of all particles stand in one array, in order.
  struct Level {
    std::vector<Particle> particles;
    std::vector<Row> rows;
  };

  // Systematic sampling: lay the children's chances end to end, and keep those under a comb whose teeth are
  // 1 apart. Only the comb's offset is random, so the sample is spread evenly over the parents.
  void advance(double toNextTooth) {
    double total = 0;
    for (const Particle& particle : level_.particles)
      total += particle.weight * particle.promise * particle.choices;
    const double scale = kEffort / emptyRows_ / total;
    next_.particles.clear();
    const Row* rows = level_.rows.data();
    for (const Particle& parent : level_.particles) {
      const double chance = std::min(1.0, parent.weight * parent.promise * scale);
      for (Mask free = rows[parent.tightest].free; free != 0; free &= free - 1) {
        toNextTooth -= chance;
        if (toNextTooth >= 0) continue;
        toNextTooth += 1;
        addChild(rows, parent.tightest, free & -free, parent.weight / chance);
      }
      rows += emptyRows_;
    }
    std::swap(level_, next_);
    --emptyRows_;
  }

  // Crosses out what the new queen attacks in each of the other empty rows.
  void addChild(const Row* rows, int filled, Mask queen, double weight) {
    const int left = emptyRows_ - 1;
    const std::size_t start = next_.particles.size() * left;
    if (next_.rows.size() < start + left) next_.rows.resize(2 * (start + left));
    Row* const kept = next_.rows.data() + start;
    double promise = 1;
    Mask reachable = 0;
    int tightest = 255 << 8;  // A row's free squares, and below those its position: the least is wanted.
    for (int i = 0; i < left; ++i) {
      const Row& row = rows[i + (i >= filled ? 1 : 0)];
      const int distance = std::abs(row.number - rows[filled].number);
      const Mask free = row.free & ~(queen | queen << distance | queen >> distance);
      const int count = countBits(free);
      kept[i] = {free, row.number};
      promise *= power_[count];
      reachable |= free;
      tightest = std::min(tightest, count << 8 | i);
    }
    // It is a dead end if some empty row or empty column has no free square.
    if (promise > 0 && countBits(reachable) == left)
      next_.particles.push_back({weight, promise, tightest & 255, tightest >> 8});
  }

  int emptyRows_;
  std::vector<double> power_;
  Level level_;
  Level next_;
};

}  // namespace

double estimateQueens(int n, std::uint64_t seed) {
  return queens::Probe::current().mean(20, [=](std::uint64_t sample) {
    const queens::Random random(seed, sample);
    return n <= 32 ? Population<std::uint32_t>(n).estimate(random) : Population<Wide>(n).estimate(random);
  });
}
