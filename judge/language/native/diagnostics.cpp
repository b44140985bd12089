#include "judge/language/native/diagnostics.hpp"

#include <algorithm>

#include "judge/language/language.hpp"
#include "judge/language/native/facts.hpp"
#include "judge/language/native/includes.hpp"
#include "judge/model/facts/build.hpp"
#include "judge/support/encoding.hpp"

namespace kata {
namespace {

constexpr std::size_t kMostShown = 3;

struct Diagnostic {
  std::string_view file;
  int line = 0;
  std::string_view text;  // From "error: " or "warning: " on.

  bool isError() const { return text.starts_with("error: ") || text.starts_with("fatal error: "); }
};

// FILE:LINE[:COLUMN]: TEXT
std::optional<Diagnostic> parseDiagnostic(std::string_view line) {
  const auto end = line.find(": ");
  if (end == std::string_view::npos) return std::nullopt;
  const auto place = split(line.substr(0, end), ':');
  if (place.size() < 2 || !parseCount(place[1])) return std::nullopt;
  return Diagnostic{place[0], *parseCount(place[1]), trim(line.substr(end + 2))};
}

// Drops the default arguments and private namespaces with which compilers spell out library types.
std::string withoutNoise(std::string_view message) {
  std::string text = shortened(message.substr(0, message.find(" [with ")), 4000);
  for (const std::string_view noise : {", std::allocator<", ", std::char_traits<", ", std::less<"}) {
    for (auto at = text.find(noise); at != std::string::npos; at = text.find(noise, at)) {
      std::size_t end = at + noise.size();
      for (int depth = 1; end < text.size() && depth > 0; ++end)
        depth += text[end] == '<' ? 1 : text[end] == '>' ? -1 : 0;
      text.erase(at, end - at);
    }
  }
  text = replaceAll(replaceAll(text, "__cxx11::", ""), "> >", ">>");
  return shortened(
      replaceAll(replaceAll(text, "basic_string<char >", "string"), "basic_string<char>", "string"), 300);
}

// An error inside a library is moved to the user's line that led there. GCC names that line before the
// error, Clang in a note after it.
std::vector<Diagnostic> errorsByUserLine(std::string_view messages, const Submission& source) {
  std::vector<Diagnostic> errors;
  std::optional<Diagnostic> cause;
  for (const auto line : split(messages, '\n')) {
    auto diagnostic = parseDiagnostic(line);
    if (!diagnostic) continue;
    const bool own = source.file(diagnostic->file) != nullptr;
    if (own && diagnostic->text.starts_with("required from")) cause = diagnostic;
    if (own && contains(diagnostic->text, "requested here") && !errors.empty() &&
        source.file(errors.back().file) == nullptr) {
      errors.back() = {diagnostic->file, diagnostic->line, errors.back().text};
    }
    if (!diagnostic->isError()) continue;
    errors.push_back(!own && cause ? Diagnostic{cause->file, cause->line, diagnostic->text} : *diagnostic);
  }
  return errors;
}

// One message for each line: the others are its echoes.
Findings firstOf(const std::vector<Diagnostic>& diagnostics, const Submission& source) {
  Findings first;
  for (const auto& [file, line, text] : diagnostics) {
    if (first.size() == kMostShown) break;
    Place place = source.placeOf(file, line);
    const auto echoes = [&](const Finding& seen) {
      return seen.place.file == place.file && seen.place.line == place.line;
    };
    if (!place.file.empty() && std::none_of(first.begin(), first.end(), echoes))
      first.push_back(Finding(fact::Diagnostic{.message = withoutNoise(text)}).at(std::move(place)));
  }
  return first;
}

// For errors that have no line of the user's: the assembler's and the linker's.
Findings unplacedErrors(std::string_view messages) {
  Words seen;
  Findings errors;
  for (auto line : split(messages, '\n')) {
    const auto undefined = line.find("undefined reference");
    const auto at = undefined != std::string_view::npos
                        ? undefined
                        : std::min(line.find("error: "), line.find("Error: "));
    if (at == std::string_view::npos || containsAny(line, {"ld returned", "linker command failed"})) continue;
    const std::string text = withoutNoise(line.substr(at));
    if (errors.size() == kMostShown || isAmong(text, seen)) continue;
    seen.push_back(text);
    if (at == undefined) {
      errors.emplace_back(fact::NeverDefined{.message = text});
    } else {
      errors.emplace_back(fact::Diagnostic{.message = text});
    }
  }
  if (errors.empty()) errors.push_back(fact::Diagnostic{.message = shortened(trim(messages), 600)});
  return errors;
}

// Code has brackets or operators. "Here is the code for solveNQueens():" is still a sentence.
bool looksLikeProse(std::string_view line) {
  const auto words = splitWords(line);
  if (words.empty() || containsAny(line, {"::", "//", "/*"}) ||
      line.find_first_of(";{}=#<>[]&|+") != std::string_view::npos)
    return false;
  const bool isSentence = std::isupper(static_cast<unsigned char>(words[0][0])) != 0 &&
                          containsAny(std::string(1, words.back().back()), {":", ".", "!"});
  return isSentence || (words.size() >= 5 && !containsAny(line, {"(", ")", ","}));
}

// What the file with the first error is, if it is not code at all.
std::optional<Finding> pastedText(const Submission& source, const std::vector<Diagnostic>& errors) {
  const SourceFile* file = errors.empty() ? nullptr : source.file(errors[0].file);
  if (file == nullptr) return std::nullopt;
  const std::string text = "\n" + withoutComments(file->text);  // Comments may quote any language.
  if (containsAny(text, {"\n```", "\n~~~"})) return fact::MarkdownFences{};
  if (containsAny(text, {"\nimport java.", "System.out.print", "public static void main", "List<Integer>",
                         "List<String>", "public int ", "\npublic class "})) {
    return fact::JavaText{};
  }
  if (containsAny(text, {"\ndef ", "  def ", "\tdef ", " in range("}) &&
      containsAny(text, {"):\n", "]:\n", "int:\n"}))
    return fact::PythonText{};
  Place place = source.placeOf(errors[0].file, errors[0].line);
  if (looksLikeProse(place.code)) return Finding(fact::Prose{}).at(std::move(place));
  return std::nullopt;
}

}  // namespace

Finding errorsIn(std::string_view messages, const Submission& source, const Recipe& recipe) {
  const auto errors = errorsByUserLine(messages, source);
  if (auto pasted = pastedText(source, errors))
    return std::move(*pasted).with(assumedLanguage(source.units[0]).whatToWrite(recipe));
  Findings found = firstOf(errors, source);
  if (found.empty()) {
    found = unplacedErrors(messages);
    if (!errors.empty()) found.push_back(assumedLanguage(source.units[0]).whatToWrite(recipe));
  }
  if (findError(messages, {"Permission denied", "No such file", "file not found"}))
    found.emplace_back(fact::HeaderOutOfReach{});
  return Finding(fact::CompileErrors{}).with(found);
}

Findings warningsIn(std::string_view messages, const Submission& source) {
  std::vector<Diagnostic> warnings;
  for (const auto line : split(messages, '\n')) {
    const auto diagnostic = parseDiagnostic(line);
    if (diagnostic && diagnostic->text.starts_with("warning: ") &&
        !containsAny(diagnostic->text, {"within '||'", "inside '<<'", "inside '>>'", "around arithmetic",
                                        "around '+' in", "around '-' in"}))  // Of style only.
      warnings.push_back(*diagnostic);
  }
  std::stable_partition(warnings.begin(), warnings.end(),
                        [](const auto& warning) { return contains(warning.text, "-Wreturn-type"); });
  return firstOf(warnings, source);
}

std::optional<std::pair<std::string, int>> findError(std::string_view messages,
                                                     std::initializer_list<std::string_view> parts) {
  for (const auto line : split(messages, '\n')) {
    const auto diagnostic = parseDiagnostic(line);
    if (diagnostic && diagnostic->isError() && containsAny(diagnostic->text, parts))
      return std::pair(std::string(diagnostic->file), diagnostic->line);
  }
  return std::nullopt;
}

}  // namespace kata
