#include "judge/support/text.hpp"

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <charconv>
#include <cmath>
#include <cstring>
#include <numeric>

namespace kata {

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

bool isAmong(std::string_view text, const Words& choices) {
  return std::find(choices.begin(), choices.end(), text) != choices.end();
}

bool containsWord(std::string_view text, std::string_view word) {
  for (auto at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    const auto end = at + word.size();
    if ((at == 0 || !isNamePart(text[at - 1])) && (end == text.size() || !isNamePart(text[end]))) return true;
  }
  return false;
}

bool containsAny(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::any_of(parts.begin(), parts.end(), [&](auto part) { return contains(text, part); });
}

void appendIfNew(Words& words, const std::string& word) {
  if (!isAmong(word, words)) words.push_back(word);
}

bool isOneOf(std::string_view text, std::initializer_list<std::string_view> choices) {
  return std::find(choices.begin(), choices.end(), text) != choices.end();
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  // boost::split takes several times as long, which shows over 10,000 attempts.
  std::vector<std::string_view> pieces;
  pieces.reserve(16);
  for (std::size_t end = 0; !text.empty(); text.remove_prefix(std::min(end + 1, text.size())))
    pieces.push_back(text.substr(0, end = std::min(text.find(separator), text.size())));
  return pieces;
}

Words splitWords(std::string_view text) {
  Words words;
  if (!(text = trim(text)).empty()) boost::split(words, text, isSpace, boost::token_compress_on);
  return words;
}

std::string join(const Words& pieces, std::string_view separator) {
  return boost::algorithm::join_if(pieces, separator, [](const auto& piece) { return !piece.empty(); });
}

std::string_view trim(std::string_view text) { return boost::trim_copy_if(text, isSpace); }

std::string lowerCase(std::string_view text) { return boost::to_lower_copy(std::string(text)); }

std::string replaceAll(std::string text, std::string_view from, std::string_view to) {
  return contains(text, from) ? boost::replace_all_copy(text, from, to) : std::move(text);
}

std::string indent(std::string_view text, std::string_view margin) {
  std::string indented;
  for (const auto line : split(text, '\n')) indented.append(line.empty() ? "" : margin).append(line) += '\n';
  if (!indented.empty()) indented.pop_back();
  return indented;
}

std::string inHexadecimal(std::string_view bytes) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string digits;
  for (const char byte : bytes) digits.append({kDigits[byte >> 4 & 15], kDigits[byte & 15]});
  return digits;
}

std::string counted(std::size_t count, std::string_view noun) {
  return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

std::string_view takeUpTo(char separator, std::string_view& text) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), taken.size() + 1));
  return taken;
}

std::string firstLineOf(std::string_view text) { return std::string(text.substr(0, text.find('\n'))); }

bool isIdentifier(std::string_view text) {
  return !text.empty() && !isDigits(text.substr(0, 1)) && std::all_of(text.begin(), text.end(), isNamePart);
}

bool isDigits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::optional<double> parseNumber(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc::invalid_argument || end != text.data() + text.size()) return std::nullopt;
  // from_chars gives no value for 1e-400, where the nearest one is 0.
  if (error == std::errc::result_out_of_range) value = std::strtod(std::string(text).c_str(), nullptr);
  return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<int> parseCount(std::string_view text) {
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || text.starts_with('-')) return std::nullopt;
  return value;
}

bool naturallyBefore(const std::string& a, const std::string& b) {
  return strverscmp(a.c_str(), b.c_str()) < 0;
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

std::string didYouMean(std::string_view typed, const Words& choices) {
  std::size_t least = std::max<std::size_t>(2, typed.size() / 3) + 1;
  std::string suggestion;
  for (const auto& choice : choices) {
    const std::size_t distance = editDistance(lowerCase(typed), lowerCase(choice));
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
