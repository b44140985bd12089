#include "judge/check/answer_places.hpp"

namespace kata {
namespace {

using PlaceKind = AnswerPlace::Kind;

struct OutputToken {
  enum class Kind { Number, Word, RowEnd, EmptyRow, Mark };

  Kind kind;
  std::string text{};
};

using OutputTokens = std::vector<OutputToken>;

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

// A row ends with its line, or with a closing bracket.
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
    } else if (c != ',' && !isSpace(c)) {
      tokens.push_back({Kind::Mark});
    }
    if (c != ' ') previous = c;
    at = end;
  }
  return tokens;
}

// Case is free only where the answers are a choice among a few words, such as YES and NO. Elsewhere it may be
// what the problem is about.
std::optional<std::string> asAnswerWord(const AnswerShape& shape, const std::string& word) {
  constexpr std::size_t kMostChoices = 3;
  if (shape.words.contains(word)) return word;
  if (shape.words.size() > kMostChoices) return std::nullopt;
  for (const std::string& own : shape.words) {
    if (lowerCase(own) == lowerCase(word)) return own;
  }
  return std::nullopt;
}

std::optional<std::string> asValue(const AnswerShape& shape, const OutputToken& token) {
  if (token.kind == OutputToken::Kind::Number) {
    // Where all answers are whole, 6.0 is 6.
    const auto point = token.text.find('.');
    const bool isWhole =
        point != std::string::npos && token.text.find_first_not_of('0', point + 1) == std::string::npos;
    return isWhole && !shape.hasDecimals ? token.text.substr(0, point) : token.text;
  }
  if (token.kind == OutputToken::Kind::Word) return asAnswerWord(shape, token.text);
  return std::nullopt;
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

bool saysNo(std::string_view output) { return containsWord(lowerCase(output), "no"); }

// Those that are not blank.
Words linesOfOutput(std::string_view output, bool dropsLabels) {
  Words lines;
  const std::string plain = withoutColours(output);
  for (std::string_view line : split(plain, '\n')) {
    const std::size_t mark = dropsLabels ? line.find_last_of(":=?>") : std::string_view::npos;
    if (mark != std::string_view::npos) line = trim(line.substr(mark + 1));
    if (!trim(line).empty()) lines.emplace_back(line);
  }
  return lines;
}

// The numbers of the values that a place takes: from the first, up to the second.
std::optional<std::pair<std::size_t, std::size_t>> rangeOf(const AnswerShape& shape, const AnswerPlace& place,
                                                           const OutputTokens& tokens) {
  std::size_t total = 0;
  std::optional<std::size_t> afterWord;
  for (const OutputToken& token : tokens) {
    if (asValue(shape, token)) ++total;
    if (token.kind == OutputToken::Kind::Word && token.text == place.word) afterWord = total;
  }
  if (place.before + place.count + place.after > total) return std::nullopt;
  if (place.kind == PlaceKind::Values) return std::pair(place.before, total - place.after);
  if (place.kind == PlaceKind::FromStart) return std::pair(place.before, place.before + place.count);
  if (place.kind == PlaceKind::FromEnd)
    return std::pair(total - place.after - place.count, total - place.after);
  if (!afterWord) return std::nullopt;
  return std::pair(*afterWord, *afterWord + place.count);
}

// Whether the value of this number directly follows another. A list that is one too long must not be cut
// there.
bool continuesAList(const AnswerShape& shape, const OutputTokens& tokens, std::size_t wanted) {
  std::size_t number = 0;
  bool followsValue = false;
  for (const OutputToken& token : tokens) {
    const bool isValue = asValue(shape, token).has_value();
    if (isValue && number++ == wanted) return followsValue;
    followsValue = isValue;
  }
  return false;
}

std::vector<Words> rowsAt(const AnswerShape& shape, const AnswerPlace& place, std::string_view output) {
  const OutputTokens tokens =
      tokensIn(join(linesOfOutput(output, place.dropsLabels), "\n") + "\n", shape.count == 1);
  const auto range = rangeOf(shape, place, tokens);
  if (!range) return {};
  const auto [first, end] = *range;
  if (shape.count != 1 && (continuesAList(shape, tokens, first) || continuesAList(shape, tokens, end)))
    return {};
  std::vector<Words> rows;
  Words row;
  std::size_t number = 0;
  for (const OutputToken& token : tokens) {
    if (const auto value = asValue(shape, token)) {
      if (first <= number && number < end) row.push_back(*value);
      ++number;
    } else if (token.kind == OutputToken::Kind::RowEnd || token.kind == OutputToken::Kind::EmptyRow) {
      if (!row.empty()) rows.push_back(std::exchange(row, {}));
      if (token.kind == OutputToken::Kind::EmptyRow && first <= number && number <= end) rows.emplace_back();
    }
  }
  return rows;
}

Words valuesOfRows(const std::vector<Words>& rows) {
  Words values;
  for (const Words& row : rows) values = std::move(values) + row;
  return values;
}

// A value holds no character that JSON must escape.
std::string rowsAsJson(std::vector<Words> rows, Type type) {
  if (type.scalar == Scalar::String || type.scalar == Scalar::Char) {
    for (Words& row : rows) {
      for (std::string& value : row) value = '"' + value + '"';
    }
  }
  if (type.depth == 0) return join(valuesOfRows(rows), " ");
  if (type.depth == 1) return "[" + join(valuesOfRows(rows), ",") + "]";
  Words arrays;
  for (const Words& row : rows) arrays.push_back("[" + join(row, ",") + "]");
  return "[" + join(arrays, ",") + "]";
}

// Where the answers' line breaks carry meaning, the program's own are kept.
std::string rowsAsLines(const std::vector<Words>& rows, AnswerShape::Layout layout) {
  if (layout == AnswerShape::Layout::OneLine) return join(valuesOfRows(rows), " ");
  if (layout == AnswerShape::Layout::OneValueALine) return join(valuesOfRows(rows), "\n");
  Words lines;
  for (const Words& row : rows) lines.push_back(join(row, " "));
  return join(lines, "\n");
}

// Each word that stands just in front of a value.
Words labelsIn(const AnswerShape& shape, std::string_view output) {
  constexpr std::size_t kMostLabels = 12;
  Words labels;
  std::string word;
  for (const OutputToken& token : tokensIn(output, false)) {
    if (asValue(shape, token)) {
      if (!word.empty() && !isAmong(word, labels) && labels.size() < kMostLabels) labels.push_back(word);
      word.clear();
    } else if (token.kind == OutputToken::Kind::Word) {
      word = token.text;
    }
  }
  return labels;
}

}  // namespace

AnswerShape shapeOfAnswers(const Words& answers) {
  AnswerShape shape;
  std::set<std::size_t> counts;
  bool areSingleLines = true;
  bool areColumns = true;
  for (const std::string& answer : answers) {
    std::size_t count = 0;
    for (const OutputToken& token : tokensIn(answer, false)) {
      if (token.kind == OutputToken::Kind::Word) shape.words.insert(token.text);
      if (!token.text.empty()) ++count;
      if (contains(token.text, ".")) shape.hasDecimals = true;
    }
    counts.insert(count);
    if (trim(answer) == "0") shape.hasZero = true;
    const std::size_t lines = linesOfOutput(answer, false).size();
    if (lines > 1) areSingleLines = false;
    if (lines != splitWords(answer).size()) areColumns = false;
  }
  if (counts.size() == 1) shape.count = *counts.begin();
  if (areColumns) shape.layout = AnswerShape::Layout::OneValueALine;
  if (areSingleLines) shape.layout = AnswerShape::Layout::OneLine;
  return shape;
}

std::vector<AnswerPlace> answerPlaces(const AnswerShape& shape, std::string_view output) {
  constexpr std::size_t kMostSkipped = 6;
  std::vector<AnswerPlace> places;
  for (std::size_t skipped = 0; skipped <= kMostSkipped; ++skipped) {
    if (shape.count > 0) {
      places.push_back({.kind = PlaceKind::FromStart, .before = skipped, .count = shape.count});
      places.push_back({.kind = PlaceKind::FromEnd, .after = skipped, .count = shape.count});
    }
    for (std::size_t before = 0; before <= skipped; ++before) {
      for (const bool dropsLabels : {false, true}) {
        AnswerPlace lines{PlaceKind::Lines, dropsLabels, before, skipped - before};
        places.push_back(lines);
        lines.takesValuesOnly = true;
        places.push_back(lines);
        places.push_back({PlaceKind::Values, dropsLabels, before, skipped - before});
      }
    }
  }
  if (shape.count == 0) return places;
  for (const std::string& word : labelsIn(shape, output))
    places.push_back({.kind = PlaceKind::AfterWord, .count = shape.count, .word = word});
  if (shape.count != 1 || !shape.hasZero) return places;
  for (AnswerPlace place : std::vector(places)) {
    place.noMeansZero = true;
    places.push_back(place);
  }
  return places;
}

std::string answerAt(const Problem& problem, const AnswerShape& shape, const AnswerPlace& place,
                     std::string_view output) {
  if (place.kind == PlaceKind::Whole || place.kind == PlaceKind::ByChecker) return std::string(output);
  if (place.noMeansZero && saysNo(output)) return "0\n";
  std::string answer;
  if (place.kind == PlaceKind::Lines) {
    const Words lines = linesOfOutput(output, place.dropsLabels);
    for (std::size_t i = place.before; i + place.after < lines.size(); ++i) answer += lines[i] + "\n";
    return place.takesValuesOnly ? answerAt(problem, shape, {.kind = PlaceKind::Values}, answer) : answer;
  }
  const std::vector<Words> rows = rowsAt(shape, place, output);
  const bool isJson = !problem.harness.forms.empty() && !problem.printsLines;
  answer = isJson ? rowsAsJson(rows, problem.harness.forms[0].signature.result())
                  : rowsAsLines(rows, shape.layout);
  return answer.empty() ? "" : answer + "\n";
}

bool showsAnswer(const AnswerShape& shape, std::string_view answer, std::string_view output) {
  const auto valuesIn = [&](std::string_view text) {
    return " " + join(valuesOfRows(rowsAt(shape, {.kind = PlaceKind::Values}, text)), " ") + " ";
  };
  return !trim(valuesIn(answer)).empty() && contains(valuesIn(output), valuesIn(answer));
}

}  // namespace kata
