#include "judge/problem/programs.hpp"

#include <fnmatch.h>

#include "judge/language/language.hpp"
#include "judge/language/native/includes.hpp"
#include "judge/language/source.hpp"
#include "judge/model/facts/source.hpp"
#include "judge/support/errors.hpp"

namespace kata {

Submission loadOwnProgram(const Problem& problem, const fs::path& path) try {
  Submission program = loadSubmission(path, {.keepsSpaces = true});
  for (auto& file : program.files) file.text = withConstants(problem, std::move(file.text));
  // Python's counterpart of the headers in problems/common/.
  if (!problem.root.empty() && !isNative(path) && program.mentions({"problems.common"})) {
    for (const auto& module : visibleEntries(problem.root / "problems/common")) {
      if (extensionOf(module) == ".py")
        addSource(program, "problems/common/" + module.filename().string(), module, readSource(module), {});
    }
  }
  return program;
} catch (const UsageError& error) {
  throw JudgeError(error.what());
}

std::optional<Finding> obstacleTo(const fs::path& program) {
  const auto isOurs = [](const fs::path& file) {
    if (languageOf(file) == nullptr) return false;
    const std::string opening = readFile(file, 100);
    return !opening.starts_with("#!") || !contains(opening.substr(0, opening.find('\n')), "python2");
  };
  if (fs::exists(program / "build") != fs::is_directory(program / "build") ||
      fs::is_regular_file(program / "run"))
    return fact::HasScripts{.program = program.string()};
  bool ours = !fs::is_directory(program) && isOurs(program);
  std::error_code notAFolder;
  for (const auto& entry : fs::recursive_directory_iterator(program, notAFolder))
    ours = ours ||
           (entry.is_regular_file() && !entry.path().filename().native().starts_with('.') && isOurs(entry));
  if (ours) return std::nullopt;
  return fact::OtherLanguage{.program = program.string()};
}

std::string withConstants(const Problem& problem, std::string text) {
  for (const auto& [name, value] : problem.constants)
    text = replaceAll(std::move(text), "{{" + name + "}}", value);
  return text;
}

bool matchesPattern(const std::string& pattern, const std::string& name) {
  // The C library writes {a,b} as @(a|b).
  std::string extended;
  int depth = 0;
  for (const char c : pattern) {
    if (c == '{') {
      ++depth;
      extended += "@(";
    } else if (depth > 0 && (c == ',' || c == '}')) {
      depth -= c == '}' ? 1 : 0;
      extended += c == ',' ? '|' : ')';
    } else {
      extended += c;
    }
  }
  for (fs::path path = name; path.has_filename(); path = path.parent_path()) {
    if (fnmatch(extended.c_str(), path.c_str(), FNM_PATHNAME | FNM_EXTMATCH) == 0) return true;
  }
  return false;
}

}  // namespace kata
