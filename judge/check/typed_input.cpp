#include "judge/check/typed_input.hpp"

#include <algorithm>

#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

// What a web page or a word processor makes of plain characters.
std::string withPlainSigns(const std::string& typed) {
  const std::string text = replaceAll(withPlainSpaces(typed), "\u2212", "-");
  if (contains(text, "\"")) return text;
  return replaceAll(replaceAll(text, "\u201c", "\""), "\u201d", "\"");
}

// Writes spaces over all that stands between the values, so that an error keeps its line.
class LabelEraser {
 public:
  explicit LabelEraser(std::string typed) : text(std::move(typed)) {
    while (at_ < text.size()) step();
  }

  std::string text;
  Words names;  // Those that stood before "=".

 private:
  void step() {
    const char c = text[at_];
    if (c == '"') return skipString();
    if (depth_ == 0 && isNamePart(c)) return readWord();
    if (c == '[') ++depth_;
    if (c == ']') --depth_;
    if (depth_ == 0 && c == ',') text[at_] = ' ';
    ++at_;
  }

  void skipString() {
    for (++at_; at_ < text.size() && text[at_] != '"'; ++at_) {
      if (text[at_] == '\\') ++at_;
    }
    ++at_;
  }

  void readWord() {
    const std::size_t begin = at_;
    while (at_ < text.size() && isNamePart(text[at_])) ++at_;
    const std::string word = text.substr(begin, at_ - begin);
    if (!isIdentifier(word)) return;
    // One site writes an array's name as `arr[]`.
    const std::size_t sign = text.find_first_not_of(" \t[]", at_);
    const char next = sign == std::string::npos ? '\0' : text[sign];
    if (next == '=') {
      names.push_back(word);
      erase(begin, sign + 1);
    } else if (word == "Input") {
      erase(begin, next == ':' ? sign + 1 : at_);
    } else if (word == "Output") {
      text.resize(begin);
    }
  }

  void erase(std::size_t begin, std::size_t end) {
    text.replace(begin, end - begin, end - begin, ' ');
    at_ = end;
  }

  std::size_t at_ = 0;
  int depth_ = 0;
};

// For each typed value, the index of its parameter. Other sites' names are taken in the usual order.
std::vector<std::size_t> placesOfNames(const Words& names, const std::vector<Parameter>& wanted) {
  Words own;
  for (const Parameter& parameter : wanted) own.push_back(lowerCase(parameter.name));
  Words given;
  for (const std::string& name : names) given.push_back(lowerCase(name));
  const bool areOwn = std::is_permutation(given.begin(), given.end(), own.begin(), own.end());
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < own.size(); ++i) {
    const bool isKnown = i < given.size() && isAmong(given[i], own);
    places.push_back(isKnown ? std::find(own.begin(), own.end(), given[i]) - own.begin() : i);
    if (places[i] != i && !areOwn)
      throw UsageError("the values must be " + join(own, ", ") + ", not " + join(names, ", "));
  }
  return places;
}

bool isGrid(Type type) { return type.depth == (type.scalar == Scalar::String ? 1 : 2); }

std::string rowAsJson(std::string_view line, Type grid) {
  const Words words = splitWords(line);
  const std::string squares = join(words, "");
  if (grid.scalar == Scalar::String) return asJson({squares}, grid.item());
  if (grid.scalar != Scalar::Char) return "[" + join(words, ",") + "]";
  Value row;
  for (const char square : squares) row.items.push_back({std::string(1, square)});
  return asJson(row, grid.item());
}

// Nothing unless its lines are rows of one length.
std::optional<std::string> drawingAsJson(const std::string& text, Type grid) {
  const bool hasLetters = grid.scalar == Scalar::String || grid.scalar == Scalar::Char;
  if (containsAny(text, {"[", "\""}) || printable(text) != text) return std::nullopt;
  Words rows;
  std::size_t width = 0;
  for (const auto line : split(text, '\n')) {
    const Words words = splitWords(line);
    if (words.empty()) continue;
    const std::size_t squares = hasLetters ? join(words, "").size() : words.size();
    if (!rows.empty() && squares != width) return std::nullopt;
    // "101" may be one number or three.
    if (!hasLetters && squares == 1 && words[0].size() > 1) return std::nullopt;
    width = squares;
    rows.push_back(rowAsJson(line, grid));
  }
  if (rows.empty()) return std::nullopt;
  return "[" + join(rows, ",\n") + "]";
}

}  // namespace

std::vector<Value> parseTypedValues(const std::string& typed, const std::vector<Parameter>& wanted) {
  const LabelEraser plain(withPlainSigns(typed));
  const std::vector<std::size_t> places = placesOfNames(plain.names, wanted);
  std::string json = plain.text;
  if (wanted.size() == 1 && isGrid(wanted[0].type)) json = drawingAsJson(json, wanted[0].type).value_or(json);

  std::vector<Parameter> asTyped;
  asTyped.reserve(places.size());
  for (const std::size_t place : places) asTyped.push_back(wanted[place]);
  std::vector<Value> typedValues = parseValues(json, asTyped);
  std::vector<Value> values(wanted.size());
  for (std::size_t i = 0; i < places.size(); ++i) values[places[i]] = std::move(typedValues[i]);
  return values;
}

}  // namespace kata
