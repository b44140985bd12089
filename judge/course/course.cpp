#include "judge/course/course.hpp"

#include <fmt/core.h>
#include <sys/utsname.h>

#include "judge/author/layout.hpp"
#include "judge/language/source.hpp"
#include "judge/model/facts/progress.hpp"
#include "judge/problem/problem.hpp"
#include "judge/problem/settings.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

double totalSeconds(const Result& result) {
  double total = 0;
  for (const TestResult& test : result.tests) total += test.cpuMs / 1000;
  return total;
}

double secondsOf(const Judge& judge, const std::string& solution, const Rules& rules) {
  const Submission source = loadSubmission(judge.problem.solutionsFolder() / solution);
  utsname machine{};
  uname(&machine);
  const std::string key = cacheKey({"time", machine.nodename, environmentVariable("CXX"),
                                    std::to_string(rules.level), stateOf(judge.problem, true)},
                                   source.files);
  const Part known = judge.builder.shared(key, [&] {
    const Result result = judge.judgeOwn(source, rules);
    if (result.cause) throw JudgeError(solution + " is not accepted here");
    Scratch workspace;
    writeFile(workspace.path() / "seconds", fmt::format("{}", totalSeconds(result)));
    return judge.builder.cache.store(key, std::move(workspace), {"seconds"});
  });
  return parseNumber(readFile(known->folder / "seconds")).value_or(0);
}

}  // namespace

std::vector<Problem> outlineOf(const std::vector<fs::path>& roots) {
  std::map<std::string, Problem> found;
  for (const auto& root : roots) {
    for (const auto& id : problemIds(root)) {
      if (found.contains(id)) continue;
      Problem& problem = found[id];
      problem.id = problem.name = id;
      problem.root = root;
      try {
        applySettings(Settings::load(root / "problems" / id / "problem.yaml"), problem);
      } catch (const JudgeError&) {
        problem.position = 0;
      }
    }
  }
  std::multimap<std::pair<bool, int>, Problem*> places;
  for (auto& [id, problem] : found)
    places.emplace(std::pair(problem.position == 0, problem.position), &problem);
  std::vector<Problem> outline;
  outline.reserve(places.size());
  for (const auto& [place, problem] : places) outline.push_back(std::move(*problem));
  return outline;
}

std::optional<Step> nextStep(const std::vector<Problem>& outline, const Progress& progress) {
  std::size_t start = 0;
  const Try* last = nullptr;
  for (std::size_t i = 0; i < outline.size() && outline[i].position > 0; ++i) {
    const Try* own = progress.latest(outline[i].id);
    if (own == nullptr || (last != nullptr && own->number < last->number)) continue;
    last = own;
    start = i;
  }
  for (const bool takesOptional : {false, true}) {
    for (std::size_t i = 0; i < outline.size(); ++i) {
      const Problem& kata = outline[(start + i) % outline.size()];
      const int passed = progress.passed(kata.id);
      if (kata.position == 0 || passed >= std::ssize(kata.levels) ||
          (kata.levels[passed].optional && !takesOptional))
        continue;
      Step step{kata, passed + 1};
      std::error_code gone;
      if (const Try* own = progress.latest(kata.id); own != nullptr && fs::exists(own->file, gone))
        step.file = own->file;
      for (const Language* language : languages()) {
        if (step.extension.empty() || (last != nullptr && last->language == language->id))
          step.extension = language->extensions[0];
      }
      return step;
    }
  }
  return std::nullopt;
}

std::string lessonUpTo(const std::string& lesson, int level) {
  constexpr std::string_view kHeading = "## Level ";
  std::string text;
  for (const auto line : split(lesson, '\n')) {
    if (line.starts_with(kHeading) && std::atoi(line.data() + kHeading.size()) > level) break;
    text.append(line).append("\n");
  }
  return std::string(trim(text)) + "\n";
}

bool isOurSolution(const Problem& problem, const Submission& program) {
  const std::string& text = program.start().text;
  if (problem.root.empty() || !contains(text, "Expect:")) return false;
  for (const auto& path : solutionFiles(problem.root, problem.id)) {
    try {
      if (loadSubmission(path).start().text == text) return true;
    } catch (const UsageError&) {
      // Then it is not what was just judged.
    }
  }
  return false;
}

std::optional<Finding> compareTimes(const Judge& judge, const Result& result, const Rules& rules) try {
  // Starting a process, or an interpreter, must not be most of it.
  constexpr double kLeastMs = 30;
  const auto& levels = judge.problem.levels;
  double quickest = result.slowestMs();
  for (const TestResult& test : result.tests) quickest = std::min(quickest, test.cpuMs);
  if (result.cause || rules.level > std::ssize(levels) || result.slowestMs() - quickest < kLeastMs)
    return std::nullopt;
  Finding times(fact::TimesBeside{.seconds = totalSeconds(result)});
  std::string previous;
  for (int level = rules.level; level <= std::min<int>(rules.level + 1, static_cast<int>(levels.size()));
       ++level) {
    const Level& own = levels[level - 1];
    if (own.solution.empty() || own.solution == previous || (own.optional && level > rules.level)) continue;
    times.details.push_back(
        fact::TimeOfOurs{.seconds = secondsOf(judge, previous = own.solution, rules), .level = level});
  }
  return times.details.empty() ? std::nullopt : std::optional(times);
} catch (const std::runtime_error& error) {
  return fact::NoTimesBeside{.why = error.what()};
}

}  // namespace kata
