#include "judge/classroom/grading.hpp"

#include <cmath>

#include "judge/inspect/explain.hpp"
#include "judge/problem/problem.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

// Of a hidden test, nothing is kept but its verdict.
std::vector<Verdict> verdictsOf(const Judge& judge, const Judged& judged, const Scheme& scheme,
                                const Rules& rules) {
  std::vector<Verdict> verdicts;
  for (const TestResult& test : judged.result.tests) verdicts.push_back(test.verdict);
  if (!judged.build || judged.build->failure || judged.result.verdict == Verdict::JE) return {};
  for (std::size_t i = verdicts.size(); i < scheme.tests.size(); ++i)
    verdicts.push_back(judge.runTest(*judged.build, *scheme.tests[i], rules).verdict);
  return verdicts;
}

Rules withEveryOwnTest(Rules rules) {
  rules.allTests = rules.ownTestsOnly = true;
  return rules;
}

std::vector<Verdict> startersVerdicts(const Judge& judge, const Scheme& scheme, const Rules& rules) {
  for (const Language* language : languages()) {
    const std::string name = "starter" + language->extensions[0];
    const std::string text = starterOf(judge.problem, *language);
    if (text.empty()) continue;
    const Judged judged = judge.judge({name, {{name, text, name}}, {name}}, withEveryOwnTest(rules));
    if (judged.result.verdict == Verdict::JE)
      throw JudgeError("the problem's starter cannot be judged; 'kata verify' will say why");
    return verdictsOf(judge, judged, scheme, rules);
  }
  return {};
}

}  // namespace

double Scheme::markFor(const std::vector<Verdict>& verdicts) const {
  double sum = 0;
  for (std::size_t i = 0; i < verdicts.size(); ++i) sum += verdicts[i] == Verdict::AC ? points.at(i) : 0;
  return std::round(100 * sum) / 100;
}

Scheme schemeFor(const Judge& judge, const Rules& rules, std::optional<double> maximum) {
  Scheme scheme{rules.testsOf(judge.problem)};
  std::stable_partition(scheme.tests.begin(), scheme.tests.end(),
                        [](const TestCase* test) { return !test->added; });
  const auto starter = startersVerdicts(judge, scheme, rules);
  const auto earns = [&](std::size_t i) {
    return scheme.tests[i]->level > 0 && (starter.empty() || starter[i] != Verdict::AC);
  };
  std::map<int, int> earning;
  for (std::size_t i = 0; i < scheme.tests.size(); ++i) {
    if (earns(i)) ++earning[scheme.tests[i]->level];
  }
  const auto& levels = judge.problem.levels;
  const bool isStated =
      std::any_of(levels.begin(), levels.end(), [](const Level& level) { return level.points > 0; });
  const auto pointsOf = [&](int level) -> double {
    if (!isStated) return 1;
    return level <= std::ssize(levels) ? levels[level - 1].points : 0;
  };
  double total = 0;
  for (const auto& [level, count] : earning) total += pointsOf(level);
  if (total == 0)
    throw UsageError("no test can earn a point: there are only samples, and tests that the starter passes");
  scheme.maximum = maximum.value_or(isStated ? total : 100);
  for (std::size_t i = 0; i < scheme.tests.size(); ++i) {
    const int level = scheme.tests[i]->level;
    scheme.points.push_back(earns(i) ? scheme.maximum * pointsOf(level) / total / earning[level] : 0);
  }
  return scheme;
}

Graded grade(const Judge& judge, const Rules& rules, const Scheme& scheme, const Submission& work,
             bool explains) {
  const Rules own = withEveryOwnTest(rules);
  auto [programs, refusal] = judge.divide(work, own);
  if (refusal)
    return {*refusal, {}, refusal->verdict == Verdict::JE ? std::optional(Verdict::JE) : std::nullopt};
  Graded best;
  std::optional<Judged> kept;
  // One that the judge failed on might have been the best, so it decides.
  std::tuple<bool, double, bool, bool> highest;
  for (const Submission& program : programs) {
    Judged judged = judge.judge(program, own);
    const auto verdicts = verdictsOf(judge, judged, scheme, own);
    Verdict verdict = judged.result.verdict;
    for (const Verdict next : verdicts) verdict = overrules(next, verdict) ? next : verdict;
    const std::tuple merit(verdict == Verdict::JE, scheme.markFor(verdicts), verdict == Verdict::AC,
                           verdict != Verdict::CE);
    if (kept && merit <= highest) {
      best.others.emplace_back(program.program, scheme.markFor(verdicts));
      continue;
    }
    if (kept) best.others.emplace_back(kept->result.program, std::get<1>(highest));
    highest = merit;
    best.verdicts = verdicts;
    best.verdict = verdict;
    best.program = program;
    kept = std::move(judged);
  }
  examine(judge, *kept, own, {.explainsFailure = explains});
  best.shown = std::move(kept->result);
  return best;
}

}  // namespace kata
