#include "judge/problem/programs.hpp"

#include <fnmatch.h>

#include "judge/language/language.hpp"
#include "judge/language/source.hpp"
#include "judge/model/facts/source.hpp"
#include "judge/support/errors.hpp"

namespace kata {

Submission loadOwnProgram(const Problem& problem, const fs::path& path) try {
  Submission program = loadSubmission(path, {.keepsSpaces = true});
  for (auto& file : program.files) file.text = withConstants(problem, std::move(file.text));
  program.origin.constants = problem.constants;
  if (!problem.root.empty()) program.origin.folders["problems/common/"] = problem.root / "problems/common";
  return program;
} catch (const UsageError& error) {
  throw JudgeError(error.what());
}

std::optional<Finding> obstacleTo(const fs::path& program) {
  const auto isOurs = [](const fs::path& file) {
    const Language* language = languageOf(file);
    if (language == nullptr) return false;
    const std::string opening = readFile(file, 100);
    if (!opening.starts_with("#!")) return true;
    const std::string firstLine = opening.substr(0, opening.find('\n'));
    const auto isNamed = [&](const std::string& version) { return contains(firstLine, version); };
    return std::none_of(language->otherVersions.begin(), language->otherVersions.end(), isNamed);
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
  return withConstants(problem.constants, std::move(text));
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
