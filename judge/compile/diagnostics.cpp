#include "judge/compile/diagnostics.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/support/encoding.hpp"
#include "judge/support/text.hpp"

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

const SourceFile* userFile(const Source& source, std::string_view name) {
  while (name.starts_with("./")) name.remove_prefix(2);
  const auto found = std::find_if(source.files.begin(), source.files.end(),
                                  [&](const auto& file) { return file.name == name; });
  return found == source.files.end() ? nullptr : &*found;
}

std::string_view lineOf(std::string_view text, int number) {
  for (; number > 1 && contains(text, "\n"); --number) text.remove_prefix(text.find('\n') + 1);
  return number == 1 ? text.substr(0, text.find('\n')) : "";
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
std::vector<Diagnostic> errorsByUserLine(std::string_view messages, const Source& source) {
  std::vector<Diagnostic> errors;
  std::optional<Diagnostic> cause;
  for (const auto line : split(messages, '\n')) {
    auto diagnostic = parseDiagnostic(line);
    if (!diagnostic) continue;
    const bool own = userFile(source, diagnostic->file) != nullptr;
    if (own && diagnostic->text.starts_with("required from")) cause = diagnostic;
    if (own && contains(diagnostic->text, "requested here") && !errors.empty() &&
        userFile(source, errors.back().file) == nullptr) {
      errors.back() = {diagnostic->file, diagnostic->line, errors.back().text};
    }
    if (!diagnostic->isError()) continue;
    errors.push_back(!own && cause ? Diagnostic{cause->file, cause->line, diagnostic->text} : *diagnostic);
  }
  return errors;
}

// One message for each line: the others are its echoes.
std::string quoteFirst(const std::vector<Diagnostic>& diagnostics, const Source& source) {
  std::vector<std::string> quotes;
  std::vector<std::pair<std::string_view, int>> seen;
  for (const auto& [file, line, text] : diagnostics) {
    if (quotes.size() == kMostShown) break;
    if (userFile(source, file) == nullptr || std::count(seen.begin(), seen.end(), std::pair(file, line)) > 0)
      continue;
    seen.emplace_back(file, line);
    quotes.push_back(quoteLine(source, file, line, withoutNoise(text)));
  }
  return join(quotes, "\n");
}

// For errors that have no line of the user's: the assembler's and the linker's.
std::string unplacedErrors(std::string_view messages) {
  std::vector<std::string> lines;
  for (auto line : split(messages, '\n')) {
    const auto at = std::min({line.find("undefined reference"), line.find("error: "), line.find("Error: ")});
    if (at == std::string_view::npos || containsAny(line, {"ld returned", "linker command failed"})) continue;
    line.remove_prefix(at);
    const std::string text =
        withoutNoise(line) +
        (contains(line, "undefined reference") ? ": it is declared, but never defined" : "");
    if (lines.size() < kMostShown && std::count(lines.begin(), lines.end(), text) == 0) lines.push_back(text);
  }
  return lines.empty() ? shortened(trim(messages), 600) : join(lines, "\n");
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

// Comments may quote any language.
std::string withoutComments(std::string_view text) {
  std::string code = "\n";
  while (!text.empty()) {
    if (text.starts_with("//") || text.starts_with("/*")) {
      text.remove_prefix(std::min(text.size(), text.find(text[1] == '/' ? "\n" : "*/", 2)));
    } else {
      code += text.front();
      text.remove_prefix(1);
    }
  }
  return code;
}

std::string pastedText(const Source& source, const std::vector<Diagnostic>& errors) {
  const std::string text = withoutComments(source.text());
  if (containsAny(text, {"\n```", "\n~~~"}))
    return "The file holds Markdown fences (```): keep only the code between them.";
  if (containsAny(text, {"\nimport java.", "System.out.print", "public static void main", "List<Integer>",
                         "List<String>", "public int ", "\npublic class "})) {
    return "This is Java, and the judge takes only C++.";
  }
  if (containsAny(text, {"\ndef ", "  def ", "\tdef ", " in range("}) &&
      containsAny(text, {"):\n", "]:\n", "int:\n"})) {
    return "This is Python, and the judge takes only C++.";
  }
  if (errors.empty() || errors[0].file != kSubmissionName ||
      !looksLikeProse(lineOf(source.text(), errors[0].line)))
    return "";
  return quoteLine(source, kSubmissionName, errors[0].line,
                   "this is prose, not C++: delete it, or make it a // comment");
}

}  // namespace

std::string describeErrors(std::string_view messages, const Source& source, const std::string& signature) {
  const auto errors = errorsByUserLine(messages, source);
  if (const auto pasted = pastedText(source, errors); !pasted.empty())
    return pasted + "\n" + signatureAdvice(signature);
  std::string text = quoteFirst(errors, source);
  if (text.empty())
    text = join({unplacedErrors(messages), errors.empty() ? "" : signatureAdvice(signature)}, "\n");
  if (containsAny(text, {"Permission denied", "No such file", "file not found"})) {
    text += "\nA submission can include system headers, and its own .h or .hpp files in or below its folder.";
  }
  return text;
}

std::string describeWarnings(std::string_view messages, const Source& source) {
  std::vector<Diagnostic> warnings;
  for (const auto line : split(messages, '\n')) {
    const auto diagnostic = parseDiagnostic(line);
    if (diagnostic && diagnostic->text.starts_with("warning: ")) warnings.push_back(*diagnostic);
  }
  std::stable_partition(warnings.begin(), warnings.end(),
                        [](const auto& warning) { return contains(warning.text, "-Wreturn-type"); });
  return quoteFirst(warnings, source);
}

bool mayCompileAnotherWay(std::string_view messages) {
  for (const auto line : split(messages, '\n')) {
    if (!contains(line, "error: ")) continue;
    return !containsAny(line,
                        {"was not declared", "undeclared identifier", "expected ';'", "expected ',' or ';'",
                         "expected '}'", "stray '", "No such file", "file not found", "Permission denied",
                         "has no member named", "no member named"});
  }
  return false;
}

std::string quoteLine(const Source& source, std::string_view file, int line, std::string_view message) {
  const SourceFile* found = userFile(source, file);
  if (found == nullptr) return "";
  const std::string name = found->name == kSubmissionName
                               ? source.shownName
                               : (fs::path(source.shownName).parent_path() / found->name).string();
  const std::string_view code = trim(lineOf(found->text, line));
  return fmt::format("{}:{}: {}", printableLine(name), line, message) +
         (code.empty() ? "" : fmt::format("\n{:>5} | {}", line, shortened(code, 160)));
}

std::string signatureAdvice(const std::string& signature) {
  if (signature.empty()) return "Write a C++ program with a main() that reads stdin and prints the answer.";
  return "The function to write is:\n\n    " + signature;
}

}  // namespace kata
