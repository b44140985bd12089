#include "judge/problem/problem.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/problem/kattis.hpp"
#include "judge/problem/settings.hpp"
#include "judge/problem/test_data.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

bool isRoot(const fs::path& folder) {
  std::error_code unreadable;
  return fs::is_directory(folder / "problems", unreadable) &&
         fs::is_directory(folder / "testdata", unreadable);
}

fs::path ifPresent(const fs::path& path) { return fs::exists(path) ? path : fs::path(); }

// Files keep their place under problems/, so that their #include lines work as in the repository.
void addSources(Problem& problem, const fs::path& common) {
  const auto source = [](const fs::path& path, const std::string& folder) {
    return SourceFile{fmt::format("problems/{}/{}", folder, path.filename().string()),
                      cleanText(readFile(path))};
  };
  for (const auto& path : visibleEntries(problem.folder)) {
    if (path.filename() == "driver.cpp") problem.driver.push_back(source(path, problem.id));
    if (path.filename() == "checker.cpp") problem.checker.push_back(source(path, problem.id));
    // In a bare folder of tests, headers belong to whoever works there.
    if (!isCppHeader(path) || (common.empty() && path.filename() != "entry.hpp")) continue;
    problem.headers.push_back(source(path, problem.id));
    if (path.filename() == "entry.hpp") problem.entryHeader = problem.headers.back().name;
  }
  for (const auto& path : visibleEntries(common)) {
    if (isCppHeader(path)) problem.headers.push_back(source(path, "common"));
  }
  if (problem.driver.empty() && !problem.entryHeader.empty()) {
    throw JudgeError(problem.folder.string() + " has an entry.hpp but no driver.cpp to call it");
  }
}

// `root` is empty for a folder that stands alone and holds its own tests.
Problem loadOwnFormat(const fs::path& folder, const std::string& id, const fs::path& root) {
  Problem problem;
  problem.id = problem.name = id;
  problem.folder = folder;
  if (fs::exists(folder / "problem.yaml")) applySettings(Settings::load(folder / "problem.yaml"), problem);
  problem.statement = ifPresent(folder / "statement.md");
  problem.starter = ifPresent(folder / "starter.cpp");
  addSources(problem, root.empty() ? root : root / "problems/common");
  const fs::path data = root.empty() ? folder : root / "testdata" / id;
  problem.tests = testsByLevel(data);
  if (problem.tests.empty()) {
    throw JudgeError(
        fmt::format("{} has no tests: there is no NAME.in with a NAME.ans in {}", id, data.string()));
  }
  if (problem.partialAnswers && problem.checker.empty()) {
    throw JudgeError(id + " says 'answers: partial' but has no checker.cpp");
  }
  return problem;
}

Problem loadFolder(const fs::path& folder) {
  const fs::path real = fs::canonical(folder);
  const std::string id = real.filename().string();
  if (isKattisPackage(folder)) return loadKattisPackage(folder, id);
  const fs::path root = real.parent_path().parent_path();
  return loadOwnFormat(folder, id, real.parent_path().filename() == "problems" && isRoot(root) ? root : "");
}

}  // namespace

std::size_t Problem::testsUpTo(int level) const {
  return static_cast<std::size_t>(
      std::count_if(tests.begin(), tests.end(), [&](const auto& test) { return test.level <= level; }));
}

bool isCppSource(const fs::path& path) {
  return isOneOf(extensionOf(path), {".cpp", ".cc", ".cxx", ".c++", ".cp"}) || path.extension() == ".C";
}

bool isCppHeader(const fs::path& path) { return isOneOf(extensionOf(path), {".h", ".hh", ".hpp", ".hxx"}); }

std::vector<fs::path> problemRoots(const fs::path& chosen) {
  if (!chosen.empty()) {
    if (!isRoot(chosen)) throw UsageError("--root " + chosen.string() + " must hold problems/ and testdata/");
    return {chosen};
  }
  std::vector<fs::path> roots;
  for (fs::path folder = fs::current_path(); roots.empty(); folder = folder.parent_path()) {
    if (isRoot(folder)) roots.push_back(folder == fs::current_path() ? "." : folder);
    if (folder == folder.parent_path()) break;
  }
  const fs::path bundled = fs::read_symlink("/proc/self/exe").parent_path().parent_path() / "share/kata";
  if (isRoot(bundled)) roots.push_back(fs::canonical(bundled / "problems").parent_path());
  return roots;
}

std::vector<std::string> problemIds(const fs::path& root) {
  std::vector<std::string> ids;
  for (const auto& folder : visibleEntries(root / "problems")) {
    if (fs::is_directory(folder) && folder.filename() != "common") ids.push_back(folder.filename().string());
  }
  return ids;
}

Problem loadProblem(const std::string& name, const std::vector<fs::path>& roots) {
  std::vector<std::string> known;
  for (const auto& root : roots) {
    for (const auto& id : problemIds(root)) {
      const fs::path folder = (root / "problems" / id).lexically_normal();
      if (id == name) return isKattisPackage(folder) ? loadFolder(folder) : loadOwnFormat(folder, id, root);
      known.push_back(id);
    }
  }
  if (fs::is_directory(name)) return loadFolder(name);
  const std::string advice =
      isCppSource(name) ? " The problem comes first, then the file." : didYouMean(name, known);
  throw UsageError(fmt::format("'{}' is neither a problem's id nor a folder.{}", name, advice));
}

std::string expectedSignature(const Problem& problem) {
  if (problem.starter.empty() || problem.driver.empty()) return "";
  const std::string starter = cleanText(readFile(problem.starter));
  for (const auto line : split(starter, '\n')) {
    if (!trim(line).starts_with("//") && contains(line, ") {"))
      return std::string(trim(line.substr(0, line.find(") {") + 1)));
  }
  return "";
}

}  // namespace kata
