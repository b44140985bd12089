#include "judge/problem/problem.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/language/language.hpp"
#include "judge/language/native/includes.hpp"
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

// The first line of the starter that opens a function, or nothing.
std::string expectedSignature(const Problem& problem) {
  if (problem.starter.empty() || problem.harness.driver.empty()) return "";
  const std::string starter = cleanText(readFile(problem.starter));
  for (const auto line : split(starter, '\n')) {
    if (!trim(line).starts_with("//") && contains(line, ") {"))
      return std::string(trim(line.substr(0, line.find(") {") + 1)));
  }
  return "";
}

// Files keep their place under problems/, so that their #include lines work as in the repository.
void addSources(Problem& problem, const fs::path& common) {
  const auto source = [](const fs::path& path, const std::string& folder) {
    return SourceFile{fmt::format("problems/{}/{}", folder, path.filename().string()),
                      cleanText(readFile(path)), path.string()};
  };
  for (const auto& path : visibleEntries(problem.folder)) {
    if (path.filename() == "driver.cpp") problem.harness.driver.push_back(source(path, problem.id));
    if (path.filename() == "checker.cpp") {
      const SourceFile file = source(path, problem.id);
      problem.checkers.push_back({path.string(), {file}, {file.name}});
    }
    // In a bare folder of tests, headers belong to whoever works there.
    if (!isHeader(path) || (common.empty() && path.filename() != "entry.hpp")) continue;
    problem.harness.headers.push_back(source(path, problem.id));
    if (path.filename() == "entry.hpp") problem.harness.entryHeader = problem.harness.headers.back().name;
  }
  for (const auto& path : visibleEntries(common)) {
    if (isHeader(path)) problem.harness.headers.push_back(source(path, "common"));
  }
  if (problem.harness.driver.empty() && !problem.harness.entryHeader.empty()) {
    throw JudgeError(problem.folder.string() + " has an entry.hpp but no driver.cpp to call it");
  }
}

// `root` is empty for a folder that stands alone and holds its own tests.
Problem loadOwnFormat(const fs::path& folder, const std::string& id, const fs::path& root) {
  Problem problem;
  problem.id = problem.name = id;
  problem.folder = folder;
  if (fs::exists(folder / "problem.yaml")) applySettings(Settings::load(folder / "problem.yaml"), problem);
  if (fs::exists(folder / "statement.md")) problem.statement = cleanText(readFile(folder / "statement.md"));
  problem.starter = ifPresent(folder / "starter.cpp");
  addSources(problem, root.empty() ? root : root / "problems/common");
  problem.harness.folder = "problems/" + id;
  problem.harness.signature = expectedSignature(problem);
  const fs::path data = root.empty() ? folder : root / "testdata" / id;
  problem.tests = testsByLevel(data);
  if (problem.tests.empty()) {
    throw JudgeError(
        fmt::format("{} has no tests: there is no NAME.in with a NAME.ans in {}", id, data.string()));
  }
  if (problem.partialAnswers && problem.checkers.empty()) {
    throw JudgeError(id + " says 'answers: partial' but has no checker.cpp");
  }
  return problem;
}

}  // namespace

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

Problem loadProblem(const Location& location) {
  const auto& [id, folder, root] = location;
  return isKattisPackage(folder) ? loadKattisPackage(folder, id) : loadOwnFormat(folder, id, root);
}

Location locateProblem(const std::string& name, const std::vector<fs::path>& roots) {
  const auto at = [](const std::string& id, const fs::path& folder, const fs::path& root) {
    return Location{id, folder, isKattisPackage(folder) ? "" : root};
  };
  Words known;
  for (const auto& root : roots) {
    known = known + problemIds(root);
    if (isAmong(name, known)) return at(name, (root / "problems" / name).lexically_normal(), root);
  }
  if (fs::is_directory(name)) {
    const fs::path real = fs::canonical(name);
    const fs::path root = real.parent_path().parent_path();
    return at(real.filename(), name, real.parent_path().filename() == "problems" && isRoot(root) ? root : "");
  }
  const std::string advice =
      languageOf(name) != nullptr ? " The problem comes first, then the file." : didYouMean(name, known);
  throw UsageError(fmt::format("'{}' is neither a problem's id nor a folder.{}", name, advice));
}

}  // namespace kata
