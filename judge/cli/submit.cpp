#include <fmt/core.h>

#include <thread>

#include "judge/cli/request.hpp"
#include "judge/cli/roster.hpp"
#include "judge/output/report.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/in_order.hpp"

namespace kata {
namespace {

std::unique_ptr<Report> dataReport(const std::string& format, const Problem& problem) {
  return format == "json" ? jsonReport(problem) : format == "junit" ? junitReport(problem) : csvReport();
}

int judgeOne(const Request& request, const Kit& kit, const JudgeOptions& options) {
  const std::string& file = request.operands[1];
  if (request.format == "text")
    return exitCodeOf(judgeFile(kit, file, options, liveText(kit.problem, file, options.level)).verdict);
  const Result result = judgeFile(kit, file, options);
  const auto report = dataReport(request.format, kit.problem);
  report->add(result);
  report->finish();
  return exitCodeOf(result.verdict);
}

// One bad file never stops the others.
Result judgeEntrant(const Kit& kit, const Entrant& entrant, const JudgeOptions& options) {
  std::string refusal = entrant.refusal;
  try {
    if (refusal.empty()) return judgeFile(kit, entrant.file, options);
  } catch (const UsageError& error) {
    refusal = error.what();
  }
  return {.file = entrant.file,
          .verdict = Verdict::CE,
          .judged = false,
          .message = "Not judged: " + printableLine(refusal) + ".",
          .testCount = kit.problem.testsUpTo(options.level)};
}

int judgeMany(const Request& request, const Kit& kit, JudgeOptions options) {
  const auto entrants = roster({request.operands.begin() + 1, request.operands.end()});
  options.allTests = true;
  options.explain = request.explain.value_or(false);
  std::vector<std::string> files;
  files.reserve(entrants.size());
  for (const auto& entrant : entrants) files.push_back(entrant.file);
  Invocation again = options.invocation;
  if (options.level > 1)
    again.options += fmt::format("{}--level {}", again.options.empty() ? "" : " ", options.level);
  const auto report = request.format == "text" ? scoreboard(kit.problem, files, again)
                                               : dataReport(request.format, kit.problem);
  int code = 0;
  forEachInOrder(
      entrants.size(), request.workers(),
      [&](std::size_t i) { return judgeEntrant(kit, entrants[i], options); },
      [&](const Result& result) {
        report->add(result);
        code = std::max(code, exitCodeOf(result.verdict));
      });
  report->finish();
  return code;
}

// Changes with every save of the file or its headers. Empty while the file is missing or empty.
std::string savedState(const std::string& file) try {
  return cacheKey({std::to_string(fs::last_write_time(file).time_since_epoch().count())},
                  loadSource(file).files);
} catch (const std::runtime_error&) {
  return "";
}

// Polls by name: that sees editors that save by renaming, and folders on which inotify is silent.
std::string waitForSave(const std::string& file, const std::string& judged) {
  for (std::string previous = judged;;) {
    std::this_thread::sleep_for(std::chrono::milliseconds(60));
    throwIfInterrupted();
    std::string state = savedState(file);
    if (!state.empty() && state != judged && state == previous) return state;  // The write has settled.
    previous = std::move(state);
  }
}

}  // namespace

int submitCommand(const Request& request) {
  const Problem problem = request.problem();
  std::error_code reportedWhenRead;
  const bool several = request.operands.size() > 2 || fs::is_directory(request.operands[1], reportedWhenRead);
  if (several && request.watch) throw UsageError("--watch takes one file");
  const Kit kit(problem, Toolchain());
  const JudgeOptions options = request.judgeOptions(kit);
  if (several) return judgeMany(request, kit, options);
  if (!request.watch) return judgeOne(request, kit, options);

  const std::string& file = request.operands[1];
  for (std::string state = savedState(file);; state = waitForSave(file, state)) {
    const Kit fresh(problem, Toolchain());  // The cache may have been deleted since the last save.
    judgeOne(request, fresh, options);
    std::fputs(fmt::format("\n--- Watching {}. Save it to judge it again; Ctrl-C stops. ---\n\n",
                           printableLine(file))
                   .c_str(),
               stderr);
  }
}

}  // namespace kata
