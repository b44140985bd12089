// The command that looks for the line at fault.
#include <unistd.h>

#include <algorithm>

#include "judge/cli/request.hpp"
#include "judge/inspect/explain.hpp"
#include "judge/inspect/resemblance.hpp"
#include "judge/output/why_pages.hpp"
#include "judge/support/console.hpp"

namespace kata {

int whyCommand(const Request& request) {
  std::optional<std::size_t> edits;
  if (const auto most = request.number("edits", 1, 100000, true)) edits = static_cast<std::size_t>(*most);
  const RepairBudget budget = fullBudget(request.workers(), edits);
  const Problem problem = request.problem();
  Builder builder;
  const Judge judge(problem, builder);
  const Rules rules = request.rules(judge);
  const Submission program = request.onlyProgram(judge);
  const Setting setting{problem, request.invocation(), rules.level, rules.onlyTest.has_value()};

  showStatus("Judging it first...");
  Judged judged = judge.judge(program, rules);
  Result& result = judged.result;
  if (request.wantsText()) print(whyOpening(result, setting));
  logProgress(!isScreen(STDERR_FILENO));
  showStatus("Taking a closer look...");
  const RepairSearch search = examine(judge, judged, rules, {.explainsFailure = true, .repairs = budget});
  if (search.tried > 0 && search.repairs.empty())
    result.evidence =
        result.evidence + resemblancesOf(judge, *judged.build, rulesOfRepair(rules, result), budget.workers);

  const Diagnosis diagnosis{result, program, search};
  const bool reveals = request.has("reveal");
  print(request.wantsText() ? whyClosing(diagnosis, setting, reveals) : whyJson(diagnosis, setting, reveals));
  const auto isObstacle = [](const Finding& finding) { return finding.is<fact::NoRepairTried>(); };
  const bool judgeFailed = result.verdict == Verdict::JE || std::ranges::any_of(result.evidence, isObstacle);
  return judgeFailed ? exitCodeOf(Verdict::JE) : 0;
}

}  // namespace kata
