#include "judge/inspect/shrink.hpp"

#include <algorithm>

namespace kata {
namespace {

std::size_t lengthOf(const Value& value, Type type) {
  return type.depth > 0 ? value.items.size() : value.text.size();
}

// Nothing if that would cut a character in two.
void cut(Value& value, Type type, std::size_t from, std::size_t count) {
  const std::size_t length = lengthOf(value, type);
  const std::size_t to = std::min(length, from + count);
  if (from >= length) return;
  if (type.depth > 0) {
    value.items.erase(value.items.begin() + static_cast<std::ptrdiff_t>(from),
                      value.items.begin() + static_cast<std::ptrdiff_t>(to));
  } else if ((value.text[from] & 0xC0) != 0x80 && (value.text[to] & 0xC0) != 0x80) {
    value.text.erase(from, count);
  }
}

void cutFromAllStrings(Value& value, Type type, std::size_t place) {
  if (type == Type{Scalar::String}) cut(value, type, place, 1);
  for (Value& item : value.items) cutFromAllStrings(item, type.item(), place);
}

class Shrinker {
 public:
  Shrinker(Arguments& arguments, const std::function<bool(const Arguments&)>& stillFails,
           const std::function<bool()>& mayGoOn)
      : arguments_(arguments), stillFails_(stillFails), mayGoOn_(mayGoOn) {}

  // One pass. Returns whether anything changed.
  bool pass(const std::vector<Parameter>& parameters) {
    const Arguments before = arguments_;
    for (const bool inside : {false, true}) {
      for (std::size_t i = 0; i < parameters.size(); ++i) visit(arguments_[i], parameters[i].type, inside);
    }
    // Words that must be of one length lose a letter together.
    for (std::size_t place = 16; place-- > 0 && mayGoOn_();) {
      Arguments next = arguments_;
      for (std::size_t i = 0; i < parameters.size(); ++i)
        cutFromAllStrings(next[i], parameters[i].type, place);
      if (next != arguments_ && stillFails_(next)) arguments_ = next;
    }
    return arguments_ != before;
  }

 private:
  // `value` is a part of the arguments.
  bool attempt(Value& value, const std::function<void(Value&)>& change) {
    if (!mayGoOn_()) return false;
    Value before = value;
    change(value);
    if (value != before && stillFails_(arguments_)) return true;
    value = std::move(before);
    return false;
  }

  void visit(Value& value, Type type, bool inside) {
    if (!type.isSequence()) return simplify(value, type);
    if (inside) {
      // A row of a grid cannot be shortened alone, which is not worth finding out for each.
      for (Value& item : value.items)
        visit(item, type.item(), type.item().isSequence() && isGrid(value, type));
      return;
    }
    for (std::size_t count = lengthOf(value, type); count > 0; count /= 2) {
      for (std::size_t from = 0; from < lengthOf(value, type) && mayGoOn_();) {
        if (!attempt(value, [&](Value& next) { cut(next, type, from, count); })) from += count;
      }
    }
    // A square board loses a row and a column at once. Any grid may lose a column.
    for (const bool withRow : {true, false}) {
      for (std::size_t place = 0; isGrid(value, type) && place < lengthOf(value.items[0], type.item());) {
        const auto change = [&](Value& next) {
          if (withRow) cut(next, type, place, 1);
          for (Value& row : next.items) cut(row, type.item(), place, 1);
        };
        if (!attempt(value, change)) ++place;
      }
    }
  }

  static bool isGrid(const Value& value, Type type) {
    if (type.depth == 0 || !type.item().isSequence() || value.items.size() < 2) return false;
    return std::all_of(value.items.begin(), value.items.end(), [&](const Value& row) {
      return lengthOf(row, type.item()) == lengthOf(value.items[0], type.item());
    });
  }

  // Towards 0: to a small number at once, or else by ever smaller steps.
  void simplify(Value& value, Type type) {
    const auto become = [&](const std::string& text) {
      return attempt(value, [&](Value& next) { next.text = text; });
    };
    if (type.scalar == Scalar::Char || value.text == "0" || become("0") || type.scalar == Scalar::Bool)
      return;
    const double number = parseNumber(value.text).value_or(0);
    for (const int small : {1, 2, 3}) {
      if ((small < std::abs(number) || number == -small) && become(std::to_string(small))) return;
    }
    auto now = static_cast<long long>(std::clamp(number, -4e18, 4e18));
    for (long long step = now / 2; step != 0 && std::abs(now) > 4;) {
      if (std::abs(step) < std::abs(now) && become(std::to_string(now - step))) {
        now -= step;
      } else {
        step /= 2;
      }
    }
  }

  Arguments& arguments_;
  const std::function<bool(const Arguments&)>& stillFails_;
  const std::function<bool()>& mayGoOn_;
};

}  // namespace

bool shrink(Arguments& arguments, const std::vector<Parameter>& parameters,
            const std::function<bool(const Arguments&)>& stillFails, const std::function<bool()>& mayGoOn) {
  Shrinker shrinker(arguments, stillFails, mayGoOn);
  while (shrinker.pass(parameters)) {
  }
  return mayGoOn();
}

}  // namespace kata
