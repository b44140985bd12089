#include "judge/output/message.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/model/facts/dialogue.hpp"
#include "judge/model/facts/repair.hpp"
#include "judge/model/facts/run.hpp"
#include "judge/output/course_pages.hpp"
#include "judge/output/score_text.hpp"
#include "judge/output/wording.hpp"
#include "judge/support/encoding.hpp"

namespace kata {
namespace {

std::string typedPath(const std::string& path) { return typed((path.starts_with('-') ? "./" : "") + path); }

template <class Fact>
bool hasEvidence(const Result& result) {
  return std::ranges::any_of(result.evidence, [](const Finding& finding) { return finding.is<Fact>(); });
}

// Empty unless a few repairs were tried.
std::string stepToWhy(const Result& result, const Setting& setting) {
  if (!hasEvidence<fact::Repair>(result) && !hasEvidence<fact::NoRepair>(result)) return "";
  std::string why = setting.invocation.commandFor("why", result);
  if (setting.oneTest) why += " --test " + typed(result.decidingTest()->test->name);
  return hasEvidence<fact::Repair>(result) ? "See the change:  " + why + " --reveal"
                                           : "Try more edits:  " + why;
}

std::string repeatCommand(const Result& result, const Invocation& invocation) {
  const TestResult* failed = result.decidingTest();
  if (failed == nullptr || !failed->test->arguments.empty() || !failed->test->files.empty())
    return invocation.commandFor("submit", result);
  const fs::path& path = failed->test->input;
  std::error_code deleted;
  const std::string input = fs::file_size(path, deleted) < 100 ? cleanInput(readFile(path)) : "";
  const std::string_view line = std::string_view(input).substr(0, input.find('\n'));
  const bool fitsEcho = line.size() + 1 == input.size() && !line.empty() && line.size() <= 40 &&
                        !line.starts_with('-') &&
                        line.find_first_not_of("0123456789 .-[],") == std::string_view::npos &&
                        join(splitWords(line), " ") == line;
  const std::string run = invocation.commandFor("run", result);
  return fitsEcho ? fmt::format("echo {} | {}", contains(line, "[") ? shellWord(line) : line, run)
                  : run + " < " + typedPath(path);
}

std::string acceptance(const Result& result, const Setting& setting) {
  std::string text =
      fmt::format("Accepted (AC): {}, slowest {}, peak memory {}.", counted(result.tests.size(), "test"),
                  formatTime(result.slowestMs()), formatMemory(result.peakKib()));
  const auto isSample = [](const TestCase& test) { return test.level == 0; };
  if (std::ranges::all_of(setting.problem.tests, isSample))
    text += "\nThis problem has only its samples here. Your file may still be wrong on other inputs.";
  if (!setting.problem.warnings.empty())
    text += "\nSome of the problem's files or settings were not used: see the warnings.";
  return text;
}

Words stepsAfterAcceptance(const Result& result, const Setting& setting) {
  const Problem& problem = setting.problem;
  const Invocation& invocation = setting.invocation;
  const std::string submit = invocation.commandFor("submit", result);
  if (setting.oneTest) return {"Only that test ran. For all:  " + submit};
  if (result.levelInPart) return {};
  Words steps;
  if (setting.progress.uncounted && problem.position > 0)
    steps.push_back(worded(*setting.progress.uncounted));
  if (setting.progress.isOnCourse && !problem.solutionNotes.empty())
    steps.push_back(
        fmt::format("Level {} is passed. Our solutions:  {}", setting.level, invocation.command("solution")));
  const auto above = std::find_if(problem.tests.begin(), problem.tests.end(),
                                  [&](const TestCase& test) { return test.level > setting.level; });
  bool hasMore = false;
  if (above != problem.tests.end()) {
    const Level level =
        above->level <= std::ssize(problem.levels) ? problem.levels[above->level - 1] : Level();
    hasMore = !level.optional;
    Invocation higher = invocation;
    higher.level = above->level;
    steps.push_back(fmt::format("Next, {0}try level {1}{2}  {3}", level.optional ? "if you like, " : "",
                                above->level, level.asks.empty() ? ":" : ". " + printable(level.asks) + "\n",
                                higher.commandFor("submit", result)));
    if (!problem.lesson.empty()) steps.back() += "\nLearn its idea first:  " + higher.command("lesson");
  }
  if (setting.progress.isOnCourse &&
      (!setting.progress.step || setting.progress.step->kata.id != problem.id) && !hasMore)
    steps.push_back(stepText(setting.progress.step, invocation));
  return steps;
}

std::string timeGrowth(const Result& result, const TestResult* failed) {
  constexpr std::ptrdiff_t kShown = 5;
  const std::ptrdiff_t before = failed - result.tests.data();
  if (before == 0) return "It is the first test, so look for a loop that never ends.";
  if (failed[-1].cpuMs < result.tests[0].cpuMs + 10)
    return "The test before it took only " + formatTime(failed[-1].cpuMs) + ".";
  const auto row = [](const TestResult* test) {
    return fmt::format("\n    {:<14} {:>8}", printableLine(test->test->name), formatTime(test->cpuMs));
  };
  std::string text = "How the time grew:";
  for (const TestResult* test = failed - std::min(before, kShown); test != failed; ++test) {
    text += row(test);
    // Below a few milliseconds, the time is that of starting a process.
    if (test != result.tests.data() && test[-1].cpuMs >= 3)
      text += fmt::format("   x{:.1f}", test->cpuMs / test[-1].cpuMs);
  }
  return text + row(failed) + "   stopped";
}

std::string debugText(const Excerpt& errors, const char* opening = "It wrote to stderr") {
  constexpr std::size_t kMostBytes = 600;
  constexpr std::size_t kMostLines = 8;
  const std::string& start = errors.text;
  if (trim(start).empty()) return "";
  std::size_t end = 0;
  for (std::size_t line = 0; line < kMostLines && end < start.size(); ++line)
    end = std::min(start.find('\n', end), start.size() - 1) + 1;
  end = std::min(end, kMostBytes);
  return fmt::format("{}{}:\n{}", opening,
                     start.size() > end ? fmt::format(" ({} bytes, shortened)", errors.bytes) : "",
                     indent(printable(shortened(start, end))));
}

// A program that fails by its output is shown that by the comparison.
std::string lastOutputText(const TestResult& test) {
  if (test.verdict == Verdict::WA || test.verdict == Verdict::JE || trim(test.output.text).empty()) return "";
  const auto lines = split(trim(test.output.text), '\n');
  Words last;
  for (std::size_t i = lines.size() - std::min<std::size_t>(lines.size(), 4); i < lines.size(); ++i) {
    const std::size_t cut = lines[i].size() - std::min<std::size_t>(lines[i].size(), 150);
    last.push_back((cut > 0 ? "..." : "") + std::string(lines[i].substr(cut)));
  }
  return "Its output ended with:\n" + indent(printable(replaceAll(join(last, "\n"), "\r", "")));
}

std::string printsText(const TestResult& test) {
  return join(
      {test.printedInstead
           ? "The function printed, and returned nothing. Only its result is judged: return the answer."
           : "",
       debugText(test.prints, "It printed, which is no part of the answer")},
      "\n");
}

}  // namespace

// Quoted for a shell; bytes that a terminal must not see go in Bash's $'...' form.
std::string typed(const std::string& word) {
  if (printableLine(word) == word) return shellWord(word);
  return "$'" + printableLine(replaceAll(replaceAll(word, "\\", "\\\\"), "'", "\\'")) + "'";
}

std::string Invocation::command(std::string_view verb, const Words& words) const {
  Words line{typedPath(program), std::string(verb), problem.empty() ? "" : typedPath(problem)};
  for (const auto& word : words) line.push_back(typedPath(word));
  Words kept = options;
  const bool judgesTests = isOneOf(verb, {"submit", "why", "replay", "profile", "debug", "mutate"});
  if (level > 1 && (judgesTests || verb == "stress")) kept = kept + Words{"--level", std::to_string(level)};
  if (judgesTests) kept = kept + testOptions;
  if (judgesTests || isOneOf(verb, {"run", "stress"})) kept = kept + judgingOptions;
  // The commands that run nothing take only --root.
  const bool runs = !isOneOf(verb, {"show", "new", "hint", "lesson", "solution", "history", "next", "list"});
  for (std::size_t i = 0; i < kept.size(); ++i) {
    if (runs || kept[i - i % 2] == "--root") line.push_back(typed(kept[i]));
  }
  if (level > 1 && verb == "lesson") line = line + Words{"--level", std::to_string(level)};
  return join(line, " ");
}

std::string Invocation::commandFor(std::string_view verb, const Result& result) const {
  return (together.empty() ? command(verb, {result.file}) : command(verb, together) + " --together") +
         (result.oneOfSeveral ? " --program " + typedPath(result.program) : "");
}

Words verdictParagraphs(const Result& result, const Setting& setting) {
  const TestResult* shown = result.decidingTest();
  Words paragraphs;
  if (result.cause) paragraphs.push_back(worded(*result.cause));
  if (shown != nullptr && result.verdict == Verdict::TLE && !result.cause->is<fact::BothWait>())
    paragraphs.push_back(timeGrowth(result, shown));
  for (const auto& test : result.tests) {
    if (!result.cause && !trim(test.errors.text).empty()) shown = &test;
  }
  if (shown != nullptr)
    paragraphs = paragraphs + Words{lastOutputText(*shown), printsText(*shown), debugText(shown->errors)};
  if (result.cause) paragraphs = paragraphs + allWorded(result.suspicions);
  Findings notes = result.notes;
  if (result.cause && result.verdict != Verdict::TLE)
    std::erase_if(notes, [](const Finding& note) { return note.is<fact::LongerTime>(); });
  if (result.cause && result.verdict != Verdict::MLE)
    std::erase_if(notes, [](const Finding& note) {
      return note.is<fact::MoreMemory>() || note.is<fact::MemoryForRuntime>();
    });
  paragraphs.push_back(join(allWorded(notes), "\n"));
  paragraphs.push_back(scoreParagraph(setting.problem, result));
  if (!result.cause) paragraphs.push_back(acceptance(result, setting));
  std::erase(paragraphs, "");
  return paragraphs;
}

std::string stepsAfterFailure(const Result& result, const Setting& setting) {
  const TestResult* failed = result.decidingTest();
  Invocation invocation = setting.invocation;
  if (failed != nullptr) invocation.level = std::max(invocation.level, failed->test->level);
  Words steps{"Repeat it with:  " + repeatCommand(result, invocation)};
  if (failed == nullptr || result.verdict == Verdict::JE || result.cause->is<fact::BothWait>())
    return steps[0];
  const Problem& problem = setting.problem;
  const std::string onTest = " --test " + typed(failed->test->name);
  if (problem.kind.isMultiPass)
    return steps[0] + "\nStep through it: " + invocation.commandFor("debug", result) + onTest;
  steps.push_back("Watch it run:    " + invocation.commandFor("replay", result) + " --html replay.html");
  const bool isTooCostly = result.verdict == Verdict::TLE || result.verdict == Verdict::MLE;
  if (isTooCostly) {
    steps.push_back("See its counts:  " + invocation.commandFor("profile", result) + onTest);
  } else {
    steps.push_back("Step through it: " + invocation.commandFor("debug", result) + onTest);
    if (problem.generator && !problem.harness.forms.empty())
      steps.push_back("Shrink it with:  " + invocation.commandFor("stress", result));
  }
  // Where a level asks for less work or for a better result, the method of the level below is WA.
  const bool mayBeTooWeak = result.verdict == Verdict::WA && failed->test->level > 1 &&
                            (problem.kind.isInteractive || problem.kind.isScored);
  // A hint leads to another method, and a file that one edit repairs needs none.
  if ((isTooCostly || mayBeTooWeak) && !problem.hints.empty() && !hasEvidence<fact::Repair>(result)) {
    const std::string hint = std::to_string(problem.firstHint(failed->test->level));
    steps.push_back("Take a hint:     " + invocation.command("hint", {hint}));
  }
  return join(steps, "\n");
}

Words closingParagraphs(const Result& result, const Setting& setting) {
  if (!result.cause) return allWorded(result.evidence) + stepsAfterAcceptance(result, setting);
  if (!result.judged || (result.verdict == Verdict::JE && result.decidingTest() == nullptr)) return {};
  Words paragraphs = allWorded(result.evidence);
  if (setting.progress.newlyPassed) paragraphs.push_back(worded(*setting.progress.newlyPassed));
  return paragraphs + Words{join({stepToWhy(result, setting), stepsAfterFailure(result, setting)}, "\n")};
}

std::string messageOf(const Result& result, const Setting& setting) {
  return join(verdictParagraphs(result, setting) + closingParagraphs(result, setting), "\n\n");
}

std::string messageOf(const TestResult& test) {
  return join(
      {test.cause ? worded(*test.cause) : "", lastOutputText(test), printsText(test), debugText(test.errors)},
      "\n\n");
}

std::string headline(const Result& result) {
  if (!result.cause) return "";
  const TestResult* failed = result.decidingTest();
  const std::string cause = worded(*result.cause);
  Words lines;
  for (const auto line : split(cause, '\n')) {
    if (!trim(line).empty()) lines.push_back(join(splitWords(line), " "));
  }
  // A sentence that leads up to something gets it, unless an earlier one can stand alone.
  std::string first = lines.empty() ? "" : lines[0];
  if (first.ends_with(':')) {
    const auto stop = first.rfind(". ");
    if (stop != std::string::npos) {
      first.resize(stop + 1);
    } else if (lines.size() > 1) {
      first += " " + lines[1];
    }
  }
  if (lines.size() > 2 && lines[1].starts_with("expected "))
    first += " Expected" + lines[1].substr(8) + ", " + lines[2] + ".";
  return (failed == nullptr ? "" : printableLine(failed->test->name) + ": ") + first;
}

std::string labelOf(const Result& result) {
  return result.oneOfSeveral ? result.file + " (" + result.program + ")" : result.file;
}

}  // namespace kata
