#include "judge/check/advice.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/compile/source.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

// Quoted for a shell; bytes that a terminal must not see go in Bash's $'...' form.
std::string pathWord(std::string_view path) {
  const std::string word = (path.starts_with('-') ? "./" : "") + std::string(path);
  if (printableLine(word) == word) return shellWord(word);
  return "$'" + printableLine(replaceAll(replaceAll(word, "\\", "\\\\"), "'", "\\'")) + "'";
}

}  // namespace

std::string Invocation::command(std::string_view verb, std::string_view file) const {
  return join({pathWord(program), std::string(verb), problem.empty() ? "" : pathWord(problem),
               file.empty() ? "" : pathWord(file), options},
              " ");
}

std::string repeatCommand(const Invocation& invocation, const std::string& file, const TestCase& test) {
  if (!test.arguments.empty() || !test.files.empty()) return invocation.command("submit", file);
  const std::string input = cleanText(readFile(test.input, 100));
  const std::string_view line = std::string_view(input).substr(0, input.find('\n'));
  const bool fitsEcho = line.size() + 1 == input.size() && !line.empty() && line.size() <= 40 &&
                        !line.starts_with('-') &&
                        line.find_first_not_of("0123456789 .-") == std::string_view::npos &&
                        join(splitWords(line), " ") == line;
  const std::string run = invocation.command("run", file);
  return fitsEcho ? fmt::format("echo {} | {}", line, run) : run + " < " + pathWord(test.input.string());
}

std::string acceptance(const Invocation& invocation, const Result& result, const Problem& problem,
                       int level) {
  std::string text =
      fmt::format("Accepted (AC): {}, slowest {}, peak memory {}.", counted(result.tests.size(), "test"),
                  formatTime(result.slowestMs()), formatMemory(result.peakKib()));
  const auto next = std::find_if(problem.tests.begin(), problem.tests.end(),
                                 [&](const auto& test) { return test.level > level; });
  if (next == problem.tests.end()) return text;
  return text + fmt::format("\nNext, try level {0}:  {1} --level {0}", next->level,
                            invocation.command("submit", result.file));
}

std::string timeGrowth(const Result& result) {
  constexpr std::ptrdiff_t kShown = 5;
  const TestResult* failed = result.firstFailure();
  const std::ptrdiff_t before = failed - result.tests.data();
  if (before == 0) return "It is the first test, so look for a loop that never ends.";
  std::string text = "How the time grew:";
  for (const TestResult* test = failed - std::min(before, kShown); test != failed; ++test) {
    text += fmt::format("\n    {:<14} {:>8}", test->name, formatTime(test->cpuMs));
    // Below a few milliseconds, the time is that of starting a process.
    if (test != result.tests.data() && test[-1].cpuMs >= 3)
      text += fmt::format("   x{:.1f}", test->cpuMs / test[-1].cpuMs);
  }
  return text + fmt::format("\n    {:<14} {:>8}   stopped", failed->name, formatTime(failed->cpuMs));
}

std::string debugText(const Descriptor& errors, const std::string& file) {
  constexpr std::size_t kMostBytes = 600;
  constexpr std::size_t kMostLines = 8;
  const std::string start = readPart(errors, 0, kMostBytes + 4);
  if (trim(start).empty()) return "";
  std::size_t end = 0;
  for (std::size_t line = 0; line < kMostLines && end < start.size(); ++line)
    end = std::min(start.find('\n', end), start.size() - 1) + 1;
  const std::string shown = replaceAll(shortened(start, std::min(end, kMostBytes)), kSubmissionName, file);
  const std::uint64_t size = sizeOf(errors);
  return fmt::format("It wrote to stderr{}:\n{}",
                     size > std::min(end, kMostBytes) ? fmt::format(" ({} bytes, shortened)", size) : "",
                     indent(shown));
}

}  // namespace kata
