#include "judge/cli/roster.hpp"

#include <unistd.h>

#include <algorithm>
#include <set>

#include "judge/compile/source.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

// The names of the headers that these files take in.
std::set<fs::path> headersInUse(const std::vector<fs::path>& files) {
  std::set<fs::path> names;
  if (std::none_of(files.begin(), files.end(), isCppHeader)) return names;
  for (const auto& file : files) {
    if (!isCppSource(file) && !isCppHeader(file)) continue;
    for (const auto& include : includesOf(file)) {
      if (isCppHeader(include)) names.insert(include.filename());
    }
  }
  return names;
}

// Such as main.cpp.txt, but not what a compiler or an editor left.
bool isMisnamedSource(const fs::path& path) {
  return isCppSource(path.stem()) && !isOneOf(extensionOf(path), {".o", ".d", ".bak", ".orig"});
}

void addFolder(const fs::path& folder, int depth, std::vector<Entrant>& entrants) {
  if (access(folder.c_str(), R_OK | X_OK) != 0) {
    entrants.push_back({folder, "this folder cannot be read"});
    return;
  }
  const std::size_t before = entrants.size();
  const auto entries = visibleEntries(folder);
  const auto inUse = depth == 0 ? headersInUse(entries) : std::set<fs::path>();
  for (const auto& path : entries) {
    if (fs::is_symlink(path)) {
      // It could point at a file of the teacher's, which the compiler's errors would then quote.
      if (!isCppHeader(path)) entrants.push_back({path, "this is a symbolic link"});
    } else if (fs::is_directory(path)) {
      if (!isOneOf(path.filename().string(), {"__MACOSX", "CMakeFiles"}))
        addFolder(path, depth + 1, entrants);
    } else if (isCppSource(path) || extensionOf(path) == ".c") {
      entrants.push_back({path});
    } else if (const auto kind = foreignKind(path); !kind.empty()) {
      entrants.push_back({path, "this is " + kind + ", not C++ source"});
    } else if (depth == 0 ? !inUse.contains(path.filename()) : isMisnamedSource(path)) {
      // At the top, any file may be a student's whole work.
      entrants.push_back({path, "its name does not end in .cpp"});
    }
  }
  // A folder at the top is likely a student's; one deeper down, only a part of their work.
  if (depth == 1 && entrants.size() == before) {
    entrants.push_back({folder, "this folder holds no C++ file"});
  }
}

}  // namespace

std::vector<Entrant> roster(const std::vector<std::string>& operands) {
  std::vector<Entrant> entrants;
  for (const auto& operand : operands) {
    std::error_code reportedWhenRead;
    const std::size_t before = entrants.size();
    if (fs::is_directory(operand, reportedWhenRead)) {
      addFolder(operand, 0, entrants);
      if (entrants.size() > before) continue;
      if (operands.size() == 1) throw UsageError("there is no C++ file in " + operand);
      entrants.push_back({operand, "this folder holds no C++ file"});
    } else {
      entrants.push_back({operand});
    }
  }
  return entrants;
}

}  // namespace kata
