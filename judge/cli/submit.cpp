#include <thread>

#include "judge/classroom/roster.hpp"
#include "judge/cli/request.hpp"
#include "judge/inspect/explain.hpp"
#include "judge/language/archive.hpp"
#include "judge/output/pages.hpp"
#include "judge/output/report.hpp"
#include "judge/output/wording.hpp"
#include "judge/problem/problem.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/in_order.hpp"

namespace kata {
namespace {

bool wantsText(const Request& request) { return !request.has("format") || request.text("format") == "text"; }

// One for each of its programs. `live` prints them as they happen.
std::vector<Result> resultsOf(const Request& request, const Judge& judge, const Rules& rules,
                              const Submission& submission, bool explain, const Setting* live) {
  auto [programs, refusal] = judge.divide(submission, rules);
  if (refusal && live != nullptr) LiveText(*live, submission).verdict(*refusal);
  if (refusal) return {std::move(*refusal)};
  std::vector<Result> results;
  for (const Submission& program : request.chosen(std::move(programs))) {
    std::optional<LiveText> text;
    if (live != nullptr && !results.empty()) print("\n");
    if (live != nullptr) text.emplace(*live, program);
    Judged judged = judge.judge(program, rules, [&](const TestResult& test) {
      if (text) text->test(test);
    });
    if (text) text->verdict(judged.result);
    examineLayout(judge, judged, rules);
    if (explain) explainFailure(judge, judged, rules);
    if (text) text->closing(judged.result);
    results.push_back(std::move(judged.result));
  }
  return results;
}

int judgeOne(const Request& request, Builder& builder) {
  const Problem problem = request.problem();
  const Judge judge(problem, builder);
  const Rules rules = request.rules(judge);
  const Setting setting{problem, request.invocation(), rules.level, rules.onlyTest.has_value()};
  const Setting* live = wantsText(request) ? &setting : nullptr;
  std::vector<Result> results;
  if (const auto refusal = refusalByName(request.operands[1]); refusal && !request.has("together")) {
    results.push_back(refused(request.operands[1], *refusal, rules.testsOf(problem).size()));
    if (live != nullptr) LiveText(setting, {request.operands[1]}).verdict(results[0]);
  } else {
    results = resultsOf(request, judge, rules, request.submission(), request.explains(true), live);
  }
  const auto report = live != nullptr ? nullptr : dataReport(request.text("format"), setting);
  int code = 0;
  for (const Result& result : results) {
    if (report) report->add(result);
    code = std::max(code, exitCodeOf(result.verdict));
  }
  if (report) report->finish();
  return code;
}

int judgeMany(const Request& request, Builder& builder) {
  const Problem problem = request.problem();
  const Judge judge(problem, builder);
  const std::size_t workers = request.workers();
  const SourceOptions options = request.sourceOptions();
  Rules rules = request.rules(judge);
  rules.allTests = true;
  const auto entrants = roster(request.files());
  Words files;
  for (const auto& entrant : entrants) files.push_back(entrant.file);
  const Setting setting{problem, request.invocation(), rules.level, rules.onlyTest.has_value()};
  const auto report =
      wantsText(request) ? scoreboard(setting, files) : dataReport(request.text("format"), setting);
  // One bad file never stops the others.
  const auto judgeEntrant = [&](std::size_t i) -> std::vector<Result> {
    auto [file, refusal] = entrants[i];
    try {
      if (!refusal)
        return resultsOf(request, judge, rules, loadSubmission(file, options), request.explains(false),
                         nullptr);
    } catch (const UsageError& error) {
      refusal = Finding(Kind::Unreadable, {error.what()});
    }
    return {refused(file, *refusal, rules.testsOf(problem).size())};
  };
  int code = 0;
  forEachInOrder(entrants.size(), workers, judgeEntrant, [&](const std::vector<Result>& results) {
    for (const Result& result : results) {
      report->add(result);
      code = std::max(code, exitCodeOf(result.verdict));
    }
  });
  report->finish();
  return code;
}

std::string problemState(const Request& request) try {
  const Problem problem = request.problem();
  return stateOf(problem, true) + join(allWorded(problem.warnings), "");
} catch (const std::runtime_error& error) {
  return error.what();
}

// Changes with every save of the submission, its headers or the problem. Empty while the submission is
// missing.
std::string savedState(const Request& request) try {
  const std::string& file = request.operands[1];
  const Words saved{
      problemState(request),
      fs::is_directory(file) ? "" : std::to_string(fs::last_write_time(file).time_since_epoch().count())};
  const bool onlyArchive =
      isArchive(file) && request.operands.size() == 2;  // Too slow to read many times a second.
  return cacheKey(saved, onlyArchive ? std::vector<SourceFile>() : request.submission().files);
} catch (const std::runtime_error&) {
  return "";
}

// Polls by name: that sees editors that save by renaming, and folders on which inotify is silent.
std::string waitForSave(const Request& request, const std::string& judged) {
  constexpr std::chrono::milliseconds kLeastPause(60);
  std::chrono::nanoseconds pause = kLeastPause;
  for (std::string previous = judged;;) {
    std::this_thread::sleep_for(pause);
    throwIfInterrupted();
    const auto start = std::chrono::steady_clock::now();
    std::string state = savedState(request);
    // Thousands of tests take a while to look at, and must not keep a core busy.
    pause = std::max<std::chrono::nanoseconds>(kLeastPause, 4 * (std::chrono::steady_clock::now() - start));
    if (!state.empty() && state != judged && state == previous) return state;  // The write has settled.
    previous = std::move(state);
  }
}

}  // namespace

int submitCommand(const Request& request) {
  request.workers();  // A bad --jobs is refused for one file too.
  std::error_code reportedWhenRead;
  const bool several = !request.has("together") && (request.operands.size() > 2 ||
                                                    fs::is_directory(request.operands[1], reportedWhenRead));
  if (several && request.has("watch"))
    throw UsageError("--watch takes one file, or one project with --together");
  Builder builder;
  if (several) return judgeMany(request, builder);
  if (!request.has("watch")) return judgeOne(request, builder);
  std::string state = savedState(request);
  judgeOne(request, builder);
  for (;;) {
    std::fputs(watchingLine(join(request.files(), " ")).c_str(), stderr);
    state = waitForSave(request, state);
    try {
      judgeOne(request, builder);
    } catch (const std::runtime_error& error) {
      warn(error.what());  // Such as a new test, whose answer is yet to be saved.
    }
  }
}

}  // namespace kata
