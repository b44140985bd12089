// Lattice join: split the board into four small lattices, list each one's placements, and join the lists
// with bitsets. docs/lattice-join.md derives it, with a picture.
//
// Queens on light squares share no diagonal with queens on dark ones: the colours meet only in rows and
// columns. That is the colour split, from the projects colorsplit-nqueens and pnqueens. Split each colour
// again, by the parity of the row. Its two lattices share no row or column: they meet only in diagonals.
//
// Let A and B be the even and the odd rows that hold light queens, X and Y the even and the odd columns
// that do, and ~ the other rows or columns of the same parity. Then
//
//     Q(N) = sum over A, B, X, Y of  Pairs(A x X, B x Y) * Pairs(~B x ~X, ~A x ~Y)
//
// where Pairs counts the ways to take one placement from each lattice with no diagonal in common. One
// choice of (A, B) is a unit of work: it finds both factors for every (X, Y) at once.
//
// Where one colour has far more queens than the other, hardly any of its pairs fit. There a sieve finds
// those few, for many Bs at once, and looks up the other colour's factor for each.
//
//     lattice-lists.hpp   one lattice's placements      lattice-blocks.hpp  blocks of like placements
//     lattice-terms.hpp   symmetry, and the units       lattice-stage.hpp   how the sieve divides its work
//     lattice-dense.hpp   the dense join                lattice-sieve.hpp   the sieve
//
// Time: the product of two lists' lengths for each unit, at up to 512 pairs an instruction; the sieve skips
// all but a few percent. Space: the lists for one size of A, about 14 bytes a placement.
// Summary: joins four small lattices with bitsets
// Queens: N <= 24, rank 1, units, vectors
// Expect: AC at level 4
#include <mutex>
#include <numeric>

#include "lattice-stage.hpp"
#include "problems/common/vector_targets.hpp"

// This reads the file again for each instruction set, so it must come before highway.h.
#include <hwy/foreach_target.h>

#include "lattice-dense.hpp"
#include "lattice-sieve.hpp"

#if HWY_ONCE
namespace lattice {
namespace {

HWY_EXPORT(countPairs);
HWY_EXPORT(sift);
HWY_EXPORT(narrowestLead);

// Both lattices of one colour, for every A and every B, ready for the dense join.
class Colour {
 public:
  Colour(const Batch& batch, bool isLight) : batch_(batch), isLight_(isLight) {
    listed_.resize(isLight ? batch.evenSets.size() : batch.oddSets.size());
    packed_.resize(isLight ? batch.oddSets.size() : batch.evenSets.size());
    auto& probe = queens::Probe::current();
    probe.forEach(listed_.size(), [&](std::size_t i) {
      if (!isLight || i % batch.tied == 0)
        listed_[i] = claim_((isLight ? batch.lightOfA(i) : batch.darkOfB(i)).listed());
    });
    probe.forEach(packed_.size(), [&](std::size_t i) {
      if (isLight || i % batch.tied == 0)
        packed_[i] = claim_((isLight ? batch.lightOfB(i) : batch.darkOfA(i)).packed());
    });
  }

  Pairs pairsOf(std::size_t a, std::size_t b) const {
    Pairs pairs = batch_.pairsOf(a);
    HWY_DYNAMIC_DISPATCH(countPairs)(listed_[isLight_ ? a : b], packed_[isLight_ ? b : a], pairs);
    return pairs;
  }

 private:
  const Batch& batch_;
  bool isLight_;
  Claim claim_;
  std::vector<Listed> listed_;
  std::vector<Packed> packed_;
};

std::uint64_t countDensely(const Batch& batch) {
  const Colour light(batch, true);
  const Colour dark(batch, false);
  return queens::Probe::current().sum(batch.units.size(), [&](std::uint64_t unit) {
    const auto [a, b] = batch.units[unit];
    Pairs lightPairs = light.pairsOf(a, b);
    Pairs darkPairs = dark.pairsOf(a, b);
    return batch.dotProduct(a, b, lightPairs, darkPairs);
  });
}

// The units of one A and one tile are a run: the sieve works them out together.
std::uint64_t countStage(const Batch& batch, const Stage& stage, const Colour& roomier) {
  auto& probe = queens::Probe::current();
  std::vector<std::pair<std::size_t, std::size_t>> starts;  // The A and the first B of each run.
  std::vector<std::uint64_t> lengths;
  for (std::size_t a = stage.firstA(); a < stage.endA(); ++a) {
    for (std::size_t b = batch.firstOdd(a); b < batch.oddSets.size(); b += lengths.back()) {
      starts.emplace_back(a, b);
      lengths.push_back(stage.endOfTile(stage.tileOf(b)) - b);
    }
  }
  if (probe.skip(std::reduce(lengths.begin(), lengths.end()))) return 0;

  Claim claim;
  std::vector<Sifted> ofA(stage.endA() - stage.firstA());
  probe.forEach(ofA.size(), [&](std::size_t i) { ofA[i] = claim(stage.siftedOf(stage.firstA() + i)); });
  std::vector<Blocks> ofTile(stage.tiles());
  for (std::size_t tile = 0; tile < ofTile.size(); ++tile) ofTile[tile] = claim(stage.blocksOf(tile));

  std::mutex mutex;
  std::vector<std::vector<std::uint32_t>> spareTables;  // Getting a fresh one costs more than filling it.
  return probe.sumInRuns(lengths, [&](std::size_t run, std::uint64_t first, std::uint64_t end) {
    std::unique_lock lock(mutex);
    if (spareTables.empty()) {
      claim.add(static_cast<std::int64_t>(4 * stage.cellsOfTile()));
      spareTables.push_back(queens::largeArray<std::uint32_t>(stage.cellsOfTile()));
    }
    auto table = std::move(spareTables.back());
    spareTables.pop_back();
    lock.unlock();

    const auto [a, start] = starts[run];
    stage.leaveOut(a, start + first, start + end, table.data());
    for (std::size_t b = start + first; b < start + end; ++b)
      stage.weigh(a, b, roomier.pairsOf(a, b), table.data());
    const std::uint64_t total =
        HWY_DYNAMIC_DISPATCH(sift)(ofA[a - stage.firstA()], ofTile[stage.tileOf(start)], table.data());
    lock.lock();
    spareTables.push_back(std::move(table));
    return total;
  });
}

std::uint64_t countBySieve(const Batch& batch, std::size_t largestTile) {
  const Colour roomier(batch, 2 * batch.lightQueens() < batch.n);
  std::uint64_t total = 0;
  for (std::size_t a = 0; a < batch.evenSets.size();) {
    const Stage stage(batch, a, largestTile);
    total += countStage(batch, stage, roomier);
    a = stage.endA();
  }
  return total;
}

int usualLead() { return HWY_DYNAMIC_DISPATCH(narrowestLead)(); }

// The sieve is used if one colour has at least `lead` more queens than the other.
std::uint64_t count(const Batch& batch, bool sieves, double lead, std::size_t largestTile) {
  auto& probe = queens::Probe::current();
  const int fuller = std::max(batch.lightQueens(), batch.n - batch.lightQueens());
  // Hopeless units are still handed over, as checkpoints and shards go by their numbers.
  if (!fitOneColour(batch.n, fuller))
    return probe.sum(batch.units.size(), [](std::uint64_t /*unit*/) { return 0U; });
  const bool isSparse = 2 * fuller - batch.n >= lead;
  return sieves && isSparse ? countBySieve(batch, largestTile) : countDensely(batch);
}

}  // namespace
}  // namespace lattice

std::uint64_t countQueens(int n) {
  auto& probe = queens::Probe::current();
  const double sieveFrom = probe.number({"sieve-from", 18, 1, 25, "the least N for the sieve", true});
  const double usualLead = lattice::usualLead();
  const double lead =
      probe.number({"sieve-lead", usualLead, 2, 25, "a colour that has so many more queens is sieved", true});
  const double tile = probe.number({"tile", 1 << 22, 1, 1 << 28, "about the most members of a tile", true});
  probe.begin();
  const bool sieves = n >= sieveFrom && probe.takesRuns();

  // For even N, mirroring swaps the colours, so it is enough that light has at least half of the queens.
  std::vector<lattice::Batch> batches;
  std::uint64_t units = 0;
  for (int size = n % 2 == 1 ? 0 : (n / 2 + 1) / 2; size <= n / 2; ++size)
    units += batches.emplace_back(n, size).units.size();

  probe.plan(units);
  std::uint64_t total = 0;
  for (const auto& batch : batches) {
    if (probe.skip(batch.units.size())) continue;
    total += lattice::count(batch, sieves, lead, static_cast<std::size_t>(tile));
  }
  return total;
}
#endif
