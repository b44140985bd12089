#include "judge/inspect/counted.hpp"

#include <algorithm>
#include <future>

#include "judge/check/maker.hpp"
#include "judge/inspect/profile.hpp"
#include "judge/model/facts/evidence.hpp"
#include "judge/model/facts/run.hpp"
#include "judge/support/encoding.hpp"

namespace kata {
namespace {

// Long enough to show where the work goes, and short enough to wait for.
constexpr double kLookSeconds = 0.5;

Limits budgetFor(const Build& build, const TestCase& test, const Rules& rules, double seconds) {
  Limits budget = limitsFor(build, test, rules);
  budget.cpuSeconds = seconds;
  budget.memoryBytes = std::min(budget.memoryBytes, 128 * kMiB);
  return budget;
}

bool isRunaway(const Finding& cause) {
  return cause.is<fact::StackOverflow>() || cause.is<fact::OverMemoryByStack>() ||
         (cause.is<fact::Raised>() && cause.as<fact::Raised>().isTooDeep);
}

Finding depthOf(const FunctionProfile& search, const TestCase& test) {
  return fact::Depth{.test = test.name, .function = search.name, .deepest = search.deepest};
}

fact::CountedLine countedLine(const Build& build, const std::string& file, int line, std::uint64_t count) {
  const Place place = build.source.placeOf(file, line);
  return {.line = line,
          .code = shortened(trim(place.code), 140),
          .count = count,
          .otherFile = file == build.source.units[0] ? "" : place.file};
}

// The counts of the lines that use one of these names of the language or its library.
LineCounts linesThatUse(const Judge& judge, const Build& build, const Profile& profile, const Words& names) {
  LineCounts found;
  for (const auto& [file, counts] : profile.lines) {
    const Outline outline =
        build.language->outline(judge.builder, judge.problem.harness, build.source, *build.source.file(file));
    for (const Token& token : outline.tokens) {
      const int line = token.span.begin.line;
      if (token.declaration == kNoIndex && isAmong(token.text, names) && counts.contains(line))
        found[file][line] = counts.at(line);
    }
  }
  return found;
}

// Most first.
Findings hottestLines(const Build& build, const LineCounts& lines, std::size_t most) {
  std::multimap<std::uint64_t, std::pair<std::string, int>, std::greater<>> ranked;
  for (const auto& [file, counts] : lines) {
    for (const auto& [line, count] : counts) ranked.emplace(count, std::pair(file, line));
  }
  Findings found;
  for (const auto& [count, place] : ranked) {
    if (found.size() == most || count < 100) break;
    const fact::CountedLine line = countedLine(build, place.first, place.second, count);
    if (line.code != "}") found.emplace_back(line);
  }
  return found;
}

// After a wrong answer or a crash.
Counts afterEnding(const Judge& judge, const Build& failed, const Result& result, const Rules& rules) {
  const TestResult& first = *result.decidingTest();
  const Build build = judge.rebuilt(failed, Flavour::Counted);
  const auto profileOf = [&](const TestCase& test) {
    return profileOn(judge, build, test, budgetFor(failed, test, rules, 2 * kLookSeconds));
  };
  const auto hasEnded = [](const Profile& profile) {
    return profile.stoppedBy.empty() || profile.stoppedBy == "crash";
  };
  Counts counts;
  Profile failing = profileOf(*first.test);
  if (isRunaway(*first.cause) && failing.search() != nullptr)
    counts.findings.push_back(depthOf(*failing.search(), *first.test));
  if (failing.sharedRows > 1) counts.findings.push_back(fact::SharedRows{.rows = failing.sharedRows});
  if (!hasEnded(failing)) return counts;
  counts.failing = std::move(failing);
  if (result.tests[0].cause) return counts;
  if (Profile passing = profileOf(*result.tests[0].test); hasEnded(passing))
    counts.passing = std::move(passing);
  return counts;
}

// On the test that timed out, unless neither run ends there; then on the last that was quick.
std::optional<Finding> callsBeside(const Judge& judge, const Build& counted, Profile own, const Build& ours,
                                   const Result& result, const Rules& rules) {
  const TestCase* test = result.decidingTest()->test;
  const Limits budget = budgetFor(ours, *test, rules, kLookSeconds);
  Profile theirs = profileOn(judge, ours, *test, budget);
  if (!theirs.stoppedBy.empty() || theirs.calls() > own.calls()) {
    const auto isQuick = [&](const TestResult& one) {
      return !one.cause && one.cpuMs < result.tests[0].cpuMs + 15;
    };
    const auto quick = std::find_if(result.tests.rbegin(), result.tests.rend(), isQuick);
    if (quick != result.tests.rend()) {
      test = quick->test;
      own = profileOn(judge, counted, *test, budget);
      theirs = profileOn(judge, ours, *test, budget);
    }
  }
  // Only in a recursive search does a call stand for a step.
  if (!theirs.stoppedBy.empty() || own.search() == nullptr || theirs.search() == nullptr) return std::nullopt;
  if (own.calls() < 2 * theirs.calls()) return std::nullopt;  // Then the time goes elsewhere.
  return fact::CallsBeside{
      .test = test->name, .calls = own.calls(), .ourCalls = theirs.calls(), .stoppedBy = own.stoppedBy};
}

Findings afterLimit(const Judge& judge, const Build& failed, const Result& result, const Rules& rules) {
  const TestResult& first = *result.decidingTest();
  const auto& levels = judge.problem.levels;
  const int level = std::max(1, first.test->level);
  // The solution of an optional level takes too long to build.
  const bool compares =
      first.verdict == Verdict::TLE && (level > std::ssize(levels) || !levels[level - 1].optional);
  auto ours = std::async(std::launch::async, [&]() -> std::optional<Build> {
    const auto solution = compares ? solutionFor(judge.problem, level) : std::nullopt;
    if (!solution) return std::nullopt;
    return judge.prepare(ownProgram(judge.recipe(), *solution), rules, Flavour::Counted);
  });
  const Build build = judge.rebuilt(failed, Flavour::Counted);
  const Profile profile =
      profileOn(judge, build, *first.test, budgetFor(failed, *first.test, rules, kLookSeconds));
  Findings found;
  const auto add = [&](Finding heading, const Findings& lines) {
    if (!lines.empty()) found.push_back(std::move(heading).with(lines));
  };
  const bool logs = first.verdict == Verdict::OLE || first.errors.bytes + first.prints.bytes > kMiB / 8;
  if (logs)
    add(fact::Logging{.errorBytes = first.errors.bytes, .printedBytes = first.prints.bytes},
        hottestLines(build, linesThatUse(judge, build, profile, build.language->printingNames), 1));
  const FunctionProfile* search = profile.search();
  if (search != nullptr && search->deepest > 10000) {  // Where frames are on the heap, it ends as MLE or TLE.
    found.push_back(depthOf(*search, *first.test));
  } else if (first.verdict == Verdict::MLE) {
    add(fact::Growing{},
        hottestLines(build, linesThatUse(judge, build, profile, build.language->growingNames), 2));
  } else if (first.verdict == Verdict::TLE) {
    add(fact::Hottest{.test = first.test->name}, hottestLines(build, profile.lines, 3));
    if (const auto solution = ours.get()) {
      if (auto calls = callsBeside(judge, build, profile, *solution, result, rules))
        found.push_back(std::move(*calls));
    }
  }
  return found;
}

}  // namespace

Counts countedEvidence(const Judge& judge, const Build& failed, const Result& result,
                       const Rules& rules) try {
  const TestResult& first = *result.decidingTest();
  const Finding& cause = *first.cause;
  if (cause.is<fact::OverTime>() || cause.is<fact::OverMemory>() || cause.is<fact::OverOutput>())
    return {afterLimit(judge, failed, result, rules)};
  const bool hasCrashed = first.verdict == Verdict::RE && !cause.is<fact::ForbiddenCall>();
  if (first.verdict == Verdict::WA || hasCrashed || isRunaway(cause))
    return afterEnding(judge, failed, result, rules);
  return {};
} catch (const std::runtime_error& error) {
  // After a wrong answer or a crash, the counts are mostly clues, and nobody misses them.
  const Verdict verdict = result.verdict;
  if (verdict == Verdict::WA || verdict == Verdict::RE) return {};
  return {{fact::NoCounts{.why = shortened(error.what(), 200)}}};
}

}  // namespace kata
