#include "judge/problem/problem.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/language/language.hpp"
#include "judge/problem/kattis.hpp"
#include "judge/problem/own_format.hpp"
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

bool holdsSolutions(const fs::path& folder) {
  std::error_code unreadable;
  return fs::is_directory(folder / "solutions", unreadable);
}

}  // namespace

std::vector<fs::path> problemRoots(const fs::path& chosen) {
  if (!chosen.empty() && isRoot(chosen)) return {chosen};
  if (!chosen.empty() && !holdsSolutions(chosen))
    throw UsageError("--root " + chosen.string() + " must hold problems/ and testdata/, or solutions/");
  std::vector<fs::path> roots;
  for (fs::path folder = fs::current_path(); chosen.empty() && roots.empty(); folder = folder.parent_path()) {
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
  return isKattisPackage(folder) ? loadKattisPackage(folder, id) : loadOwnFormat(location);
}

std::string starterOf(const Problem& problem, const Language& language) {
  if (const auto own = problem.starters.find(language.id); own != problem.starters.end())
    return cleanText(readFile(own->second));
  if (problem.harness.forms.empty()) return "";
  return language.starter(problem.harness.forms[0].signature, problem.task);
}

void requireTests(const Problem& problem) {
  if (!problem.flaw.empty()) throw JudgeError(printableLine(problem.flaw));
  if (!problem.tests.empty()) return;
  std::string complaint = printableLine(problem.id) + " has no tests: there is no NAME.in with a NAME.ans";
  if (problem.isPackage)
    complaint +=
        " in data/sample or data/secret. With problem.yaml and data/, it is read as a Kattis package";
  throw JudgeError(complaint);
}

fs::path nearestRepository(const fs::path& chosen) {
  if (!chosen.empty()) return chosen;
  for (fs::path folder = fs::current_path();; folder = folder.parent_path()) {
    if (isRoot(folder) || holdsSolutions(folder)) return folder == fs::current_path() ? "." : folder;
    if (folder == folder.parent_path()) return {};
  }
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
  std::string advice =
      languageOf(name) != nullptr ? " The problem comes first, then the file." : didYouMean(name, known);
  if (advice.empty()) advice = " If your problems are in another folder, name it with --root DIR.";
  throw UsageError(fmt::format("'{}' is neither a problem's id nor a folder.{}", name, advice));
}

}  // namespace kata
