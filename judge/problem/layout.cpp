#include "judge/problem/layout.hpp"

#include <algorithm>

#include "judge/support/text.hpp"

namespace kata {
namespace {

bool isUnitTest(const fs::path& path) { return path.filename().string().ends_with("_test.cpp"); }

std::string stray(const fs::path& path, const std::string& reason) {
  return path.lexically_normal().string() + " is stray: " + reason;
}

void addStrayTestData(const fs::path& folder, bool top, std::vector<std::string>& found) {
  for (const auto& path : visibleEntries(folder)) {
    const std::string name = path.filename().string();
    const auto has = [&](const char* extension) {
      return fs::exists(fs::path(path).replace_extension(extension));
    };
    if (top && fs::is_directory(path) &&
        (name == "sample" || (name.starts_with("level-") && parseCount(name.substr(6)) > 0))) {
      addStrayTestData(path, false, found);
    } else if (top || !isOneOf(path.extension().string(), {".in", ".ans"})) {
      found.push_back(stray(path, "test data is NAME.in and NAME.ans, in sample/ or level-K/"));
    } else if (!has(".in") || !has(".ans")) {
      found.push_back(path.lexically_normal().string() + " is unpaired: it has no " +
                      (has(".in") ? ".ans" : ".in"));
    }
  }
}

}  // namespace

std::vector<fs::path> solutionFiles(const fs::path& root, const std::string& id) {
  std::vector<fs::path> files;
  for (const auto& folder : {root / "solutions" / id, root / "solutions" / id / "wrong"}) {
    for (const auto& path : visibleEntries(folder)) {
      if (path.extension() == ".cpp" && !isUnitTest(path)) files.push_back(path.lexically_normal());
    }
  }
  return files;
}

std::vector<std::string> strayFiles(const fs::path& root, const std::string& id) {
  std::vector<std::string> found;
  for (const auto& path : visibleEntries(root / "problems" / id)) {
    const bool known = isOneOf(path.filename().string(),
                               {"problem.yaml", "statement.md", "starter.cpp", "driver.cpp", "checker.cpp"});
    if (!known && !isCppHeader(path) && !isUnitTest(path))
      found.push_back(stray(path, "a problem has no such part"));
  }
  const fs::path solutions = root / "solutions" / id;
  for (const auto& folder : {solutions, solutions / "wrong"}) {
    for (const auto& path : visibleEntries(folder)) {
      if (path.extension() != ".cpp" && path != solutions / "wrong")
        found.push_back(stray(path, "a solution is one .cpp file"));
    }
  }
  addStrayTestData(root / "testdata" / id, true, found);
  return found;
}

std::vector<std::string> strayFolders(const fs::path& root) {
  const auto ids = problemIds(root);
  std::vector<std::string> found;
  for (const char* part : {"problems", "solutions", "testdata"}) {
    for (const auto& path : visibleEntries(root / part)) {
      const std::string name = path.filename().string();
      if (std::count(ids.begin(), ids.end(), name) > 0 || path == root / "problems/common" ||
          isOneOf(name, {"CMakeLists.txt", "README.md"}))
        continue;
      found.push_back(stray(path, "there is no folder problems/" + name));
    }
  }
  return found;
}

}  // namespace kata
