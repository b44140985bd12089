#include "judge/inspect/counted.hpp"

#include <algorithm>
#include <future>

#include "judge/check/maker.hpp"
#include "judge/inspect/habits.hpp"
#include "judge/inspect/pieces.hpp"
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

// Of the tests that were chosen, including those after the first failure.
TestResult smallestWrong(const Judge& judge, const Build& build, const TestResult& first,
                         const Rules& rules) {
  constexpr std::size_t kMostTried = 12;
  const auto size = [](const TestCase* test) {
    return std::pair(fs::file_size(test->input),
                     fs::file_size(test->input) < 20 ? readFile(test->input) : "");
  };
  std::multimap<decltype(size(nullptr)), const TestCase*> smaller;
  for (const TestCase* test : rules.testsOf(judge.problem)) {
    if (test->level <= std::max(1, first.test->level) && size(test) < size(first.test))
      smaller.emplace(size(test), test);
  }
  Rules brief = rules;
  brief.limits.cpuSeconds = std::min(brief.limits.cpuSeconds, 0.1);
  std::size_t tried = 0;
  for (auto next = smaller.begin(); next != smaller.end() && tried++ < kMostTried; ++next) {
    TestResult result = judge.runTest(build, *next->second, brief);
    if (result.verdict == Verdict::WA) return result;
    if (result.verdict == Verdict::TLE) break;
  }
  return first;
}

Finding depthOf(const FunctionProfile& search) {
  Words counts;
  for (const std::uint64_t count : search.callsByDepth) counts.push_back(std::to_string(count));
  return fact::Depth{
      .function = search.name, .calls = search.calls(), .deepest = search.deepest, .callsByDepth = counts};
}

fact::QuotedLine quotedLine(const Build& build, const std::string& file, int line) {
  const Place place = build.source.placeOf(file, line);
  return {.line = line,
          .code = shortened(trim(place.code), 140),
          .otherFile = file == build.source.units[0] ? "" : place.file};
}

fact::CountedLine countedLine(const Build& build, const std::string& file, int line, std::uint64_t count) {
  const fact::QuotedLine quoted = quotedLine(build, file, line);
  return {.line = line, .code = quoted.code, .count = count, .otherFile = quoted.otherFile};
}

Findings unreachedIn(const Build& build, const Profile& profile) {
  constexpr std::size_t kMostQuoted = 8;
  Words uncalled;
  LineCounts lines = profile.lines;
  for (const auto& function : profile.functions) {
    if (function.calls() > 0) continue;
    if (function.name != "main") uncalled.push_back(function.name);
    std::erase_if(lines[function.file], [&](const auto& line) {
      return line.first >= function.firstLine && line.first <= function.lastLine;
    });
  }
  Findings quoted;
  std::size_t unlisted = 0;
  for (const auto& [file, counts] : lines) {
    for (const auto& [line, count] : counts) {
      if (count > 0) continue;
      if (quoted.size() < kMostQuoted) {
        quoted.emplace_back(quotedLine(build, file, line));
      } else {
        ++unlisted;
      }
    }
  }
  Findings found;
  if (!uncalled.empty()) found.push_back(fact::NeverCalled{.functions = uncalled});
  if (!quoted.empty()) found.push_back(Finding(fact::NeverRan{.unlisted = unlisted}).with(quoted));
  return found.empty() ? Findings{fact::EveryLineRan{}} : found;
}

// Most first; only those whose text `isWanted` takes, if that is given.
Findings hottestLines(const Build& build, const Profile& profile, std::size_t most,
                      bool (*isWanted)(std::string_view) = nullptr) {
  std::multimap<std::uint64_t, std::pair<std::string, int>, std::greater<>> ranked;
  for (const auto& [file, counts] : profile.lines) {
    for (const auto& [line, count] : counts) ranked.emplace(count, std::pair(file, line));
  }
  Findings found;
  for (const auto& [count, place] : ranked) {
    if (found.size() == most || count < 100) break;
    const std::string code = build.source.placeOf(place.first, place.second).code;
    if (onlyClosesBlock(code) || (isWanted != nullptr && !isWanted(code))) continue;
    found.push_back(countedLine(build, place.first, place.second, count));
  }
  return found;
}

Findings afterWrongAnswer(const Judge& judge, const Build& failed, const TestResult& first,
                          const Rules& rules) {
  auto counted = std::async(std::launch::async, [&] { return judge.rebuilt(failed, Flavour::Counted); });
  const TestResult smallest =
      first.verdict == Verdict::WA ? smallestWrong(judge, failed, first, rules) : first;
  const TestCase& test = *smallest.test;
  const Build build = counted.get();
  Profile profile = profileOn(judge, build, test, budgetFor(failed, test, rules, 2 * kLookSeconds));
  Finding rerun(fact::Rerun{.test = test.name,
                            .input = shortened(join(splitWords(readFile(test.input, 200)), " "), 80),
                            .stoppedBy = profile.stoppedBy});
  if (smallest.test != first.test) {
    Finding cause = *smallest.cause;
    cause.details.clear();
    rerun.details.push_back(Finding(fact::FailsThere{}).with(cause));
  }
  if (const FunctionProfile* search = profile.search()) rerun.details.push_back(depthOf(*search));
  Findings found;
  // That every line ran is news only beside something else.
  if (const Findings unreached = unreachedIn(build, profile);
      !rerun.details.empty() || !unreached[0].is<fact::EveryLineRan>())
    found.push_back(std::move(rerun).with(unreached));
  // A tiny test may never reach the line at fault.
  if (smallest.test != first.test)
    profile = profileOn(judge, build, *first.test, budgetFor(failed, test, rules, kLookSeconds));
  for (Finding& mistake : mistakesIn(build, profile, judge.problem)) {
    if (first.verdict == Verdict::WA || mistake.is<fact::NeverReturns>()) found.push_back(std::move(mistake));
  }
  return found;
}

// A recursion that never returns often crashes on an index first, far from the line at fault.
Findings afterException(const Judge& judge, const Build& failed, const TestCase& test, const Rules& rules) {
  const Build build = judge.rebuilt(failed, Flavour::Counted);
  Findings mistakes = mistakesIn(
      build, profileOn(judge, build, test, budgetFor(failed, test, rules, kLookSeconds)), judge.problem);
  std::erase_if(mistakes, [](const Finding& mistake) { return !mistake.is<fact::NeverReturns>(); });
  return mistakes;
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
  if (!theirs.stoppedBy.empty()) return std::nullopt;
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
        hottestLines(build, profile, 1, seemsToPrint));
  const FunctionProfile* search = profile.search();
  if (search != nullptr && search->deepest > 10000) {  // Where frames are on the heap, it ends as MLE or TLE.
    found.push_back(
        Finding(fact::Rerun{.test = first.test->name, .input = "", .stoppedBy = profile.stoppedBy})
            .with(depthOf(*search))
            .with(unreachedIn(build, profile)));
  } else if (first.verdict == Verdict::MLE) {
    const bool hasQueue = usesQueue(failed.source);
    add(fact::Growing{.hasQueue = hasQueue}, hottestLines(build, profile, 2, seemsToGrow));
  } else if (first.verdict == Verdict::TLE) {
    add(fact::Hottest{.test = first.test->name}, hottestLines(build, profile, 3));
    if (const auto solution = ours.get()) {
      if (auto calls = callsBeside(judge, build, profile, *solution, result, rules))
        found.push_back(std::move(*calls));
    }
  }
  return found;
}

}  // namespace

Findings countedEvidence(const Judge& judge, const Build& failed, const Result& result,
                         const Rules& rules) try {
  const TestResult& first = *result.decidingTest();
  const Finding& cause = *first.cause;
  if (first.verdict == Verdict::WA || isRunaway(*first.cause))
    return afterWrongAnswer(judge, failed, first, rules);
  if (cause.is<fact::OverTime>() || cause.is<fact::OverMemory>() || cause.is<fact::OverOutput>())
    return afterLimit(judge, failed, result, rules);
  if (first.verdict == Verdict::RE && !failed.language->hasSanitizers && !cause.is<fact::ForbiddenCall>())
    return afterException(judge, failed, *first.test, rules);
  return {};
} catch (const std::runtime_error& error) {
  return {fact::NoCounts{.why = shortened(error.what(), 200)}};
}

}  // namespace kata
