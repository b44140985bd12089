#include "judge/classroom/roster.hpp"

#include <unistd.h>

#include <algorithm>
#include <set>

#include "judge/language/archive.hpp"
#include "judge/language/language.hpp"
#include "judge/language/project.hpp"
#include "judge/model/facts/source.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

// The names of the headers that these files take in.
std::set<fs::path> headersInUse(Builder& builder, const std::vector<fs::path>& files) {
  std::set<fs::path> names;
  if (std::none_of(files.begin(), files.end(), isHeader)) return names;
  for (const auto& file : files) {
    const Language* language = languageOf(file);
    if (language == nullptr || language->otherExtensions.empty() || fs::is_symlink(file)) continue;
    try {
      const Submission whole = completed(builder, loadSubmission(file));
      for (const SourceFile& part : whole.files) names.insert(part.name);
    } catch (const std::runtime_error&) {
      // Its own row will say why.
    }
  }
  return names;
}

// Such as main.cpp.old, but not what a compiler or an editor left.
bool isMisnamedSource(const fs::path& path) {
  return languageOf(path.stem()) != nullptr && !isOneOf(extensionOf(path), {".o", ".d", ".bak", ".orig"});
}

void addFolder(Builder& builder, const fs::path& folder, int depth, std::vector<Entrant>& entrants) {
  if (access(folder.c_str(), R_OK | X_OK) != 0) {
    entrants.push_back({folder, fact::UnreadableFolder{}});
    return;
  }
  const std::size_t before = entrants.size();
  const auto entries = visibleEntries(folder);
  const auto inUse = depth == 0 ? headersInUse(builder, entries) : std::set<fs::path>();
  for (const auto& path : entries) {
    if (fs::is_symlink(path)) {
      // It could point at a file of the teacher's, which the compiler's errors would then quote.
      if (!isHeader(path)) entrants.push_back({path, fact::SymbolicLink{}});
    } else if (fs::is_directory(path)) {
      if (!isToolsOwn(path.filename())) addFolder(builder, path, depth + 1, entrants);
    } else if (languageOf(sourceNameOf(path)) != nullptr || isArchive(path) || isForeign(path)) {
      entrants.push_back({path, refusalByName(path)});
    } else if (depth == 0 ? !inUse.contains(path.filename()) : isMisnamedSource(path)) {
      // At the top, any file may be a student's whole work.
      entrants.push_back({path, fact::UnknownName{}});
    }
  }
  // A folder at the top is likely a student's; one deeper down, only a part of their work.
  if (depth == 1 && entrants.size() == before) {
    entrants.push_back({folder, fact::NoSource{}});
  }
}

}  // namespace

std::optional<Finding> refusalByName(const std::string& file) {
  if (std::error_code missing; !isForeign(file) || !fs::is_regular_file(file, missing)) return std::nullopt;
  return fact::ForeignFile{.extension = extensionOf(file)};
}

std::vector<Entrant> roster(Builder& builder, const Words& operands) {
  std::vector<Entrant> entrants;
  for (const auto& operand : operands) {
    std::error_code reportedWhenRead;
    const std::size_t before = entrants.size();
    if (fs::is_directory(operand, reportedWhenRead)) {
      addFolder(builder, operand, 0, entrants);
      if (entrants.size() > before) continue;
      if (operands.size() == 1) throw UsageError("there is no source file in " + operand);
      entrants.push_back({operand, fact::NoSource{}});
    } else {
      entrants.push_back({operand, refusalByName(operand)});
    }
  }
  return entrants;
}

}  // namespace kata
