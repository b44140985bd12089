#include "judge/check/compare_values.hpp"

#include <algorithm>
#include <cmath>

#include "judge/model/facts/output.hpp"
#include "judge/support/encoding.hpp"

namespace kata {
namespace {

struct Comparison {
  Scalar scalar;
  double tolerance;

  static double numberIn(const Value& value) { return parseNumber(value.text).value_or(0); }

  bool before(const Value& a, const Value& b) const {
    if (scalar != Scalar::String && scalar != Scalar::Char && a.text != b.text && numberIn(a) != numberIn(b))
      return numberIn(a) < numberIn(b);
    if (a.text != b.text) return a.text < b.text;
    return std::lexicographical_compare(a.items.begin(), a.items.end(), b.items.begin(), b.items.end(),
                                        [&](const Value& x, const Value& y) { return before(x, y); });
  }

  bool same(const Value& got, const Value& wanted) const {
    const bool close = got.text == wanted.text || (scalar == Scalar::Double &&
                                                   std::abs(numberIn(got) - numberIn(wanted)) <=
                                                       tolerance * std::max(1.0, std::abs(numberIn(wanted))));
    return close && std::equal(got.items.begin(), got.items.end(), wanted.items.begin(), wanted.items.end(),
                               [&](const Value& x, const Value& y) { return same(x, y); });
  }

  Value sortedDeeply(Value value) const {
    for (Value& item : value.items) item = sortedDeeply(std::move(item));
    std::sort(value.items.begin(), value.items.end(),
              [&](const Value& x, const Value& y) { return before(x, y); });
    return value;
  }

  std::string shown(const Value& value, int depth) const {
    return shortened(asJson(value, {scalar, depth}), 200);
  }

  std::optional<Finding> inOrder(const Value& got, const Value& wanted, int depth,
                                 const std::string& path) const {
    if (same(got, wanted)) return std::nullopt;
    if (depth == 0)
      return fact::ValueDiffers{.indices = path, .expected = shown(wanted, 0), .got = shown(got, 0)};
    const std::size_t common = std::min(got.items.size(), wanted.items.size());
    for (std::size_t i = 0; i < common; ++i) {
      if (auto found =
              inOrder(got.items[i], wanted.items[i], depth - 1, path + "[" + std::to_string(i) + "]"))
        return found;
    }
    const std::size_t count = got.items.size();
    const std::size_t expectedCount = wanted.items.size();
    if (count < expectedCount)
      return fact::ItemMissing{path, shown(wanted.items[common], depth - 1), count, expectedCount};
    return fact::ItemExtra{path, shown(got.items[common], depth - 1), count, expectedCount};
  }

  std::optional<Finding> inAnyOrder(const Value& got, const Value& wanted, int depth, bool deeply) const {
    const auto less = [&](const Value& x, const Value& y) { return before(x, y); };
    std::map<Value, std::size_t, decltype(less)> due(less);
    for (const Value& item : wanted.items) ++due[deeply ? sortedDeeply(item) : item];
    const auto about = [&](auto difference, const Value& item) {
      difference.item = shown(item, depth - 1);
      difference.count = got.items.size();
      difference.expectedCount = wanted.items.size();
      return difference;
    };
    for (const Value& item : got.items) {
      const Value key = deeply ? sortedDeeply(item) : item;
      auto match = due.find(key);
      // A double that is only close stands next to its place, unless it is within an array.
      if (scalar == Scalar::Double && (match == due.end() || match->second == 0)) {
        const auto fits = [&](const auto& entry) { return entry.second > 0 && same(key, entry.first); };
        auto near = due.lower_bound(key);
        if (near != due.begin() && (near == due.end() || !fits(*near))) --near;
        if (near == due.end() || !fits(*near)) near = std::find_if(due.begin(), due.end(), fits);
        if (near != due.end()) match = near;
      }
      if (match == due.end()) return about(fact::ItemExtra{}, item);
      if (match->second-- == 0) return about(fact::ItemRepeated{}, item);
    }
    for (const Value& item : wanted.items) {
      if (due.at(deeply ? sortedDeeply(item) : item) > 0) return about(fact::ItemMissing{}, item);
    }
    return std::nullopt;
  }
};

}  // namespace

std::optional<Finding> compareValues(const Value& got, const Value& wanted, Type type, Order order,
                                     double tolerance) {
  const Comparison comparison{type.scalar, tolerance};
  return order == Order::Exact || type.depth == 0
             ? comparison.inOrder(got, wanted, type.depth, "")
             : comparison.inAnyOrder(got, wanted, type.depth, order == Order::AnyDeep);
}

}  // namespace kata
