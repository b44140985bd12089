#include "judge/language/native/pasted_text.hpp"

#include <algorithm>

#include "judge/language/native/facts.hpp"
#include "judge/model/facts/build.hpp"

namespace kata {
namespace {

bool isFence(std::string_view line) { return line.starts_with("```") || line.starts_with("~~~"); }

bool looksLikeJava(std::string_view line) {
  const Words words = splitWords(line);
  if (words.size() > 2 && words[0] == "public" && !words[1].starts_with(':')) return true;
  return line.starts_with("import java.") || line.starts_with("System.out.");
}

bool looksLikePython(std::string_view line) {
  const Words words = splitWords(line);
  if (words.empty() || line.ends_with(';')) return false;
  if (words[0] == "import") return true;
  if (words[0] == "from") return words.size() > 3 && words[2] == "import";
  return isOneOf(words[0], {"def", "class", "for", "while"}) && line.ends_with(':');
}

// Code has brackets or operators. "Here is the code for solveNQueens():" is still a sentence.
bool looksLikeProse(std::string_view line) {
  const Words words = splitWords(line);
  const bool hasOperator = line.find_first_of(";{}=#<>[]&|+") != std::string_view::npos;
  if (words.empty() || hasOperator || containsAny(line, {"::", "//", "/*"})) return false;
  const bool startsWithCapital = std::isupper(static_cast<unsigned char>(line[0])) != 0;
  if (startsWithCapital && contains(":.!", line.substr(line.size() - 1))) return true;
  return words.size() >= 5 && !containsAny(line, {"(", ")", ","});
}

}  // namespace

std::optional<Finding> pastedText(const std::vector<Place>& refusedLines) {
  const auto anyLine = [&](bool (*holds)(std::string_view)) {
    return std::any_of(refusedLines.begin(), refusedLines.end(),
                       [&](const Place& place) { return holds(trim(place.code)); });
  };
  if (anyLine(isFence)) return fact::MarkdownFences{};
  if (anyLine(looksLikeJava)) return fact::JavaText{};
  if (anyLine(looksLikePython)) return fact::PythonText{};
  if (refusedLines.empty() || !looksLikeProse(trim(refusedLines[0].code))) return std::nullopt;
  return Finding(fact::Prose{}).at(refusedLines[0]);
}

}  // namespace kata
