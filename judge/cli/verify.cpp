#include <fmt/core.h>

#include <algorithm>

#include "judge/check/runner.hpp"
#include "judge/cli/request.hpp"
#include "judge/output/report.hpp"
#include "judge/problem/expectation.hpp"
#include "judge/problem/kattis.hpp"
#include "judge/problem/layout.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/in_order.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

// One line of the report. Its verdict is AC when all is as it should be.
Finding checked(bool good, std::string text) { return {good ? Verdict::AC : Verdict::WA, std::move(text)}; }

Finding verifyAnswers(const Kit& kit) {
  if (kit.problem.partialAnswers)
    return checked(true, "the answers are partial, so they are not checked as outputs");
  for (const auto& test : kit.problem.tests) {
    const Finding finding = checkOutput(kit, test, memoryFile(cleanText(readFile(test.answer))));
    if (finding.verdict == Verdict::AC) continue;
    return {finding.verdict, fmt::format("{} is not accepted by the checker:\n{}", test.answer.string(),
                                         indent(finding.message))};
  }
  return checked(true, "the checker accepts every .ans file");
}

Finding verifyStarter(const Kit& kit, const JudgeOptions& options) {
  if (kit.problem.starter.empty()) return checked(true, "there is no starter");
  const std::string file = kit.problem.starter.string();
  const Result result = judgeFile(kit, file, options);
  if (result.verdict == Verdict::JE) return {Verdict::JE, result.message};
  if (result.verdict == Verdict::CE)
    return checked(false, file + " does not compile:\n" + indent(result.message));
  if (result.verdict == Verdict::AC)
    return checked(false, file + " is accepted: a starter must leave the work to do");
  return checked(true, file + " compiles, and is not accepted");
}

Finding verifySolution(const Kit& kit, const std::string& file, JudgeOptions options) {
  const auto expected = parseExpectation(cleanText(readFile(file, kMiB)));
  const int top = std::max(1, kit.problem.topLevel());
  options.level = expected ? expected->level : top;
  if (options.level > top)
    return checked(false, fmt::format("{} names level {}, but the highest is {}", file, options.level, top));
  const Result result = judgeFile(kit, file, options);
  if (result.verdict == Verdict::JE) return {Verdict::JE, file + ": " + result.message};

  const TestResult* failed = result.firstFailure();
  const int reached = result.verdict == Verdict::AC ? options.level
                      : failed == nullptr           ? 1
                                                    : std::max(1, failed->level);
  const std::string actual = expectationLine({reached, {result.verdict}});
  if (!expected)
    return checked(false, fmt::format("{} states no verdict. Add this to its opening comment:\n    // {}",
                                      file, actual));
  if (reached == expected->level &&
      std::count(expected->verdicts.begin(), expected->verdicts.end(), result.verdict) > 0) {
    return checked(true, fmt::format("{}  {}", file, actual.substr(8)));
  }
  return checked(
      false,
      join({fmt::format("{} says '{}', but got {}", file, expectationLine(*expected), actual.substr(8)),
            indent(headline(result))},
           "\n"));
}

class Verification {
 public:
  explicit Verification(const Request& request) : request_(request) {}

  void report(const Finding& finding) {
    print(fmt::format("  {} {}\n", mark(finding.verdict), printable(finding.message)));
    failures_ += finding.verdict == Verdict::AC ? 0 : 1;
    code_ = std::max(code_, exitCodeOf(finding.verdict));
  }

  void verify(const Problem& problem, const fs::path& root) {
    const Kit kit(problem, Toolchain());
    const JudgeOptions options{.limits = limitsOf(kit),
                               .invocation = {request_.program, problem.id, request_.invocation().options}};
    const auto solutions = root.empty() ? std::vector<fs::path>() : solutionFiles(root, problem.id);
    const auto check = [&](std::size_t i) {
      try {
        return i == 0   ? verifyAnswers(kit)
               : i == 1 ? verifyStarter(kit, options)
                        : verifySolution(kit, solutions[i - 2], options);
      } catch (const std::runtime_error& error) {
        return checked(false, (i < 2 ? "" : solutions[i - 2].string() + ": ") + error.what());
      }
    };
    forEachInOrder(solutions.size() + 2, request_.workers(), check,
                   [&](const Finding& finding) { report(finding); });
  }

  int finish() const {
    print(failures_ == 0 ? "\nEverything is as expected.\n"
                         : fmt::format("\n{} to fix.\n", counted(failures_, "thing")));
    return code_;
  }

 private:
  const Request& request_;
  std::size_t failures_ = 0;
  int code_ = 0;
};

// The root whose problems/ holds `name`, an id or a path; empty for a folder that stands alone.
fs::path rootOf(const std::string& name, const std::vector<fs::path>& roots, std::string& id) {
  for (const auto& root : roots) {
    if (!contains(name, "/") && name != "." && name != ".." && fs::is_directory(root / "problems" / name))
      return root;
  }
  if (!fs::is_directory(name)) return {};
  const fs::path folder = fs::canonical(name);
  id = folder.filename().string();
  return folder.parent_path().filename() == "problems" ? folder.parent_path().parent_path() : "";
}

}  // namespace

int verifyCommand(const Request& request) {
  const auto roots = problemRoots(request.root);
  Verification verification(request);
  auto names = request.operands;
  if (names.empty()) {
    if (roots.empty() || (names = problemIds(roots[0])).empty())
      throw UsageError("there are no problems to verify; give --root");
    for (const auto& text : strayFolders(roots[0])) verification.report(checked(false, text));
  }
  for (const auto& name : names) {
    std::string id = name;
    fs::path root = rootOf(name, roots, id);
    if (!root.empty() && isKattisPackage(root / "problems" / id)) root.clear();
    print(printableLine(name) + "\n");
    if (!root.empty()) {
      for (const auto& text : strayFiles(root, id)) verification.report(checked(false, text));
    }
    try {
      verification.verify(loadProblem(name, roots), root);
    } catch (const JudgeError& error) {
      verification.report(checked(false, error.what()));
    }
  }
  return verification.finish();
}

}  // namespace kata
