#include "judge/check/output_tokens.hpp"

namespace kata {
namespace {

bool isDigitAt(std::string_view text, std::size_t at) {
  return at < text.size() && std::isdigit(text[at] & 0xFF) != 0;
}

std::size_t endOfDigits(std::string_view text, std::size_t at) {
  while (isDigitAt(text, at)) ++at;
  return at;
}

// `at` is on the first digit. Commas may part thousands only where the answer is one number, and no list.
std::size_t endOfNumber(std::string_view text, std::size_t at, bool hasThousands) {
  const auto isAt = [&](std::size_t place, std::string_view marks) {
    return place < text.size() && contains(marks, text.substr(place, 1));
  };
  std::size_t end = endOfDigits(text, at);
  while (hasThousands && isAt(end, ",") && endOfDigits(text, end + 1) == end + 4) end += 4;
  if (isAt(end, ".") && isDigitAt(text, end + 1)) end = endOfDigits(text, end + 1);
  if (!isAt(end, "eE")) return end;
  const std::size_t exponent = isAt(end + 1, "+-") ? end + 2 : end + 1;
  return isDigitAt(text, exponent) ? endOfDigits(text, exponent) : end;
}

}  // namespace

OutputTokens tokensIn(std::string_view text, bool hasThousands) {
  using Kind = OutputToken::Kind;
  OutputTokens tokens;
  char previous = ' ';  // The last that is not blank.
  for (std::size_t at = 0; at < text.size();) {
    const char c = text[at];
    const bool followsValue = at > 0 && (std::isalnum(text[at - 1] & 0xFF) != 0 || text[at - 1] == '-');
    const bool isSign = c == '-' && isDigitAt(text, at + 1) && !followsValue;
    std::size_t end = at + 1;
    if (isSign || isDigitAt(text, at)) {
      end = endOfNumber(text, isSign ? at + 1 : at, hasThousands);
      tokens.push_back({Kind::Number, replaceAll(std::string(text.substr(at, end - at)), ",", "")});
    } else if (isNamePart(c)) {
      // Some scripts put no space in front of a number.
      const auto startsNumber = [&](std::size_t i) {
        return isDigitAt(text, i) && (text[i - 1] & 0x80) != 0;
      };
      while (end < text.size() && isNamePart(text[end]) && !startsNumber(end)) ++end;
      tokens.push_back({Kind::Word, std::string(text.substr(at, end - at))});
    } else if (c == ']' || c == '}' || c == ')') {
      const bool isEmpty = previous == '[' || previous == '{' || previous == '(';
      tokens.push_back({isEmpty ? Kind::EmptyRow : Kind::RowEnd});
    } else if (c == '\n') {
      tokens.push_back({Kind::RowEnd});
    } else if (!contains(",[{(", {&c, 1}) && !isSpace(c)) {
      tokens.push_back({Kind::Mark});
    }
    if (c != ' ') previous = c;
    at = end;
  }
  return tokens;
}

std::string withoutColours(std::string_view text) {
  std::string plain;
  for (auto at = text.find("\x1b["); at != std::string_view::npos; at = text.find("\x1b[")) {
    plain += text.substr(0, at);
    const auto last = text.find_first_not_of("0123456789;", at + 2);
    text = last == std::string_view::npos ? "" : text.substr(last + 1);
  }
  return plain.append(text);
}

}  // namespace kata
