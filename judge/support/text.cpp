#include "judge/support/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

namespace kata {
namespace {

constexpr std::string_view kWhitespace = " \t\n\r\f\v";

bool isDigit(char c) { return c >= '0' && c <= '9'; }

// Removes a leading number from `text` and returns it without its leading zeros.
std::string_view takeNumber(std::string_view& text) {
  std::string_view number = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(number.size());
  while (number.starts_with('0')) number.remove_prefix(1);
  return number;
}

std::size_t editDistance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

template <class Number>
std::optional<Number> parseWhole(std::string_view text) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

}  // namespace

bool containsAny(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::any_of(parts.begin(), parts.end(), [&](auto part) { return contains(text, part); });
}

bool isOneOf(std::string_view text, std::initializer_list<std::string_view> choices) {
  return std::find(choices.begin(), choices.end(), text) != choices.end();
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    pieces.push_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(text.size(), pieces.back().size() + 1));
  }
  return pieces;
}

std::vector<std::string> splitWords(std::string_view text) {
  std::vector<std::string> words;
  while (!(text = trim(text)).empty()) {
    words.emplace_back(text.substr(0, text.find_first_of(kWhitespace)));
    text.remove_prefix(words.back().size());
  }
  return words;
}

std::string join(const std::vector<std::string>& pieces, std::string_view separator) {
  std::string joined;
  for (const auto& piece : pieces) {
    if (!joined.empty() && !piece.empty()) joined += separator;
    joined += piece;
  }
  return joined;
}

std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(kWhitespace)));
  return text.substr(0, text.find_last_not_of(kWhitespace) + 1);
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::string replaceAll(std::string text, std::string_view from, std::string_view to) {
  if (!contains(text, from)) return text;
  std::string result;
  std::size_t done = 0;
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, done)) {
    result.append(text, done, at - done).append(to);
    done = at + from.size();
  }
  return result.append(text, done);
}

std::string indent(std::string_view text, std::string_view margin) {
  std::string indented;
  for (const auto line : split(text, '\n')) indented.append(line.empty() ? "" : margin).append(line) += '\n';
  if (!indented.empty()) indented.pop_back();
  return indented;
}

std::string counted(std::size_t count, std::string_view noun) {
  return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

std::optional<double> parseNumber(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  const auto value = parseWhole<double>(text);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<int> parseCount(std::string_view text) {
  return text.starts_with('-') ? std::nullopt : parseWhole<int>(text);
}

bool naturallyBefore(std::string_view a, std::string_view b) {
  const bool tieBreak = a < b;
  while (!a.empty() && !b.empty()) {
    if (isDigit(a[0]) && isDigit(b[0])) {
      const auto x = takeNumber(a);
      const auto y = takeNumber(b);
      if (x != y) return x.size() != y.size() ? x.size() < y.size() : x < y;
    } else if (a[0] != b[0]) {
      return a < b;
    } else {
      a.remove_prefix(1);
      b.remove_prefix(1);
    }
  }
  return a.empty() && b.empty() ? tieBreak : a.empty();
}

std::string didYouMean(std::string_view typed, const std::vector<std::string>& choices) {
  std::size_t least = std::max<std::size_t>(2, typed.size() / 3) + 1;
  std::string suggestion;
  for (const auto& choice : choices) {
    const std::size_t distance = editDistance(lowerCase(typed), choice);
    if (distance >= least) continue;
    least = distance;
    suggestion = " Did you mean '" + choice + "'?";
  }
  return suggestion;
}

std::string shellWord(std::string_view text) {
  const bool plain = !text.empty() && std::all_of(text.begin(), text.end(), [](unsigned char c) {
    return std::isalnum(c) != 0 ||
           std::string_view("+,-./:=@_").find(static_cast<char>(c)) != std::string::npos;
  });
  return plain ? std::string(text) : '\'' + replaceAll(std::string(text), "'", "'\\''") + '\'';
}

}  // namespace kata
