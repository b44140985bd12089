#include "judge/author/verify.hpp"

#include <algorithm>

#include "judge/author/layout.hpp"
#include "judge/language/source.hpp"
#include "judge/problem/expectation.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/in_order.hpp"

namespace kata {
namespace {

Check good(Finding finding) { return {Verdict::AC, std::move(finding)}; }
Check bad(Finding finding) { return {Verdict::WA, std::move(finding)}; }

Check unverified(const Result& result) {
  return {Verdict::JE, Finding(Kind::CannotVerify, {result.file}).with(*result.cause)};
}

Findings causeOf(const Result& result) {
  if (const TestResult* test = result.decidingTest())
    return {Finding(Kind::InTest, {test->test->name}).with(*result.cause)};
  return result.cause ? Findings{*result.cause} : Findings();
}

Check verifyAnswers(const Judge& judge) {
  if (judge.problem.partialAnswers) return good(Kind::AnswersPartial);
  for (const auto& test : judge.problem.tests) {
    const auto complaint = judge.checker.complaint(test, memoryFile(cleanText(readFile(test.answer))));
    if (!complaint) continue;
    return {assess({.complaint = complaint}).verdict,
            Finding(Kind::AnswerRejected, {test.answer.string()}).with(*complaint)};
  }
  return good(Kind::AnswersAccepted);
}

Check verifyStarter(const Judge& judge, const Rules& rules) {
  if (judge.problem.starter.empty()) return good(Kind::NoStarter);
  const Result result = judge.judgeFirst(loadSubmission(judge.problem.starter), rules);
  if (result.verdict == Verdict::JE) return unverified(result);
  if (result.verdict == Verdict::CE)
    return bad(Finding(Kind::StarterBroken, {result.file}).with(*result.cause));
  if (result.verdict == Verdict::AC) return bad({Kind::StarterAccepted, {result.file}});
  return good({Kind::StarterLeavesWork, {result.file}});
}

Check verifySolution(const Judge& judge, const std::string& file, Rules rules) {
  const Submission source = loadSubmission(file);
  std::optional<Expectation> expected;
  try {
    expected = parseExpectation(source.start().text);
  } catch (const JudgeError& error) {
    throw UsageError(file + ": " + error.what());
  }
  const int top = judge.problem.topLevel();
  rules.level = expected ? expected->level : top;
  if (rules.level > top) return bad({Kind::NoSuchLevel, {file, rules.level, top}});
  const Result result = judge.judgeFirst(source, rules);
  if (result.verdict == Verdict::JE) return unverified(result);

  const TestResult* failed = result.decidingTest();
  const int reached = !result.cause ? rules.level : failed == nullptr ? 1 : std::max(1, failed->test->level);
  const std::string actual = expectationText({reached, {result.verdict}});
  if (!expected) return bad({Kind::NoExpectation, {file, actual}});
  if (reached == expected->level &&
      std::count(expected->verdicts.begin(), expected->verdicts.end(), result.verdict) > 0)
    return good({Kind::AsExpected, {file, actual}});
  return bad(Finding(Kind::NotAsExpected, {file, expectationText(*expected), actual}).with(causeOf(result)));
}

}  // namespace

void verify(const Location& location, Builder& builder, std::size_t workers,
            const std::function<void(const Check&)>& report) try {
  const auto& [id, folder, root] = location;
  for (Finding& stray : root.empty() ? Findings() : strayFiles(root, id)) report(bad(std::move(stray)));
  const Problem problem = loadProblem(location);
  const Judge judge(problem, builder);
  const Rules rules = judge.rules();
  std::vector<std::function<Check()>> checks{[&] { return verifyAnswers(judge); },
                                             [&] { return verifyStarter(judge, rules); }};
  for (const auto& file : root.empty() ? std::vector<fs::path>() : solutionFiles(root, id))
    checks.emplace_back([&, file] { return verifySolution(judge, file, rules); });
  const auto check = [&](std::size_t i) -> Check {
    try {
      return checks[i]();
    } catch (const UsageError& error) {
      return bad({Kind::Unreadable, {error.what()}});
    } catch (const std::runtime_error& error) {
      return {Verdict::JE, {Kind::JudgeFailed, {error.what()}}};
    }
  };
  forEachInOrder(checks.size(), workers, check, report);
} catch (const JudgeError& error) {
  report(bad({Kind::BrokenProblem, {error.what()}}));
}

}  // namespace kata
