#include "judge/cli/roster.hpp"

#include <unistd.h>

#include <algorithm>

#include "judge/compile/source.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

// Whether a submission beside this header takes it in.
bool isIncluded(const fs::path& header) {
  if (!isCppHeader(header)) return false;
  const auto files = visibleEntries(header.parent_path());
  return std::any_of(files.begin(), files.end(), [&](const fs::path& file) {
    const bool isCode = (isCppSource(file) || isCppHeader(file)) && fs::is_regular_file(file) &&
                        access(file.c_str(), R_OK) == 0;
    return isCode && contains(readFile(file, kMiB), header.filename().string() + '"');
  });
}

void addFolder(const fs::path& folder, int depth, std::vector<Entrant>& entrants) {
  if (access(folder.c_str(), R_OK | X_OK) != 0) {
    entrants.push_back({folder, "this folder cannot be read"});
    return;
  }
  const std::size_t before = entrants.size();
  for (const auto& path : visibleEntries(folder)) {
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
    } else if (depth == 0
                   ? !isIncluded(path)
                   : isCppSource(path.stem()) && !isOneOf(extensionOf(path), {".o", ".d", ".bak", ".orig"})) {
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
