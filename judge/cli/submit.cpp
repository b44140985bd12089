#include "judge/classroom/roster.hpp"
#include "judge/cli/request.hpp"
#include "judge/cli/watch.hpp"
#include "judge/inspect/explain.hpp"
#include "judge/model/facts/source.hpp"
#include "judge/output/report.hpp"
#include "judge/output/wording.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/in_order.hpp"

namespace kata {
namespace {

Examination examination(const Request& request, bool explainsByDefault) {
  return {.explainsFailure = request.explains(explainsByDefault),
          .doubtsAcceptance = request.explains(false),
          .glancesAtAcceptance = request.explains(explainsByDefault)};
}

AttemptSetting attemptSetting(const Request& request, const Rules& rules) {
  AttemptSetting setting{.level = rules.level, .roots = request.roots()};
  for (const auto& [name, values] : request.options) setting.options.push_back(name);
  if (request.operands.size() == 2) setting.file = request.operands[1];
  return setting;
}

int judgeOne(
    const Request& request, Builder& builder, const std::function<void()>& onVerdict = [] {}) {
  const Problem problem = request.problem();
  const Judge judge(problem, builder);
  const Rules rules = request.rules(judge);
  Setting setting{problem, request.invocation(), rules.level, rules.onlyTest.has_value()};
  setting.isBrief = request.has("watch") && isScreen();
  const std::string& file = request.operands[1];
  std::vector<Submission> programs;
  std::vector<Result> results;
  std::vector<ProgressUpdate> updates;  // One for each result.
  if (const auto refusal = refusalByName(file); refusal && !request.has("together")) {
    results.push_back(refused(file, *refusal, rules.testsOf(problem).size()));
  } else if (auto [found, none] = judge.divide(request.submission(), rules); none) {
    results.push_back(std::move(*none));
  } else {
    programs = request.chosen(std::move(found));
  }
  if (!results.empty() && request.wantsText()) LiveText(setting, {results[0].file}).verdict(results[0]);
  for (const Submission& program : programs) {
    std::optional<LiveText> text;
    if (request.wantsText() && !results.empty()) print("\n");
    if (request.wantsText()) text.emplace(setting, program);
    Judged judged = judge.judge(program, rules, [&](const TestResult& test) {
      if (text) text->test(test);
    });
    if (text) text->verdict(judged.result);
    setting.progress = keepProgress(problem, program, judged.result, attemptSetting(request, rules));
    if (setting.progress.failure) warnOf(*setting.progress.failure);
    if (text && &program == &programs.back()) onVerdict();
    if (text) showStatus("Taking a closer look...");
    Examination wanted = examination(request, true);
    if (programs.size() == 1) wanted.repairs = briefBudget(request.workers());
    examine(judge, judged, rules, wanted);
    if (text && isScreen() && !setting.progress.uncounted && !judged.result.cause) {
      showStatus("Timing our solutions on the same tests...");
      if (auto times = compareTimes(judge, judged.result, rules)) judged.result.evidence.push_back(*times);
    }
    if (text) text->closing(judged.result);
    results.push_back(std::move(judged.result));
    updates.push_back(setting.progress);
  }
  updates.resize(results.size());
  const auto report = request.wantsText() ? nullptr : dataReport(request.text("format"), setting);
  int code = 0;
  for (std::size_t i = 0; i < results.size(); ++i) {
    setting.progress = updates[i];
    if (report) report->add(results[i]);
    code = std::max(code, exitCodeOf(results[i].verdict));
  }
  if (report) report->finish();
  return code;
}

// One for each of its programs.
std::vector<Result> resultsOf(const Request& request, const Judge& judge, const Rules& rules,
                              const Submission& submission) {
  auto [programs, refusal] = judge.divide(submission, rules);
  if (refusal) return {std::move(*refusal)};
  std::vector<Result> results;
  for (const Submission& program : request.chosen(std::move(programs))) {
    Judged judged = judge.judge(program, rules);
    examine(judge, judged, rules, examination(request, false));
    results.push_back(std::move(judged.result));
  }
  return results;
}

int judgeMany(const Request& request, Builder& builder) {
  const Problem problem = request.problem();
  const Judge judge(problem, builder);
  const std::size_t workers = request.workers();
  const SourceOptions options = request.sourceOptions();
  Rules rules = request.rules(judge);
  rules.allTests = true;
  const auto entrants = roster(builder, request.files());
  Words files;
  for (const auto& entrant : entrants) files.push_back(entrant.file);
  const Setting setting{problem, request.invocation(), rules.level, rules.onlyTest.has_value(),
                        request.explains(false)};
  const auto report =
      request.wantsText() ? scoreboard(setting, files) : dataReport(request.text("format"), setting);
  // One bad file never stops the others.
  const auto judgeEntrant = [&](std::size_t i) -> std::vector<Result> {
    auto [file, refusal] = entrants[i];
    try {
      if (!refusal) return resultsOf(request, judge, rules, loadSubmission(file, options));
    } catch (const UsageError& error) {
      refusal = Finding(fact::Unreadable{.why = error.what()});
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
  watch(request, builder,
        [&](const Request& now, const auto& onVerdict) { judgeOne(now, builder, onVerdict); });
  return 0;
}

}  // namespace kata
