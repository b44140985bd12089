#include "judge/check/typed_input.hpp"

#include <algorithm>
#include <numeric>

#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

// What a web page or a word processor makes of plain characters.
std::string withPlainSigns(const std::string& typed) {
  std::string text = replaceAll(withPlainSpaces(typed), "\u2212", "-");
  if (contains(text, "\"")) return text;
  return replaceAll(replaceAll(text, "\u201c", "\""), "\u201d", "\"");
}

// Turns the text into JSON values in place, so that an error keeps its line.
class JsonRewriter {
 public:
  explicit JsonRewriter(std::string typed) : text(std::move(typed)) {
    while (at_ < text.size()) step();
  }

  std::string text;
  Words names;  // Those that stood before "=".

 private:
  void step() {
    char& c = text[at_];
    if (c == '\'') doubleTheQuotes();
    if (c == '"') return skipString();
    if (depth_ == 0 && isNamePart(c)) return readWord();
    if (c == '{' || c == '(') c = '[';
    if (c == '}' || c == ')') c = ']';
    if (c == '[') ++depth_;
    if (c == ']') --depth_;
    if (depth_ == 0 && c == ',') c = ' ';
    ++at_;
  }

  // Not if the string has characters whose meaning that would change.
  void doubleTheQuotes() {
    const std::size_t end = text.find_first_of("'\"\\\n", at_ + 1);
    if (end != std::string::npos && text[end] == '\'') text[at_] = text[end] = '"';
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
    } else if (word == "Example") {
      const std::size_t colon = text.find_first_not_of(" 0123456789", at_);
      if (colon != std::string::npos && text[colon] == ':') erase(begin, colon + 1);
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

// The index of the parameter that this name stands for, in the first form that has it.
std::optional<std::size_t> placeOfName(const std::string& name, const std::vector<Form>& forms) {
  const std::vector<Parameter>& own = forms[0].signature.parameters;
  for (const Form& form : forms) {
    const std::vector<Parameter>& parameters = form.signature.parameters;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
      if (lowerCase(parameters[i].name) != lowerCase(name)) continue;
      const std::string& ownName = &form == forms.data() ? parameters[i].name : form.arguments.at(i);
      for (std::size_t place = 0; place < own.size(); ++place) {
        if (own[place].name == ownName) return place;
      }
    }
  }
  return std::nullopt;
}

// For each typed value, the index of its parameter. A name that no form has must stand in the usual order.
std::vector<std::size_t> placesOfNames(const Words& names, const std::vector<Form>& forms, bool areAllKnown) {
  Words own;
  for (const Parameter& parameter : forms[0].signature.parameters) own.push_back(parameter.name);
  std::vector<std::size_t> usual(own.size());
  std::iota(usual.begin(), usual.end(), 0);
  std::vector<std::size_t> places = usual;
  for (std::size_t i = 0; i < std::min(names.size(), own.size()); ++i)
    places[i] = placeOfName(names[i], forms).value_or(i);
  const bool mayReorder = areAllKnown && names.size() == own.size();
  const bool fit =
      mayReorder ? std::is_permutation(places.begin(), places.end(), usual.begin()) : places == usual;
  if (!fit || names.size() > own.size())
    throw UsageError("the values must be " + join(own, ", ") + ", not " + join(names, ", "));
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
  const auto isNumeral = [](const std::string& word) {
    return parseNumber(word) || isOneOf(word, {"true", "false"});
  };
  Words rows;
  std::size_t width = 0;
  for (const auto line : split(text, '\n')) {
    const Words words = splitWords(line);
    if (words.empty()) continue;
    const std::size_t squares = hasLetters ? join(words, "").size() : words.size();
    if (!rows.empty() && squares != width) return std::nullopt;
    // "101" may be one number or three.
    if (!hasLetters && squares == 1 && words[0].size() > 1) return std::nullopt;
    if (!hasLetters && !std::all_of(words.begin(), words.end(), isNumeral)) return std::nullopt;
    width = squares;
    rows.push_back(rowAsJson(line, grid));
  }
  if (rows.empty()) return std::nullopt;
  return "[" + join(rows, ",\n") + "]";
}

}  // namespace

TypedValues parseTypedValues(const std::string& typed, const std::vector<Form>& forms) {
  const std::vector<Parameter>& wanted = forms.at(0).signature.parameters;
  const JsonRewriter plain(withPlainSigns(typed));
  const auto isKnown = [&](const std::string& name) { return placeOfName(name, forms).has_value(); };
  const bool areAllKnown = std::all_of(plain.names.begin(), plain.names.end(), isKnown);
  const std::vector<std::size_t> places = placesOfNames(plain.names, forms, areAllKnown);
  std::string json = plain.text;
  if (wanted.size() == 1 && isGrid(wanted[0].type)) json = drawingAsJson(json, wanted[0].type).value_or(json);

  std::vector<Parameter> asTyped;
  asTyped.reserve(places.size());
  for (const std::size_t place : places) asTyped.push_back(wanted[place]);
  std::vector<Value> typedValues = parseValues(json, asTyped);
  std::vector<Value> values(wanted.size());
  for (std::size_t i = 0; i < places.size(); ++i) values[places[i]] = std::move(typedValues[i]);
  return {std::move(values), !areAllKnown && wanted.size() > 1};
}

}  // namespace kata
