#include "judge/classroom/fresh_tests.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>
#include <set>

#include "judge/language/source.hpp"
#include "judge/model/facts/marks.hpp"
#include "judge/problem/test_data.hpp"
#include "judge/support/console.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

std::string levelFolder(int level) { return "level-" + std::to_string(level); }

Words plannedSizes(const Problem& problem, int level) {
  Words sizes;
  for (const PlannedTest& planned : problem.plannedTests) {
    if (planned.level == level && !planned.input && planned.shape == problem.usualShape)
      sizes.push_back(planned.size);
  }
  return sizes;
}

// The level's own sizes come first, from the last, which as a rule is the largest. Then come others between
// them.
std::string sizeToTry(const Words& sizes, std::size_t attempt, std::mt19937& random) {
  if (attempt < sizes.size()) return sizes[sizes.size() - 1 - attempt];
  const std::string& one = sizes[random() % sizes.size()];
  const auto first = parseCount(one);
  const auto second = parseCount(sizes[random() % sizes.size()]);
  if (!first || !second) return one;
  const auto span = static_cast<unsigned>(std::abs(*first - *second));
  return std::to_string(std::min(*first, *second) + random() % (span + 1));
}

std::string keyOfInput(const std::string& input) {
  return cacheKey({join(splitWords(cleanInput(input)), " ")}, {});
}

class FreshTestMaker {
 public:
  FreshTestMaker(const Judge& judge, const Rules& rules, const FreshTests& wanted)
      : judge_(judge),
        wanted_(wanted),
        hurried_{.limits = rules.limits, .scalesTime = rules.scalesTime, .scalesMemory = rules.scalesMemory} {
    constexpr double kMargin = 3;
    hurried_.limits.cpuSeconds /= kMargin;
    for (const TestCase& test : judge.problem.tests) seen_.insert(keyOfInput(readFile(test.input)));
  }

  void makeLevel(int level, const fs::path& folder) {
    const Problem& problem = judge_.problem;
    const TestMaker maker(judge_, problem.generator, bestSolution(problem, level));
    std::optional<Build> solution;
    if (const auto source = solutionFor(problem, level))
      solution = judge_.prepare(ownProgram(judge_.recipe(), *source), {kGenerous});
    const Words sizes = plannedSizes(problem, level);
    const std::string seedText = fmt::format("{} {} {}", problem.id, level, wanted_.seed);
    std::seed_seq seeds(seedText.begin(), seedText.end());
    std::mt19937 random(seeds);
    std::size_t made = 0;
    for (std::size_t attempt = 0; made < wanted_.count && attempt < sizes.size() + 4 * wanted_.count + 8;
         ++attempt) {
      throwIfInterrupted();
      showStatus(fmt::format("Making fresh tests: level {}, {} of {}...", level, made, wanted_.count));
      const std::string size = sizeToTry(sizes, attempt, random);
      const Made input = maker.input(size, std::to_string(random() % 1000000000), problem.usualShape);
      if (input.failure || !seen_.insert(keyOfInput(input.text)).second) continue;
      const LooseTest test(problem, "fresh", input.text);
      if (maker.invalidity(test)) continue;
      const Made answer = maker.answer(
          test, {3 * hurried_.limits.cpuSeconds + 10, kGenerous.memoryBytes, kGenerous.outputBytes});
      if (answer.failure) continue;
      writeFile(test.answer, answer.text);
      // A random input may be far harder than the level's own. It is fair only if the level's method passes
      // with ease.
      if (solution && judge_.runTest(*solution, test, hurried_).cause) continue;
      const std::string name = folder / levelFolder(level) / fmt::format("fresh-{}", ++made);
      writeFile(name + ".in", input.text);
      writeFile(name + ".ans", answer.text);
    }
  }

 private:
  const Judge& judge_;
  const FreshTests& wanted_;
  Rules hurried_;
  std::set<std::string> seen_;
};

// It names no compiler and no limit, so that the class keeps its tests when one of those changes.
std::string keyOfFreshTests(const Judge& judge, int lastLevel, const FreshTests& wanted) {
  const Problem& problem = judge.problem;
  Words parts{problem.id, std::to_string(lastLevel), std::to_string(wanted.count), wanted.seed,
              problem.usualShape};
  const auto addProgram = [&](const Submission& program, Flavour flavour) {
    parts.push_back(cacheKey({}, completed(judge.recipe(flavour), program).files));
  };
  addProgram(*problem.generator, Flavour::Helper);
  if (problem.answerer) addProgram(*problem.answerer, Flavour::Helper);
  for (int level = 1; level <= lastLevel; ++level) {
    parts.push_back(join(plannedSizes(problem, level), " "));
    if (!problem.answerer) addProgram(*bestSolution(problem, level), Flavour::Judged);
  }
  return cacheKey(parts, problem.harness.headers).substr(0, 12);
}

}  // namespace

void requireFreshTestsPossible(const Problem& problem, const Rules& rules) {
  const std::string instead = ". Give hidden tests of your own with --tests";
  if (!problem.generator)
    throw UsageError("--fresh needs a generator, and " + problem.id + " has none" + instead);
  for (int level = 1; level <= rules.level; ++level) {
    if (!problem.answerer && (problem.partialAnswers || !bestSolution(problem, level)))
      throw UsageError("--fresh needs a reference solution or an answer program, and " + problem.id +
                       " has none" + instead);
    if (plannedSizes(problem, level).empty())
      throw UsageError(fmt::format(
          "--fresh takes its sizes from 'tests' in problem.yaml, and {} lists none for level {}{}",
          problem.id, level, instead));
  }
}

Findings addFreshTests(Problem& problem, Builder& builder, const Rules& rules, const FreshTests& wanted,
                       const fs::path& home) {
  const Judge judge(problem, builder);
  const fs::path folder = home / keyOfFreshTests(judge, rules.level, wanted);
  if (!fs::exists(folder)) {
    fs::create_directories(home);
    const Scratch unfinished(home);
    fs::create_directory(unfinished.path() / "tests");
    FreshTestMaker maker(judge, rules, wanted);
    for (int level = 1; level <= rules.level; ++level) maker.makeLevel(level, unfinished.path() / "tests");
    fs::rename(unfinished.path() / "tests", folder);
  }
  Findings warnings;
  for (int level = 1; level <= rules.level; ++level) {
    const std::size_t made = visibleEntries(folder / levelFolder(level)).size() / 2;
    if (made < wanted.count)
      warnings.emplace_back(fact::FewFreshTests{.level = level, .made = made, .wanted = wanted.count});
  }
  if (!fs::is_empty(folder)) addTests(folder, problem);
  return warnings;
}

}  // namespace kata
