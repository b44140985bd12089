// The commands that show a learner's progress: list, next, lesson, hint, solution, history, and `kata` alone.
#include <fmt/core.h>
#include <unistd.h>

#include <future>

#include "judge/cli/request.hpp"
#include "judge/output/course_pages.hpp"
#include "judge/output/pages.hpp"
#include "judge/output/wording.hpp"
#include "judge/problem/problem.hpp"
#include "judge/support/console.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

Progress withWarnings(Progress progress) {
  for (const Finding& warning : progress.warnings) warnOf(warning);
  return progress;
}

// The two take about as long, so they are read side by side.
std::pair<std::vector<Problem>, Progress> outlineAndProgress(const Request& request) {
  auto progress = std::async(std::launch::async, loadProgress);
  auto outline = outlineOf(request.roots());
  if (outline.empty())
    throw UsageError("no problems were found; give --root a folder that holds problems/ and testdata/");
  if (outline[0].position == 0 && request.command != "list")
    throw UsageError("no problem here has a 'position' in a course. See '" + request.program + " --help'.");
  return {std::move(outline), withWarnings(progress.get())};
}

int levelAskedOrCurrent(const Request& request, const Problem& problem) {
  if (const auto asked = request.number("level", 1, std::max(problem.topLevel(), 1), true))
    return static_cast<int>(*asked);
  return currentLevel(problem, withWarnings(loadProgress()));
}

void giveBack(const Request& request, const Try& attempt) {
  const auto files = sourceOf(attempt);
  if (!request.has("out")) {
    if (files.size() != 1)
      throw UsageError("that attempt has several files; give --out a new folder for them");
    print(forStream(STDOUT_FILENO, files[0].text));
    return;
  }
  Words paths;
  for (const auto& file : files) {
    if (fs::exists(fs::symlink_status(paths.emplace_back(fs::path(request.text("out")) / file.name))))
      throw UsageError(paths.back() + " exists already, and was left alone; give --out another folder");
  }
  writeFiles(request.text("out"), files);
  print(restoredLine(paths));
}

}  // namespace

int listCommand(const Request& request) {
  const auto [outline, progress] = outlineAndProgress(request);
  int code = 0;
  std::vector<Problem> problems;
  for (const Problem& entry : outline) {
    if (entry.position > 0) {  // Its outline says all.
      problems.push_back(entry);
      continue;
    }
    try {
      Problem problem = loadProblem(locateProblem(entry.id, request.roots()));
      requireTests(problem);
      problems.push_back(std::move(problem));
    } catch (const std::runtime_error& error) {
      warn(error.what());
      code = exitCodeOf(Verdict::JE);
    }
  }
  print(listPage(problems, progress, request.text("format")));
  if (!request.wantsText()) return code;
  Invocation invocation = request.invocation();
  invocation.problem = outline[0].id;
  print(outline[0].position == 0 ? listClosing(invocation)
                                 : "\n" + stepText(nextStep(outline, progress), invocation) + "\n");
  return code;
}

int nextCommand(const Request& request) {
  const auto [outline, progress] = outlineAndProgress(request);
  print(stepText(nextStep(outline, progress), request.invocation()) + "\n");
  return 0;
}

int standingCommand(const Request& request) {
  const auto [outline, progress] = outlineAndProgress(request);
  print(standingPage(outline, progress, request.invocation()));
  return 0;
}

void requireLesson(const Problem& problem) {
  if (problem.lesson.empty()) throw UsageError(problem.id + " has no lesson");
}

void requireHints(const Problem& problem) {
  if (problem.hints.empty()) throw UsageError(problem.id + " has no hints");
}

int lessonCommand(const Request& request) {
  const Problem problem = request.problem();
  requireLesson(problem);
  print(lessonPage(problem, levelAskedOrCurrent(request, problem), request.invocation()));
  return 0;
}

int hintCommand(const Request& request) {
  const Problem problem = request.problem();
  requireHints(problem);
  const std::size_t count = problem.hints.size();
  const std::size_t number = request.operands.size() > 1
                                 ? parseCount(request.operands[1]).value_or(0)
                                 : problem.firstHint(levelAskedOrCurrent(request, problem));
  if (number < 1 || number > count)
    throw UsageError(fmt::format("{} has hints 1 to {}, not '{}'", problem.id, count, request.operands[1]));
  print(hintPage(problem, number, request.invocation()));
  return 0;
}

int solutionCommand(const Request& request) {
  const Problem problem = request.problem();
  if (problem.solutionNotes.empty()) throw UsageError(problem.id + " has no notes on its solutions");
  const int level = request.has("reveal") ? problem.topLevel()
                                          : withWarnings(loadProgress()).passed(progressKeyOf(problem));
  print(solutionsPage(problem, level, request.invocation()));
  return 0;
}

int historyCommand(const Request& request) {
  const std::string key = request.operands.empty() ? "" : progressKeyOf(request.problem());
  const auto number = request.number("source", 1, 1e9, true);
  if (request.has("out") && !number) throw UsageError("--out goes with --source, which names the attempt");
  const Progress progress = withWarnings(loadProgress());
  std::vector<const Try*> tries;
  for (const Try& attempt : progress.tries) {
    if ((key.empty() || attempt.problem == key) &&
        (!number || static_cast<double>(attempt.number) == *number))
      tries.push_back(&attempt);
  }
  if (number && tries.empty())
    throw UsageError("there is no attempt " + request.text("source") + (key.empty() ? "" : " at " + key));
  if (number) giveBack(request, *tries[0]);
  if (!number) print(historyPage(tries, request.invocation(), request.text("format")));
  return 0;
}

}  // namespace kata
