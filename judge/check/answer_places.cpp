#include "judge/check/answer_places.hpp"
#include <algorithm>
#include "judge/check/output_tokens.hpp"

namespace kata {
namespace {

using PlaceKind = AnswerPlace::Kind;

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

bool saysNo(std::string_view output) { return containsWord(lowerCase(output), "no"); }

// The text after its last prompt or label.
std::string_view withoutLabels(std::string_view line) {
  const std::size_t mark = line.find_last_of(":=?>");
  return mark == std::string_view::npos ? line : trim(line.substr(mark + 1));
}

// Those that are not blank, even once their labels are dropped. They still have those labels.
Words linesOfOutput(std::string_view output, bool dropsLabels) {
  Words lines;
  const std::string plain = withoutColours(output);
  for (const std::string_view line : split(plain, '\n')) {
    if (!trim(dropsLabels ? withoutLabels(line) : line).empty()) lines.emplace_back(line);
  }
  return lines;
}

std::string textOfLines(const Words& lines, bool dropsLabels) {
  std::string text;
  for (const std::string& line : lines) text.append(dropsLabels ? withoutLabels(line) : line).append("\n");
  return text;
}

// What is left of a line without its values.
std::string formOfLine(const AnswerShape& shape, const std::string& line) {
  std::string form;
  for (const OutputToken& token : tokensIn(line, false)) {
    if (!asValue(shape, token)) form += token.kind == OutputToken::Kind::Mark ? ":" : token.text + ")";
  }
  return form;
}

// A line that looks like its neighbour in the answer is a row too many, unless it gives the answer's length.
bool isRowTooMany(const AnswerShape& shape, const std::string& line, const std::string& neighbour,
                  const Words& kept) {
  const bool isLength =
      isOneOf(trim(withoutLabels(line)),
              {std::to_string(kept.size()), std::to_string(splitWords(textOfLines(kept, true)).size())});
  return !isLength && formOfLine(shape, line) == formOfLine(shape, neighbour);
}

// Nothing if the place would cut a list in two.
std::optional<std::string> linesAt(const AnswerShape& shape, const AnswerPlace& place,
                                   std::string_view output) {
  const Words lines = linesOfOutput(output, place.dropsLabels);
  if (place.before + place.after >= lines.size()) return "";
  const std::size_t end = lines.size() - place.after;
  const Words kept(lines.begin() + static_cast<std::ptrdiff_t>(place.before),
                   lines.begin() + static_cast<std::ptrdiff_t>(end));
  if (shape.count == 1) return textOfLines(kept, place.dropsLabels);
  bool cutsStart = place.before > 0 && isRowTooMany(shape, lines[place.before - 1], kept.front(), kept);
  // The prompts stand in front of the first row, as no typed Enter ends their line.
  if (place.before == 1 && isRowTooMany(shape, std::string(withoutLabels(lines[0])), kept.front(), kept))
    cutsStart = true;
  const bool cutsEnd = place.after > 0 && isRowTooMany(shape, lines[end], kept.back(), kept);
  if (cutsStart || cutsEnd) return std::nullopt;
  return textOfLines(kept, place.dropsLabels);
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
    if (token.kind != OutputToken::Kind::RowEnd) followsValue = isValue;
  }
  return false;
}

// Nothing if the place would cut a list in two.
std::optional<std::vector<Words>> rowsAt(const AnswerShape& shape, const AnswerPlace& place,
                                         std::string_view output) {
  const OutputTokens tokens =
      tokensIn(textOfLines(linesOfOutput(output, place.dropsLabels), place.dropsLabels), shape.count == 1);
  const auto range = rangeOf(shape, place, tokens);
  if (!range) return std::vector<Words>();
  const auto [first, end] = *range;
  if (shape.count != 1 && (continuesAList(shape, tokens, first) || continuesAList(shape, tokens, end)))
    return std::nullopt;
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
      if (!word.empty() && labels.size() < kMostLabels) appendIfNew(labels, word);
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
  // An output that does not fit the place is judged whole. Otherwise it would pass for an empty answer.
  if (place.kind == PlaceKind::Lines) {
    const auto lines = linesAt(shape, place, output);
    if (!lines) return std::string(output);
    return place.takesValuesOnly ? answerAt(problem, shape, {.kind = PlaceKind::Values}, *lines) : *lines;
  }
  const auto rows = rowsAt(shape, place, output);
  if (!rows) return std::string(output);
  const bool isJson = !problem.harness.forms.empty() && !problem.printsLines;
  const std::string answer = isJson ? rowsAsJson(*rows, problem.harness.forms[0].signature.result())
                                    : rowsAsLines(*rows, shape.layout);
  return answer.empty() ? "" : answer + "\n";
}

bool showsAnswer(const AnswerShape& shape, bool isInAnyOrder, std::string_view answer,
                 std::string_view output) {
  Words wanted = valuesOfRows(rowsAt(shape, {.kind = PlaceKind::Values}, answer).value());
  Words shown = valuesOfRows(rowsAt(shape, {.kind = PlaceKind::Values}, output).value());
  if (wanted.empty()) return false;
  if (!isInAnyOrder) return contains(" " + join(shown, " ") + " ", " " + join(wanted, " ") + " ");
  std::sort(wanted.begin(), wanted.end());
  std::sort(shown.begin(), shown.end());
  return std::includes(shown.begin(), shown.end(), wanted.begin(), wanted.end());
}

}  // namespace kata
