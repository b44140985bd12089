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
// Time: the product of two lists' lengths for each unit, at up to 512 pairs an instruction.
// Space: the lists for one size of A, about 14 bytes a placement.
// Summary: joins four small lattices with bitsets
// Queens: N <= 24, rank 1, units, vectors
// Expect: AC at level 4
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <vector>

#include "problems/common/probe.hpp"
#include "problems/common/vector_targets.hpp"

// This reads the file again for each instruction set, so it must come before highway.h.
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#ifndef LATTICE_JOIN_SHARED
#define LATTICE_JOIN_SHARED
namespace {

// N is at most 24, so a lattice is at most 12 x 12. There, no set of rows and columns has 2^16 placements
// (the tests count them), so Pairs fits 32 bits. Every other sum is a part of Q(N), which fits 64.
using Set = std::uint32_t;  // Bit i stands for row or column 2i of the board, or 2i + 1.
constexpr int kWidest = 12;
constexpr int kMostRowPairs = kWidest / 2;
constexpr std::size_t kMostBitsets = 4 * kWidest + 1;  // One for each diagonal of a colour, and one more.

// The lattice on the even columns, as a list. A placement's queens are taken two rows at a time, and each
// such duo is named by its place in a table.
struct Listed {
  int duosEach = 0;
  std::vector<std::array<std::uint8_t, 4>> diagonalsOfDuo;
  std::vector<std::uint16_t> placements;  // Those of one X together.
  std::vector<std::size_t> startOfX;
};

// The lattice on the odd columns, as bitsets with one bit for each placement. A lane of 16 bits holds
// placements of one Y. A strip is a lane for each of a group of 8 Ys, and a group has as many as it needs.
constexpr std::size_t kGroup = 8;
constexpr std::size_t kBlock = 12;  // Strips that are joined at a time, so that their table stays in L1.
constexpr std::size_t kBlockWords = 2 * kBlock;
struct Packed {
  std::vector<std::uint16_t> avoiding;  // For each diagonal, the placements that are not on it.
  std::size_t lanes = 0;                // In each of those bitsets.
  std::vector<std::size_t> groupOfStrip;
  std::vector<std::size_t> startOfGroup;
};

// Pairs(X, Y) for one unit and colour, from some X and some group of Ys on.
struct Pairs {
  std::size_t firstX, endX, firstGroup, endGroup;
  std::vector<std::uint32_t> counts =
      std::vector<std::uint32_t>((endX - firstX) * (endGroup - firstGroup) * kGroup);

  std::uint32_t* at(std::size_t x, std::size_t group) {
    return &counts[((group - firstGroup) * (endX - firstX) + x - firstX) * kGroup];
  }
};

}  // namespace
#endif

HWY_BEFORE_NAMESPACE();
namespace {
namespace HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<std::uint64_t, 8>;
using Vector = hn::Vec<Tag>;
constexpr Tag kTag;
constexpr std::size_t kWords = hn::MaxLanes(kTag);

// Bits are counted in whole lanes where the processor can, and else in bytes. A counter takes this many
// additions before it could overflow.
constexpr bool kCountsLanes = HWY_TARGET <= HWY_AVX3_DL;  // A lower number is a better set.
constexpr std::ptrdiff_t kLongestRun = kCountsLanes ? 0xFFFF / 16 : 0xFF / 8;

// Adds the upper half of each field to the lower half, which `lower` selects.
template <int HalfBits>
HWY_INLINE Vector addHalves(Vector fields, std::uint64_t lower) {
  return hn::Add(hn::And(fields, hn::Set(kTag, lower)),
                 hn::And(hn::ShiftRight<HalfBits>(fields), hn::Set(kTag, lower)));
}

HWY_INLINE Vector countBits(Vector bits) {
#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128
  return addHalves<4>(addHalves<2>(addHalves<1>(bits, 0x5555555555555555), 0x3333333333333333),
                      0x0F0F0F0F0F0F0F0F);
#else
  const hn::Repartition<std::conditional_t<kCountsLanes, std::uint16_t, std::uint8_t>, Tag> counters;
  return hn::BitCast(kTag, hn::PopulationCount(hn::BitCast(counters, bits)));
#endif
}

// For each duo, the placements in these strips that share no diagonal with either of its queens.
template <std::size_t Strips>
void tabulate(const Listed& listed, const Packed& packed, std::size_t strip, std::uint64_t* table) {
  // Each bitset is read many times, so its strips are first copied to where they are aligned.
  alignas(64) std::array<std::array<std::uint64_t, 2 * Strips>, kMostBitsets> avoiding;
  for (std::size_t d = 0, lane = strip * kGroup; lane < packed.avoiding.size(); ++d, lane += packed.lanes)
    std::memcpy(avoiding[d].data(), &packed.avoiding[lane], sizeof avoiding[d]);

  for (const auto [p, q, r, s] : listed.diagonalsOfDuo) {
#pragma GCC unroll 24
    for (std::size_t w = 0; w < 2 * Strips; w += kWords) {
      const Vector first = hn::And(hn::Load(kTag, &avoiding[p][w]), hn::Load(kTag, &avoiding[q][w]));
      const Vector second = hn::And(hn::Load(kTag, &avoiding[r][w]), hn::Load(kTag, &avoiding[s][w]));
      hn::Store(hn::And(first, second), kTag, table + w);
    }
    table += kBlockWords;
  }
}

// The inner loop. For each listed placement, the AND of its duos' entries is the packed placements that fit
// beside it. Writes how many fitted in each lane, over the whole run.
template <int Duos, std::size_t Strips>
HWY_INLINE void joinRun(const std::uint16_t* placement, const std::uint16_t* end, const std::uint64_t* table,
                        std::uint16_t* lanes) {
  std::array<Vector, 2 * Strips / kWords> fitted;
#pragma GCC unroll 24
  for (Vector& counters : fitted) counters = hn::Zero(kTag);
  for (; placement != end; placement += Duos) {
#pragma GCC unroll 24
    for (std::size_t v = 0; v < fitted.size(); ++v) {
      Vector fits = hn::Load(kTag, table + v * kWords + placement[0]);
#pragma GCC unroll 6
      for (int duo = 1; duo < Duos; ++duo)
        fits = hn::And(fits, hn::Load(kTag, table + v * kWords + placement[duo]));
      fitted[v] = hn::Add(fitted[v], countBits(fits));
    }
  }
#pragma GCC unroll 24
  for (std::size_t v = 0; v < fitted.size(); ++v) {
    const Vector counts = kCountsLanes ? fitted[v] : addHalves<8>(fitted[v], 0x00FF00FF00FF00FF);
    hn::Store(counts, kTag, reinterpret_cast<std::uint64_t*>(lanes) + v * kWords);
  }
}

template <int Duos, std::size_t Strips>
void joinBlock(const Listed& listed, const Packed& packed, std::size_t strip, Pairs& pairs) {
  alignas(64) std::array<std::uint64_t, kBlockWords * Duos * kWidest * kWidest> table;
  alignas(64) std::array<std::uint16_t, Strips * kGroup> lanes;
  tabulate<Strips>(listed, packed, strip, table.data());
  std::array<std::uint32_t*, Strips> totals{};
  for (std::size_t s = 0; s < Strips; ++s) totals[s] = pairs.at(pairs.firstX, packed.groupOfStrip[strip + s]);

  const hn::CappedTag<std::uint32_t, kGroup> wide;
  const hn::Rebind<std::uint16_t, decltype(wide)> narrow;
  const std::uint16_t* run = listed.placements.data() + listed.startOfX[pairs.firstX];
  for (std::size_t x = pairs.firstX, offset = 0; x < pairs.endX; ++x, offset += kGroup) {
    for (const std::uint16_t* end = listed.placements.data() + listed.startOfX[x + 1]; run != end;) {
      const std::uint16_t* stop = run + std::min(end - run, kLongestRun * Duos);
      joinRun<Duos, Strips>(run, stop, table.data(), lanes.data());
      run = stop;
#pragma GCC unroll 12
      for (std::size_t lane = 0; lane < lanes.size(); lane += hn::MaxLanes(wide)) {
        std::uint32_t* total = totals[lane / kGroup] + offset + lane % kGroup;
        hn::StoreU(hn::Add(hn::LoadU(wide, total), hn::PromoteTo(wide, hn::Load(narrow, &lanes[lane]))), wide,
                   total);
      }
    }
  }
}

// The number of duos becomes a template argument, so that the inner loop is unrolled.
template <int Duos = 1>
void join(const Listed& listed, const Packed& packed, Pairs& pairs) {
  if constexpr (Duos < kMostRowPairs) {
    if (listed.duosEach > Duos) return join<Duos + 1>(listed, packed, pairs);
  }
  const std::size_t end = packed.startOfGroup.back();
  std::size_t strip = packed.startOfGroup[pairs.firstGroup];
  // The last block is the narrowest that will do, in steps of four strips: the widest vector.
  for (; strip + 8 < end; strip += kBlock) joinBlock<Duos, kBlock>(listed, packed, strip, pairs);
  if (strip + 4 < end) return joinBlock<Duos, 8>(listed, packed, strip, pairs);
  if (strip < end) joinBlock<Duos, 4>(listed, packed, strip, pairs);
}

void countPairs(const Listed& listed, const Packed& packed, Pairs& pairs) { join(listed, packed, pairs); }

}  // namespace HWY_NAMESPACE
}  // namespace
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace {

HWY_EXPORT(countPairs);

// The placements of one queen in each of some rows of a lattice, on any of some sets of columns.
class Lattice {
 public:
  Lattice(int n, int rowParity, Set rows, int columnParity, const std::vector<Set>& columnSets)
      : n_(n),
        columnParity_(columnParity),
        width_((n + 1 - columnParity) / 2),
        indexOfSet_(1U << width_, -1),
        sizes_(columnSets.size()) {
    for (; rows != 0; rows &= rows - 1) rows_.push_back(2 * std::countr_zero(rows) + rowParity);
    for (std::size_t i = 0; i < columnSets.size(); ++i) indexOfSet_[columnSets[i]] = static_cast<int>(i);
    search(0, 0, 0, 0, 0);
  }

  Listed listed() const {
    Listed list{std::max(1, static_cast<int>(rows_.size() + 1) / 2), {}, {}, {0}};
    for (const std::size_t size : sizes_)
      list.startOfX.push_back(list.startOfX.back() + size * list.duosEach);
    list.placements.resize(list.startOfX.back());
    auto next = list.startOfX;
    std::array<std::array<std::size_t, 256>, kMostRowPairs> numberOfDuo{};  // From 1, in order of first use.
    for (const auto [columns, set] : found_) {
      for (int duo = 0; duo < list.duosEach; ++duo) {
        std::size_t& number = numberOfDuo[duo][columns >> 8 * duo & 255];
        if (number == 0) {
          const auto first = diagonalsOf(columns, 2 * duo);
          const auto second = diagonalsOf(columns, 2 * duo + 1);
          list.diagonalsOfDuo.push_back({first[0], first[1], second[0], second[1]});
          number = list.diagonalsOfDuo.size();
        }
        list.placements[next[set]++] = static_cast<std::uint16_t>((number - 1) * kBlockWords);
      }
    }
    return list;
  }

  Packed packed() const {
    Packed pack{{}, 0, {}, {0}};
    for (std::size_t y = 0; y < sizes_.size(); ++y) {
      const std::size_t strips = pack.startOfGroup.back() + (sizes_[y] + 15) / 16;
      pack.groupOfStrip.resize(std::max(strips, pack.groupOfStrip.size()), y / kGroup);
      if ((y + 1) % kGroup == 0 || y + 1 == sizes_.size())
        pack.startOfGroup.push_back(pack.groupOfStrip.size());
    }
    // Empty strips let the last block run past the end.
    pack.groupOfStrip.insert(pack.groupOfStrip.end(), kBlock, (sizes_.size() - 1) / kGroup);
    pack.lanes = pack.groupOfStrip.size() * kGroup;
    pack.avoiding.resize((2 * n_ + 1) * pack.lanes);

    // First mark who is on each diagonal, and in the last bitset who exists. Then turn the marks round.
    std::uint16_t* const everyone = &pack.avoiding[pack.avoiding.size() - pack.lanes];
    std::vector<std::size_t> placed(sizes_.size());
    for (const auto [columns, y] : found_) {
      const std::size_t lane = (pack.startOfGroup[y / kGroup] + placed[y] / 16) * kGroup + y % kGroup;
      const auto bit = static_cast<std::uint16_t>(1U << placed[y]++ % 16);
      everyone[lane] |= bit;
      for (int queen = 0; queen < std::ssize(rows_); ++queen) {
        for (const std::size_t diagonal : diagonalsOf(columns, queen))
          pack.avoiding[diagonal * pack.lanes + lane] |= bit;
      }
    }
    for (std::uint16_t* bitset = pack.avoiding.data(); bitset != everyone; bitset += pack.lanes) {
      for (std::size_t lane = 0; lane < pack.lanes; ++lane) bitset[lane] ^= everyone[lane];
    }
    return pack;
  }

 private:
  struct Placement {
    std::uint64_t columns : 48;  // Four bits a queen.
    std::uint64_t set : 16;
  };

  // Bitmask backtracking. The diagonals are shifted by the number of lattice rows from one queen to the next.
  void search(std::size_t queen, std::uint64_t columns, Set taken, Set leftward, Set rightward) {
    if (queen == rows_.size()) {
      if (indexOfSet_[taken] < 0) return;
      found_.push_back({columns & 0xFFFFFFFFFFFF, static_cast<std::uint16_t>(indexOfSet_[taken])});
      ++sizes_[indexOfSet_[taken]];
      return;
    }
    const int gap = queen + 1 < rows_.size() ? (rows_[queen + 1] - rows_[queen]) / 2 : 0;
    for (Set free = ((1U << width_) - 1) & ~(taken | leftward | rightward); free != 0; free &= free - 1) {
      const Set bit = free & -free;
      search(queen + 1, columns | static_cast<std::uint64_t>(std::countr_zero(bit)) << 4 * queen, taken | bit,
             (leftward | bit) >> gap, (rightward | bit) << gap);
    }
  }

  // One colour has every other diagonal, so halving numbers them from 0 to 2N - 1. A duo that is short of a
  // queen gets number 2N, which everyone avoids.
  std::array<std::uint8_t, 2> diagonalsOf(std::uint64_t columns, int queen) const {
    if (queen >= std::ssize(rows_))
      return {static_cast<std::uint8_t>(2 * n_), static_cast<std::uint8_t>(2 * n_)};
    const int column = 2 * static_cast<int>(columns >> 4 * queen & 15) + columnParity_;
    return {static_cast<std::uint8_t>((rows_[queen] + column) >> 1),
            static_cast<std::uint8_t>(n_ + ((rows_[queen] - column + n_ - 1) >> 1))};
  }

  int n_;
  int columnParity_;
  int width_;
  std::vector<int> rows_;  // On the board.
  std::vector<int> indexOfSet_;
  std::vector<std::size_t> sizes_;
  std::vector<Placement> found_;
};

Set reversed(Set set, int width) {
  Set result = 0;
  for (int i = 0; i < width; ++i) result |= (set >> i & 1) << (width - 1 - i);
  return result;
}

std::vector<Set> complements(std::vector<Set> sets, int width) {
  for (Set& set : sets) set ^= (1U << width) - 1;
  return sets;
}

// Queens that stand far apart attack each other less. So in this order, neighbours have about as many
// placements, and the lanes of a group are about equally full.
std::vector<Set> setsBySpread(int width, int size) {
  std::vector<std::pair<int, Set>> keyed;
  for (Set set = 0; set < 1U << width; ++set) {
    int spread = 0;
    for (int distance = 1; distance < width; ++distance)
      spread += distance * std::popcount(set & set >> distance);
    if (std::popcount(set) == size) keyed.emplace_back(-spread, set);
  }
  std::sort(keyed.begin(), keyed.end());
  std::vector<Set> sets(keyed.size());
  std::transform(keyed.begin(), keyed.end(), sets.begin(), [](const auto& entry) { return entry.second; });
  return sets;
}

// False if so many queens cannot stand on one colour. Their diagonals are at least two apart, and that
// needs rows and columns that are far apart too. The lines nearest to the edges are the farthest.
bool fitOneColour(int n, int queens) {
  const auto line = [n](int i) { return i % 2 == 0 ? i / 2 : n - 1 - i / 2; };
  int spare = 0;
  for (int i = 0; i < queens; ++i) {
    for (int j = 0; j < i; ++j)
      spare += 2 * (line(i) - line(j)) * (line(i) - line(j)) - 4 * (i - j) * (i - j);
  }
  return spare >= 0;
}

// The terms in which B has a given size. The board's eight symmetries map terms to equal terms, so only
// those in which A comes first among its rivals are worked out, and weighted to stand for the others.
// From here on, a and x are positions in `evenSets`, and b and y in `oddSets`.
struct Batch {
  int n;
  std::vector<Set> evenSets{};
  std::vector<Set> oddSets{};
  std::size_t tied = 1;         // Even N: this many sets in a row rank the same.
  std::size_t palindromes = 0;  // Odd N: the sets that are their own mirror image come first.
  std::vector<std::pair<std::uint16_t, std::uint16_t>> units{};

  Batch(int boardSize, int size) : n(boardSize) {
    const int half = n / 2;
    if (n % 2 == 1) {
      // The rows can be mirrored, and so can the columns: keep one A and one X of each mirrored pair.
      evenSets = setsBySpread(half + 1, size + 1);
      std::erase_if(evenSets, [&](Set set) { return reversed(set, half + 1) < set; });
      palindromes = std::stable_partition(evenSets.begin(), evenSets.end(),
                                          [&](Set set) { return reversed(set, half + 1) == set; }) -
                    evenSets.begin();
      oddSets = setsBySpread(half, size);
    } else {
      // A half turn swaps A with B reversed. Mirroring swaps the colours, so a set ties with its complement.
      tied = 2 * size == half ? 2 : 1;
      for (const Set set : setsBySpread(half, size)) {
        if (tied == 1) evenSets.push_back(set);
        if (tied == 2 && set % 2 == 1) evenSets.insert(evenSets.end(), {set, set ^ ((1U << half) - 1)});
      }
      for (const Set set : evenSets) oddSets.push_back(reversed(set, half));
    }
    for (std::size_t a = 0; a < evenSets.size(); a += tied) {
      for (std::size_t b = firstOdd(a); b < oddSets.size(); ++b) units.emplace_back(a, b);
    }
  }

  // Transposing swaps A with X, so X always starts at A. For even N, B and Y are rivals of A too.
  std::size_t firstOdd(std::size_t a) const { return n % 2 == 1 ? 0 : a; }

  std::uint64_t weight(std::size_t a, std::size_t b, std::size_t x, std::size_t y) const {
    if (n % 2 == 1)
      return std::uint64_t{a < palindromes ? 1U : 2U} * (x < palindromes ? 1 : 2) * (x == a ? 1 : 2);
    if (y < a) return 0;
    // Each of the sets that tie for first place leads one image, and those share the weight of all eight.
    // Three cannot share it evenly, so it goes to the one image in which the odd set out is B.
    const int leaders = 1 + (b < a + tied ? 1 : 0) + (x < a + tied ? 1 : 0) + (y < a + tied ? 1 : 0);
    return leaders != 3 ? 8 / leaders : b < a + tied ? 0 : 8;
  }

  // The sum of weight * light * dark. The weight changes with X only at the ends of a few ranges.
  std::uint64_t dotProduct(std::size_t a, std::size_t b, Pairs& light, Pairs& dark) const {
    std::uint64_t total = 0;
    std::size_t start = a;
    for (const std::size_t end : {a + tied, std::max(a + tied, palindromes), evenSets.size()}) {
      for (std::size_t group = light.firstGroup; group < light.endGroup && start < end; ++group) {
        std::array<std::uint64_t, kGroup> sums{};
        const std::uint32_t* lightPairs = light.at(start, group);
        const std::uint32_t* darkPairs = dark.at(start, group);
        for (std::size_t x = start; x < end; ++x, lightPairs += kGroup, darkPairs += kGroup) {
#pragma GCC unroll 8
          for (std::size_t i = 0; i < kGroup; ++i) sums[i] += std::uint64_t{lightPairs[i]} * darkPairs[i];
        }
        for (std::size_t i = 0; i < kGroup; ++i) total += sums[i] * weight(a, b, start, group * kGroup + i);
      }
      start = end;
    }
    return total;
  }

  std::uint64_t count() const {
    auto& probe = queens::Probe::current();
    const int lightQueens = std::popcount(evenSets.front()) + std::popcount(oddSets.front());
    // Hopeless units are still handed over, as checkpoints and shards go by their numbers.
    if (!fitOneColour(n, std::max(lightQueens, n - lightQueens)))
      return probe.sum(units.size(), [](std::uint64_t /*unit*/) { return 0U; });

    const auto darkEven = complements(evenSets, (n + 1) / 2);
    const auto darkOdd = complements(oddSets, n / 2);
    struct Lists {
      Listed listed;
      Packed packed;
      std::int64_t bytes() const { return 2 * (std::ssize(listed.placements) + std::ssize(packed.avoiding)); }
    };
    // Each set of rows has a light lattice, and leaves a dark one on the other rows of its parity.
    std::vector<Lists> ofA(evenSets.size());
    std::vector<Lists> ofB(oddSets.size());
    probe.forEach(ofA.size(), [&](std::size_t a) {
      if (a % tied == 0)
        ofA[a] = {Lattice(n, 0, evenSets[a], 0, evenSets).listed(),
                  Lattice(n, 0, darkEven[a], 1, darkOdd).packed()};
      probe.claim(ofA[a].bytes());
    });
    probe.forEach(ofB.size(), [&](std::size_t b) {
      ofB[b] = {Lattice(n, 1, darkOdd[b], 0, darkEven).listed(),
                Lattice(n, 1, oddSets[b], 1, oddSets).packed()};
      probe.claim(ofB[b].bytes());
    });

    const std::uint64_t total = probe.sum(units.size(), [&](std::uint64_t unit) {
      const auto [a, b] = units[unit];
      Pairs light{a, evenSets.size(), firstOdd(a) / kGroup, (oddSets.size() + kGroup - 1) / kGroup};
      Pairs dark = light;
      HWY_DYNAMIC_DISPATCH(countPairs)(ofA[a].listed, ofB[b].packed, light);
      HWY_DYNAMIC_DISPATCH(countPairs)(ofB[b].listed, ofA[a].packed, dark);
      return dotProduct(a, b, light, dark);
    });
    for (const Lists& lists : ofA) probe.claim(-lists.bytes());
    for (const Lists& lists : ofB) probe.claim(-lists.bytes());
    return total;
  }
};

}  // namespace

std::uint64_t countQueens(int n) {
  // For even N, mirroring swaps the colours, so it is enough that light has at least half of the queens.
  std::vector<Batch> batches;
  std::uint64_t units = 0;
  for (int size = n % 2 == 1 ? 0 : (n / 2 + 1) / 2; size <= n / 2; ++size)
    units += batches.emplace_back(n, size).units.size();

  auto& probe = queens::Probe::current();
  probe.plan(units);
  std::uint64_t total = 0;
  for (const Batch& batch : batches) total += probe.skip(batch.units.size()) ? 0 : batch.count();
  return total;
}
#endif
