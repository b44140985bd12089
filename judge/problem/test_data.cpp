#include "judge/problem/test_data.hpp"

#include <algorithm>

#include "judge/language/language.hpp"
#include "judge/language/source.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

std::string testName(fs::path input) {
  for (const char* extension : {".txt", ".in"}) {
    if (extensionOf(input) == extension) input.replace_extension();
  }
  return input;
}

// Such a program would change verdicts, so one that is not run must be named.
bool seemsToCheck(const fs::path& name) {
  return containsAny(lowerCase(name.string()), {"check", "chk", "validat", "verif", "interact", "grader",
                                                "judge", "compar", "driver", defaultLanguage().entryFile});
}

}  // namespace

std::optional<int> levelOfFolder(const std::string& folder) {
  if (folder.empty()) return 1;
  if (folder == "sample") return 0;
  const auto level = folder.starts_with("level-") ? parseCount(folder.substr(6)) : std::nullopt;
  return level > 0 ? level : std::nullopt;
}

std::string takeAnswerBeside(Inventory& inventory, const std::string& input) {
  for (const char* extension : {".ans", ".out", ".ANS", ".OUT"}) {
    std::string answer = fs::path(input).replace_extension(extension);
    if (inventory.has(answer) && inventory.take(answer)) return answer;
  }
  return "";
}

void takeTests(Inventory& inventory, const TestCase& pattern, Problem& problem) {
  std::vector<TestCase> found;
  const auto add = [&](const std::string& input, const std::string& answer) {
    inventory.take(input);
    inventory.take(answer);
    TestCase& test = found.emplace_back(pattern);
    test.name = testName(input);
    test.level = levelOfFolder(contains(input, "/") ? input.substr(0, input.find('/')) : "").value_or(1);
    test.input = inventory.pathOf(input);
    test.answer = inventory.pathOf(answer);
  };
  for (const auto& name : inventory.left()) {
    const std::string answer = extensionOf(name) == ".in" ? takeAnswerBeside(inventory, name) : "";
    if (!answer.empty()) add(name, answer);
    if (name.ends_with(".a") && inventory.has(name.substr(0, name.size() - 2)))
      add(name.substr(0, name.size() - 2), name);
  }
  std::map<std::string, std::map<Side, Words>> byKey;
  for (const auto& name : inventory.left()) {
    if (const auto [key, side] = testKeyOf(name); mayBeTestData(name)) byKey[key][side].push_back(name);
  }
  for (auto& [key, sides] : byKey) {
    if (sides[Side::Input].size() == 1 && sides[Side::Answer].size() == 1)
      add(sides[Side::Input][0], sides[Side::Answer][0]);
  }
  for (const fs::path name : inventory.left()) {
    if (extensionOf(name) != ".in" || !levelOfFolder(name.parent_path()) || !problem.flaw.empty()) continue;
    problem.flaw =
        inventory.pathOf(name).string() + " has no answer: " + name.stem().string() + ".ans is missing";
  }
  std::sort(found.begin(), found.end(), [](const TestCase& a, const TestCase& b) {
    const bool aNested = contains(a.name, "/");
    return aNested != contains(b.name, "/") ? !aNested : naturallyBefore(a.name, b.name);
  });
  auto& tests = problem.tests;
  tests.insert(tests.end(), found.begin(), found.end());
  std::stable_sort(tests.begin(), tests.end(),
                   [](const auto& a, const auto& b) { return a.level < b.level; });
}

void takeBystanders(Inventory& inventory) {
  inventory.takeLitter();
  inventory.takeIf([](const fs::path& name) {
    const bool isSomeonesWork =
        isSourceOrHeader(name) || languageOfNotebook(name) != nullptr || isForeign(name);
    return isSomeonesWork && !seemsToCheck(name);
  });
}

void addTests(const fs::path& folder, Problem& problem) {
  if (!fs::is_directory(folder)) throw UsageError("--tests " + folder.string() + " is not a folder");
  Inventory inventory(folder);
  const std::size_t before = problem.tests.size();
  const std::string ownFlaw = std::exchange(problem.flaw, "");
  TestCase pattern = problem.pattern;
  pattern.added = true;
  takeTests(inventory, pattern, problem);
  if (!problem.flaw.empty()) throw UsageError(problem.flaw);
  if (problem.tests.size() == before)
    throw UsageError("--tests " + folder.string() + " holds no NAME.in with a NAME.ans");
  problem.flaw = ownFlaw;
  takeBystanders(inventory);
  inventory.warnOfRest(problem.warnings);
}

}  // namespace kata
