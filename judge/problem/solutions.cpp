#include "judge/problem/solutions.hpp"

#include "judge/language/language.hpp"

namespace kata {

std::vector<fs::path> solutionFiles(const fs::path& root, const std::string& id) {
  std::vector<fs::path> files;
  for (const auto& folder : {root / "solutions" / id, root / "solutions" / id / "wrong"}) {
    for (const auto& path : visibleEntries(folder)) {
      if (languageOf(path) != nullptr && !isUnitTestFile(path)) files.push_back(path.lexically_normal());
    }
  }
  return files;
}

bool isWrongOnPurpose(const fs::path& solution) { return solution.parent_path().filename() == "wrong"; }

}  // namespace kata
