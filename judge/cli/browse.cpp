// The commands that only read problems: list, show, hint and new.
#include <fcntl.h>
#include <fmt/core.h>

#include <set>

#include "judge/cli/request.hpp"
#include "judge/output/pages.hpp"
#include "judge/problem/problem.hpp"
#include "judge/support/console.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {

int listCommand(const Request& request) {
  const auto roots = request.roots();
  std::set<std::string> ids;
  for (const auto& root : roots) {
    for (const auto& id : problemIds(root)) ids.insert(id);
  }
  if (ids.empty())
    throw UsageError("no problems were found; give --root a folder that holds problems/ and testdata/");
  int code = 0;
  for (const auto& id : ids) {
    try {
      const Problem problem = loadProblem(locateProblem(id, roots));
      requireTests(problem);
      print(listRow(problem));
    } catch (const std::runtime_error& error) {
      warn(error.what());
      code = exitCodeOf(Verdict::JE);
    }
  }
  Invocation first = request.invocation();
  first.problem = *ids.begin();
  print(listClosing(first));
  return code;
}

int showCommand(const Request& request) {
  print(statementPage(request.problem(), request.invocation()));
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
  print(hintPage(problem, number, request.invocation()));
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
  print(createdLine(name, request.invocation()));
  return 0;
}

}  // namespace kata
