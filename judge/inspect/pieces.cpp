#include "judge/inspect/pieces.hpp"

#include <algorithm>

namespace kata {
namespace {

// `text` starts with the opening quote.
std::size_t quotedLength(std::string_view text) {
  std::size_t at = 1;
  while (at < text.size() && text[at] != text[0] && text[at] != '\n') at += text[at] == '\\' ? 2 : 1;
  return std::min(at + 1, text.size());
}

// 0 unless `text` starts with a comment.
std::size_t commentLength(std::string_view text, const Language& language) {
  if (text.starts_with(language.commentMark)) return std::min(text.find('\n'), text.size());
  if (!language.hasBraces || !text.starts_with("/*")) return 0;
  const auto end = text.find("*/", 2);
  return end == std::string_view::npos ? text.size() : end + 2;
}

// Every line keeps its number.
std::string codeAlone(std::string_view text, const Language& language) {
  std::string code;
  while (!text.empty()) {
    std::size_t length = commentLength(text, language);
    if (length > 0) {
      code += ' ';
      code.append(std::count(text.begin(), text.begin() + length, '\n'), '\n');
    } else {
      const bool isQuote = text[0] == '"' || text[0] == '\'';
      length = isQuote ? quotedLength(text) : 1;
      code += text.substr(0, length);
    }
    text.remove_prefix(length);
  }
  return code;
}

// Where the subscript opens that closes just before `end`.
std::size_t startOfSubscript(std::string_view text, std::size_t end) {
  int depth = 0;
  while (end > 0) {
    --end;
    if (text[end] == ']') ++depth;
    if (text[end] == '[') --depth;
    if (depth == 0) break;
  }
  return end;
}

}  // namespace

std::vector<Piece> piecesOf(const Language& language, const SourceFile& file,
                            const FunctionProfile& function) {
  if (function.firstLine < 1) return {};
  const std::string code = codeAlone(file.text, language);
  const auto lines = split(code, '\n');
  const int lastLine = std::min(function.lastLine, static_cast<int>(lines.size()));
  const std::string_view separators = language.hasBraces ? ";{}\n" : ";\n";
  std::vector<Piece> pieces;
  int brackets = 0;
  int braces = 0;
  std::string text;
  for (int line = function.firstLine; line <= lastLine; ++line) {
    const auto indentation = static_cast<int>(lines[line - 1].find_first_not_of(" \t"));
    for (const char c : std::string(lines[line - 1]) + "\n") {
      if (c == '(' || c == '[') ++brackets;
      if ((c == ')' || c == ']') && brackets > 0) --brackets;
      if (brackets == 0 && contains(separators, {&c, 1})) {
        const std::string whole = join(splitWords(text), " ");
        if (!whole.empty()) pieces.push_back({whole, line, language.hasBraces ? braces : indentation});
        text.clear();
      } else {
        text += c;
      }
      if (brackets == 0 && c == '{') ++braces;
      if (brackets == 0 && c == '}') --braces;
    }
  }
  return pieces;
}

std::string nameBefore(std::string_view text, std::size_t end) {
  while (end > 0 && text[end - 1] == ' ') --end;
  while (end > 0 && text[end - 1] == ']') end = startOfSubscript(text, end);
  std::size_t start = end;
  while (start > 0 && isNamePart(text[start - 1])) --start;
  return std::string(text.substr(start, end - start));
}

Words changedBy(const std::string& text) {
  Words names;
  for (const std::string_view way :
       {".push", ".emplace", ".append(", ".add(", ".insert(", ".pop", ".remove(", ".erase(", ".discard(",
        ".resize(", "] =", "]=", "] +=", "] -=", "] ^=", "] |=", "] &=", "]++", "]--"}) {
    for (auto at = text.find(way); at != std::string::npos; at = text.find(way, at + 1)) {
      if (text.compare(at + way.size(), 1, "=") != 0)
        names.push_back(nameBefore(text, at + (way[0] == ']' ? 1 : 0)));
    }
  }
  if (containsAny(text, {"swap(", "del "}) && contains(text, "["))
    names.push_back(nameBefore(text, text.find('[')));
  std::erase(names, "");
  return names;
}

bool holdsText(const Submission& source, std::initializer_list<std::string_view> parts) {
  return std::any_of(source.files.begin(), source.files.end(),
                     [&](const SourceFile& file) { return containsAny(file.text, parts); });
}

bool usesQueue(const Submission& source) {
  return holdsText(source, {"queue", "deque", "Queue", "frontier"});
}

bool seemsToPrint(std::string_view line) {
  return containsAny(line, {"cerr", "clog", "cout", "print", "puts", "write("});
}

bool seemsToGrow(std::string_view line) {
  return containsAny(
      line, {".push", ".emplace", ".insert(", ".append(", ".add(", ".put(", "heappush(", "alloc(", "new "});
}

bool onlyClosesBlock(std::string_view line) { return trim(line) == "}"; }

}  // namespace kata
