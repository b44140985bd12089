// Small string tools.
#pragma once

#include <cctype>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kata {

using Words = std::vector<std::string>;
Words operator+(Words first, const Words& second);

inline bool isSpace(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
// A letter, digit or underscore, or a byte of a letter beyond ASCII.
inline bool isNamePart(char c) { return (c & 0x80) != 0 || c == '_' || std::isalnum(c) != 0; }

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
bool containsAny(std::string_view text, std::initializer_list<std::string_view> parts);
// Not as a part of a longer name.
bool containsWord(std::string_view text, std::string_view word);
bool isAmong(std::string_view text, const Words& choices);
bool isOneOf(std::string_view text, std::initializer_list<std::string_view> choices);
void appendIfNew(Words& words, const std::string& word);

// A separator at the very end starts no further piece, so "a\n" is one line.
std::vector<std::string_view> split(std::string_view text, char separator);
Words splitWords(std::string_view text);
// Empty pieces are left out.
std::string join(const Words& pieces, std::string_view separator);
// Returns the part before the first separator. That part and the separator are removed from `text`.
std::string_view takeUpTo(char separator, std::string_view& text);
// Without its line end.
std::string firstLineOf(std::string_view text);
std::string_view trim(std::string_view text);
std::string lowerCase(std::string_view text);
std::string replaceAll(std::string text, std::string_view from, std::string_view to);
std::string indent(std::string_view text, std::string_view margin = "    ");
// Two digits for each byte.
std::string inHexadecimal(std::string_view bytes);
// "1 test", "2 tests".
std::string counted(std::size_t count, std::string_view noun);

// Parts of a name, of which the first is no digit.
bool isIdentifier(std::string_view text);
// One or more, and nothing else.
bool isDigits(std::string_view text);
// The whole of `text` as a finite number.
std::optional<double> parseNumber(std::string_view text);
// The whole of `text` as digits.
std::optional<int> parseCount(std::string_view text);

// Orders "2" before "10".
bool naturallyBefore(const std::string& a, const std::string& b);
std::size_t editDistance(std::string_view a, std::string_view b);
// " Did you mean 'x'?" if a choice is close to `typed`, else nothing.
std::string didYouMean(std::string_view typed, const Words& choices);
// One word for a POSIX shell.
std::string shellWord(std::string_view text);

}  // namespace kata
