// The commands that look inside one program: profile, debug and stress.
#include <unistd.h>

#include <random>

#include "judge/cli/request.hpp"
#include "judge/inspect/profile.hpp"
#include "judge/output/inspect_pages.hpp"
#include "judge/output/pages.hpp"
#include "judge/problem/programs.hpp"
#include "judge/support/console.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

// The test that is named, else the first that fails. Nothing, with the cause told, if the program does not
// build.
struct Subject {
  explicit Subject(const Request& request)
      : problem(request.problem()), judge(problem, builder), rules(request.rules(judge)) {
    const Submission program = request.onlyProgram(judge);
    showStatus("Judging it first...");
    judged = judge.judge(program, rules);
    failed = judged.result.decidingTest();
    if (judged.result.cause && failed == nullptr) warn(failureText(judged.result, {}));
  }

  bool runs() const { return !judged.result.cause || failed != nullptr; }

  Builder builder;
  const Problem problem;
  const Judge judge;
  const Rules rules;
  Judged judged;
  const TestResult* failed = nullptr;
};

// Returns its path, without the extension.
std::string saveTest(const TestCase& test, const fs::path& folder) {
  for (int number = 1;; ++number) {
    std::string stem = folder / ("stress-" + std::to_string(number));
    if (fs::exists(stem + ".in") || fs::exists(stem + ".ans")) continue;
    writeFile(stem + ".ans", readFile(test.answer));
    writeFile(stem + ".in", readFile(test.input));
    return stem;
  }
}

}  // namespace

int profileCommand(const Request& request) {
  const std::string page = request.htmlPage();
  const Subject subject(request);
  if (!subject.runs()) return exitCodeOf(subject.judged.result.verdict);
  const Build& build = *subject.judged.build;
  const TestResult& chosen = subject.failed != nullptr ? *subject.failed : subject.judged.result.tests.back();
  Limits budget = limitsFor(build, *chosen.test, subject.rules);
  if (chosen.verdict != Verdict::TLE) budget.cpuSeconds *= 10;  // Counters, and no optimisation.
  showStatus("Counting...");
  const Profile profile =
      profileOn(subject.judge, rebuilt(subject.judge, build, Flavour::Counted), *chosen.test, budget);
  const Profiled profiled{build.source, *chosen.test, profile};
  print(request.wantsText() ? profileText(profiled) : profileJson(profiled));
  if (!page.empty()) writeFile(fs::absolute(page), profileHtml(profiled));
  if (!page.empty()) warn("wrote " + page);
  return 0;
}

int debugCommand(const Request& request) {
  if (request.has("format") && !request.has("print")) throw UsageError("--format goes with --print");
  DebugSession session;
  fs::path directory;
  {
    const Subject subject(request);
    if (!subject.runs()) return exitCodeOf(subject.judged.result.verdict);
    const Build& build = *subject.judged.build;
    const Harness& harness = subject.problem.harness;
    const TestCase& test =
        *(subject.failed != nullptr ? *subject.failed : subject.judged.result.tests.front()).test;
    const std::string function =
        build.binding.form >= 0 ? harness.forms[build.binding.form].signature.name : "";
    if (!subject.builder.cache.usable())
      throw JudgeError("a program to debug is kept in the cache, which cannot be written");
    session = build.language->debugSession(subject.judge.recipe(), build,
                                           {readPart(subject.judge.caller.inputFor(build, test)),
                                            test.arguments, function, request.has("print")});
    directory = test.files;
    const std::string warning = debugWarning(test, *build.language);
    warn(request.has("print") ? warning.substr(0, warning.find('\n')) : warning);
  }
  if (request.has("print")) {
    print(debugCommandPage(session.command, request.text("format")));
    return 0;
  }
  if (!directory.empty()) fs::current_path(directory);
  std::vector<char*> arguments;
  for (auto& word : session.command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  execv(arguments[0], arguments.data());
  failWithErrno("cannot start " + session.command[0]);
}

int stressCommand(const Request& request) {
  const Problem problem = request.problem();
  StressPlan plan{request.number("seconds", 0.1, 1e6).value_or(10),
                  static_cast<std::uint64_t>(
                      request.number("seed", 0, 1e15, true).value_or(std::random_device()() % 100000)),
                  request.sizes(), request.workers()};
  Builder builder;
  const Judge judge(problem, builder);
  const Rules rules = request.rules(judge);
  if (plan.sizes.empty()) plan.sizes = sizesUpTo(problem, rules.level);
  const Submission program = request.onlyProgram(judge);
  showStatus("Compiling...");
  const TestMaker maker = request.testMaker(judge, rules.level);
  if (!maker.canAnswer())
    throw UsageError(problem.id + " has no reference solution; name a right one with --against FILE");
  const Build build = judge.prepare(program, rules);
  for (const Build* one : {&build, &maker.answerer()}) {
    if (!one->failure) continue;
    warn(failureText(assess({.buildFailure = one->failure}), {}));
    return one == &build ? 1 : 2;
  }
  if (request.wantsText()) print(stressOpening(build, maker, plan.seed));
  const Stress found = stress(judge, maker, build, rules, plan);
  const bool saves = request.has("save") && found.failure && found.failure->test;
  const std::string saved = saves ? saveTest(*found.failure->test, request.text("save")) : "";
  Result result;
  result.file = program.name;
  result.program = program.program;
  result.oneOfSeveral = program.oneOfSeveral;
  print(request.wantsText() ? stressText(found, maker.canValidate(), saved, request.invocation(), result)
                            : stressJson(found, plan.seed));
  return exitCodeOf(found.failure      ? found.failure->result.verdict
                    : found.cases == 0 ? Verdict::JE
                                       : Verdict::AC);
}

}  // namespace kata
