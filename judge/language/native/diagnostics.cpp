#include "judge/language/native/diagnostics.hpp"

#include <algorithm>

#include "judge/language/native/facts.hpp"
#include "judge/language/native/pasted_text.hpp"
#include "judge/model/facts/build.hpp"
#include "judge/support/encoding.hpp"

namespace kata {
namespace {

constexpr std::size_t kMostShown = 3;

std::vector<CompilerMessage> placedMessages(std::string_view messages) {
  std::vector<CompilerMessage> placed;
  for (const auto line : split(messages, '\n')) {
    const auto end = line.find(": ");
    if (end == std::string_view::npos) continue;
    const auto place = split(line.substr(0, end), ':');
    const auto number = place.size() < 2 ? std::nullopt : parseCount(place[1]);
    if (!number) continue;
    const int column = place.size() < 3 ? 0 : parseCount(place[2]).value_or(0);
    placed.push_back({std::string(place[0]), *number, std::string(trim(line.substr(end + 2))), column});
  }
  return placed;
}

// Just after the ">" that closes the "<" before `start`.
std::size_t endOfArguments(const std::string& text, std::size_t start) {
  std::size_t end = start;
  for (int depth = 1; end < text.size() && depth > 0; ++end) {
    if (text[end] == '<') ++depth;
    if (text[end] == '>') --depth;
  }
  return end;
}

// Drops the default arguments and private namespaces with which compilers spell out library types.
std::string withoutNoise(std::string_view message) {
  std::string text = shortened(message.substr(0, message.find(" [with ")), 4000);
  for (const std::string_view noise : {", std::allocator<", ", std::char_traits<", ", std::less<"}) {
    for (auto at = text.find(noise); at != std::string::npos; at = text.find(noise, at))
      text.erase(at, endOfArguments(text, at + noise.size()) - at);
  }
  text = replaceAll(text, "__cxx11::", "");
  text = replaceAll(text, "> >", ">>");
  text = replaceAll(text, "basic_string<char >", "string");
  text = replaceAll(text, "basic_string<char>", "string");
  return shortened(text, 300);
}

// An error inside a library is moved to the user's line that led there. GCC names that line before the
// error, Clang in a note after it.
std::vector<CompilerMessage> errorsByUserLine(std::string_view messages, const Submission& source) {
  const auto isOwn = [&](const CompilerMessage& message) { return source.file(message.file) != nullptr; };
  std::vector<CompilerMessage> errors;
  std::optional<CompilerMessage> cause;
  for (const CompilerMessage& message : placedMessages(messages)) {
    if (message.isError()) {
      errors.push_back(message);
      if (!isOwn(message) && cause) errors.back() = {cause->file, cause->line, message.text, cause->column};
    } else if (isOwn(message) && message.text.starts_with("required from")) {
      cause = message;
    } else if (isOwn(message) && contains(message.text, "requested here")) {
      if (!errors.empty() && !isOwn(errors.back()))
        errors.back() = {message.file, message.line, errors.back().text, message.column};
    }
  }
  return errors;
}

// One message for each line: the others are its echoes.
Findings firstOf(const std::vector<CompilerMessage>& messages, const Submission& source) {
  Findings first;
  for (const auto& [file, line, text, column] : messages) {
    if (first.size() == kMostShown) break;
    Place place = source.placeOf(file, line, column);
    const auto echoes = [&](const Finding& seen) {
      return seen.place.file == place.file && seen.place.line == place.line;
    };
    if (place.file.empty() || std::any_of(first.begin(), first.end(), echoes)) continue;
    first.push_back(Finding(fact::Diagnostic{.message = withoutNoise(text)}).at(std::move(place)));
  }
  return first;
}

// For errors that have no line of the user's: the assembler's and the linker's.
Findings unplacedErrors(std::string_view messages) {
  Words seen;
  Findings errors;
  for (const auto line : split(messages, '\n')) {
    const bool isUndefined = contains(line, "undefined reference");
    const auto start =
        isUndefined ? line.find("undefined reference") : std::min(line.find("error: "), line.find("Error: "));
    if (start == std::string_view::npos || containsAny(line, {"ld returned", "linker command failed"}))
      continue;
    const std::string text = withoutNoise(line.substr(start));
    if (errors.size() == kMostShown || isAmong(text, seen)) continue;
    seen.push_back(text);
    if (isUndefined) {
      errors.emplace_back(fact::NeverDefined{.message = text});
    } else {
      errors.emplace_back(fact::Diagnostic{.message = text});
    }
  }
  if (errors.empty()) errors.emplace_back(fact::Diagnostic{.message = shortened(trim(messages), 600)});
  return errors;
}

// Where the file that was asked for lies on the user's disk, naming it too will work. Otherwise its folder is
// not known.
Finding adviceOn(const MissingHeader& missing, const Submission& source) {
  const SourceFile* includer = source.file(missing.includer);
  if (includer == nullptr || fs::path(missing.name).is_absolute()) return fact::HeaderOutOfReach{};
  const fs::path path = (fs::path(includer->shownName).parent_path() / missing.name).lexically_normal();
  std::error_code unreadable;
  const bool areOnDisk =
      fs::is_regular_file(includer->shownName, unreadable) && fs::is_regular_file(path, unreadable);
  if (!areOnDisk || !isSourceOrHeader(path)) return fact::HeaderOutOfReach{};
  return fact::IncludedFileNotNamed{.file = path};
}

int lineOfFirstError(std::string_view messages, const Submission& source) {
  const auto errors = errorsByUserLine(messages, source);
  return errors.empty() || source.file(errors[0].file) == nullptr ? 0 : errors[0].line;
}

// Such as `[&](this auto&& go, int row)`.
bool takesItsOwnObject(const CompilerMessage& error, const Place& place) {
  const bool isAtThis = containsAny(
      error.text, {"before 'this'", "expected parameter declarator", "explicit object parameter"});
  return isAtThis && contains(replaceAll(place.code, " ", ""), "(this");
}

bool isOnlyOfStyle(const CompilerMessage& warning) {
  return containsAny(warning.text, {"within '||'", "inside '<<'", "inside '>>'", "around arithmetic",
                                    "around '+' in", "around '-' in"});
}

}  // namespace

std::vector<CompilerMessage> errorsAmong(std::string_view messages) {
  std::vector<CompilerMessage> errors = placedMessages(messages);
  std::erase_if(errors, [](const CompilerMessage& message) { return !message.isError(); });
  return errors;
}

bool hasError(std::string_view messages, std::initializer_list<std::string_view> parts) {
  for (const CompilerMessage& error : errorsAmong(messages)) {
    if (containsAny(error.text, parts)) return true;
  }
  return false;
}

bool getsFurther(std::string_view messages, std::string_view otherMessages, const Submission& source) {
  return lineOfFirstError(messages, source) > lineOfFirstError(otherMessages, source);
}

// GCC says "fatal error: NAME: No such file or directory", and Clang "fatal error: 'NAME' file not found".
std::optional<MissingHeader> missingHeaderIn(std::string_view messages) {
  for (const CompilerMessage& error : errorsAmong(messages)) {
    const std::string words = error.text.substr(error.text.find(": ") + 2);
    for (const char* reason : {": No such file", ": Permission denied"}) {
      if (contains(words, reason)) return MissingHeader{error.file, words.substr(0, words.rfind(reason))};
    }
    if (contains(words, "' file not found"))
      return MissingHeader{error.file, words.substr(1, words.rfind("' file not found") - 1)};
  }
  return std::nullopt;
}

Finding compileErrors(std::string_view messages, const Submission& source, const Recipe& recipe) {
  const Finding wanted = assumedLanguage(source.units[0]).whatToWrite(recipe);
  const auto errors = errorsByUserLine(messages, source);
  std::vector<Place> refusedLines;
  refusedLines.reserve(errors.size());
  for (const CompilerMessage& error : errors) refusedLines.push_back(source.placeOf(error.file, error.line));
  if (auto pasted = pastedText(refusedLines)) return std::move(*pasted).with(wanted);

  if (containsAny(messages, {"error: uthash.h: No such file", "error: 'uthash.h' file not found"}))
    return Finding(fact::CompileErrors{}).with(fact::NeedsUthash{});

  Findings found = firstOf(errors, source);
  if (!found.empty() && takesItsOwnObject(errors[0], refusedLines[0]))
    return Finding(fact::CompileErrors{}).with(found[0]).with(fact::NeedsLaterCompiler{});
  if (found.empty()) {
    found = unplacedErrors(messages);
    if (!errors.empty()) found.push_back(wanted);
  }
  if (const auto missing = missingHeaderIn(messages)) found.push_back(adviceOn(*missing, source));
  return Finding(fact::CompileErrors{}).with(found);
}

Findings warningsIn(std::string_view messages, const Submission& source) {
  std::vector<CompilerMessage> warnings;
  for (const CompilerMessage& message : placedMessages(messages)) {
    if (message.text.starts_with("warning: ") && !isOnlyOfStyle(message)) warnings.push_back(message);
  }
  const auto lacksReturn = [](const CompilerMessage& warning) {
    return contains(warning.text, "-Wreturn-type");
  };
  std::stable_partition(warnings.begin(), warnings.end(), lacksReturn);
  return firstOf(warnings, source);
}

}  // namespace kata
