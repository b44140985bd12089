// The commands that only read problems: list, show, hint and new.
#include <fcntl.h>
#include <fmt/core.h>

#include <set>

#include "judge/cli/request.hpp"
#include "judge/output/terminal.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

std::string summaryOf(const Problem& problem) {
  return fmt::format(
      "{}, {}, {}, {} MiB", counted(static_cast<std::size_t>(std::max(1, problem.topLevel())), "level"),
      counted(problem.tests.size(), "test"),
      problem.timeLimitRule ? "time limit inferred" : fmt::format("{:g} s", problem.limits.cpuSeconds),
      problem.limits.memoryBytes / kMiB);
}

}  // namespace

int listCommand(const Request& request) {
  const auto roots = problemRoots(request.root);
  std::set<std::string> ids;
  for (const auto& root : roots) {
    for (const auto& id : problemIds(root)) ids.insert(id);
  }
  if (ids.empty())
    throw UsageError("no problems were found; give --root a folder that holds problems/ and testdata/");
  int code = 0;
  for (const auto& id : ids) {
    try {
      const Problem problem = loadProblem(id, roots);
      print(fmt::format("{}  {}  {}\n", padded(printableLine(id), 18),
                        padded(printableLine(problem.name), 22), summaryOf(problem)));
    } catch (const std::runtime_error& error) {
      warn(error.what());
      code = exitCodeOf(Verdict::JE);
    }
  }
  Invocation first = request.invocation();
  first.problem = *ids.begin();
  print("\nRead one with:  " + first.command("show") + "\n");
  return code;
}

int showCommand(const Request& request) {
  const Problem problem = request.problem();
  print(printable(problem.statement.empty() ? problem.name + " has no statement.\n"
                                            : cleanText(readFile(problem.statement))));
  print("\n" + summaryOf(problem) + ".\n");
  if (!problem.starter.empty()) print("Start with:  " + request.invocation().command("new") + "\n");
  return 0;
}

int hintCommand(const Request& request) {
  const Problem problem = request.problem();
  const std::size_t count = problem.hints.size();
  const auto number =
      static_cast<std::size_t>(request.operands.size() > 1 ? parseCount(request.operands[1]).value_or(0) : 1);
  if (count == 0) throw UsageError(problem.id + " has no hints");
  if (number < 1 || number > count)
    throw UsageError(fmt::format("{} has hints 1 to {}, not '{}'", problem.id, count, request.operands[1]));
  print(fmt::format("Hint {} of {}: {}\n", number, count, printable(trim(problem.hints[number - 1]))));
  if (number < count)
    print("\nThe next one:  " + request.invocation().command("hint", std::to_string(number + 1)) + "\n");
  return 0;
}

int newCommand(const Request& request) {
  const Problem problem = request.problem();
  if (problem.starter.empty()) throw UsageError(problem.id + " has no starter file");
  const std::string starter = cleanText(readFile(problem.starter));
  const std::string name = request.operands.size() > 1 ? request.operands[1] : problem.id + ".cpp";
  const Descriptor file(open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!file && errno == EEXIST)
    throw UsageError(name + " exists already, and was left alone; give another name");
  if (!file) throw UsageError("cannot create " + name + ": " + std::generic_category().message(errno));
  writeAll(file, starter, name);
  print(fmt::format("Created {}. Edit it, then:  {}\n", printableLine(name),
                    request.invocation().command("submit", name)));
  return 0;
}

}  // namespace kata
