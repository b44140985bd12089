#include "judge/inspect/repair.hpp"

#include "judge/inspect/edits.hpp"
#include "judge/inspect/sanitized_run.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/in_order.hpp"

namespace kata {
namespace {

// Each batch is twice as large as the one before it. The search ends with the first that holds a repair.
constexpr std::size_t kFirstBatch = 64;
constexpr std::size_t kLargestBatch = 256;
constexpr std::size_t kMostRepairs = 3;

// Takes the first `count` of them away.
std::vector<EditedCopy> takeFirst(std::vector<EditedCopy>& copies, std::size_t count) {
  const auto end = copies.begin() + static_cast<std::ptrdiff_t>(std::min(count, copies.size()));
  std::vector<EditedCopy> first(std::make_move_iterator(copies.begin()), std::make_move_iterator(end));
  copies.erase(copies.begin(), end);
  return first;
}

int lineOf(const Edit& edit) { return edit.subjects.at(0).begin.line; }

Finding placedAt(Finding finding, const Span& subject, const Submission& source) {
  return std::move(finding).at(source.placeOf(source.units[0], subject.begin.line, subject.begin.column));
}

bool addsStatement(const Edit& edit) {
  using enum EditKind;
  const bool onlyInserts = edit.replacements[0].begin == edit.replacements[0].end;
  static const std::set<EditKind> kinds{Undo,  Mark,          JumpAdded, StatementAdded, StatementMirrored,
                                        Order, ConditionAdded};
  return onlyInserts && kinds.contains(edit.kind);
}

// Its subjects are the `if` or the loop, and the last statement that joins its body.
bool widensBody(const Edit& edit) { return edit.kind == EditKind::Branch && edit.subjects.size() == 2; }

Finding findingOf(const Edit& edit, const Submission& source) {
  constexpr std::size_t kLongestQuoted = 70;
  const Span& subject = edit.subjects.at(0);
  const std::string_view code = subject.in(source.start().text);
  const bool isQuoted = code.size() <= kLongestQuoted && !contains(code, "\n") && !code.ends_with(';');
  Finding found = placedAt(fact::Repair{.expression = isQuoted ? std::string(code) : "",
                                        .addsStatement = addsStatement(edit),
                                        .movesStatement = edit.kind == EditKind::StatementMoved,
                                        .widensBody = widensBody(edit),
                                        .places = edit.subjects.size()},
                           subject, source);
  std::set<int> lines{subject.begin.line};
  for (const Span& other : edit.subjects) {
    if (!lines.insert(other.begin.line).second) continue;
    const std::string line(trim(source.placeOf(source.units[0], other.begin.line).code));
    found.details.emplace_back(fact::QuotedLine{.line = other.begin.line, .code = shortened(line, 160)});
  }
  return found;
}

}  // namespace

RepairBudget briefBudget(std::size_t workers) {
  return {.edits = kFirstBatch,
          .editsBuiltAlone = 4,
          .proofs = 3,
          .longerRuns = 4,
          .longestRuns = 2,
          .longestSeconds = 2,
          .inputs = kUsualInputs,
          .workers = workers};
}

RepairBudget fullBudget(std::size_t workers, std::optional<std::size_t> edits) {
  const std::size_t most = edits.value_or(2000);
  return {.edits = most,
          .editsBuiltAlone = edits.value_or(50),
          .proofs = std::max<std::size_t>(12, most / 100),
          .longerRuns = std::max<std::size_t>(16, most / 20),
          .longestRuns = std::max<std::size_t>(2, most / 500),
          .longestSeconds = kMostSeconds,
          .waitsAfterQuickFailure = true,
          .inputs = 5 * kUsualInputs,
          .workers = workers};
}

Rules rulesOfRepair(Rules rules, const Result& failure) {
  rules.level = std::max(rules.level, failure.decidingTest()->test->level);
  rules.onlyTest.reset();
  return rules;
}

Repairer::Repairer(const Judge& judge, const Judged& failed, const Rules& rules, const RepairBudget& budget)
    : judge_(judge),
      rules_(rulesOfRepair(rules, failed.result)),
      failure_(*failed.result.decidingTest()),
      outline_(outlineToEdit(judge, *failed.build)),
      original_{*failed.build, outline_},
      engine_(judge, original_, rules_, *failure_.test, Trial::StartsUp),
      screen_(judge, engine_, failed, rules_),
      budget_(budget) {}

RepairSearch Repairer::search(const Clues& clues) {
  found_.notes = notesOnWhatIsNotEdited(original_);
  const std::size_t most = engine_.sharesBuilds() ? budget_.edits : budget_.editsBuiltAlone;
  Edits edits = repairsToTry(original_, clues, most + 1);
  found_.hasMore = edits.size() > most;
  edits.resize(std::min(edits.size(), most));

  std::size_t batch = engine_.sharesBuilds() ? kFirstBatch : kFirstBatch / 16;
  while (found_.tried < edits.size() && found_.repairs.empty()) {
    const std::size_t end = std::min(found_.tried + batch, edits.size());
    labelProgress(fmt::format("Trying edits {} to {} of {}", found_.tried + 1, end, edits.size()));
    screen({edits.begin() + found_.tried, edits.begin() + end});
    found_.tried = end;
    if (clues.hasUndefinedBehaviour) dropThoseWithFaults();
    provePromising(clues.hasUndefinedBehaviour);
    if (found_.repairs.empty()) {
      waitForUndecided(end == edits.size());
      provePromising(clues.hasUndefinedBehaviour);
    }
    batch = std::min(2 * batch, kLargestBatch);
  }
  labelProgress("");
  found_.undecided += undecided_.size();
  return found_;
}

void Repairer::screen(const Edits& edits) {
  std::vector<EditedCopy> copies = engine_.buildAll(edits, Flavour::Quick, budget_.workers);
  std::erase_if(copies, [](const EditedCopy& copy) { return !copy.build; });
  auto next = copies.begin();
  const auto look = [&](std::size_t i) { return screen_.outlookOf(*copies[i].build); };
  forEachInOrder(copies.size(), budget_.workers, look, [&](Outlook outlook) {
    EditedCopy& copy = *next++;
    if (outlook == Outlook::Rejected) return;
    (outlook == Outlook::Promising ? promising_ : undecided_).push_back(std::move(copy));
  });
}

// Runs the first `count` on the test that the file fails. Those that are stopped again go back to `copies`.
std::vector<EditedCopy> Repairer::passingWithin(std::vector<EditedCopy>& copies, std::size_t count,
                                                double seconds) {
  std::vector<EditedCopy> chosen = takeFirst(copies, count);
  if (engine_.sharesBuilds() && engine_.hasOptimiser())
    chosen = engine_.buildAll(editsIn(chosen), Flavour::Judged, budget_.workers);
  std::erase_if(chosen, [](const EditedCopy& copy) { return !copy.build; });
  std::vector<EditedCopy> passed;
  std::vector<EditedCopy> stopped;
  auto next = chosen.begin();
  const auto run = [&](std::size_t i) {
    return engine_.runWithin(*chosen[i].build, *failure_.test, seconds).fate;
  };
  forEachInOrder(chosen.size(), budget_.workers, run, [&](Fate fate) {
    EditedCopy& copy = *next++;
    if (fate != Fate::Passes && fate != Fate::Stopped) return;
    (fate == Fate::Passes ? passed : stopped).push_back(std::move(copy));
  });
  found_.undecided += copies.size();
  copies = std::move(stopped);
  return passed;
}

void Repairer::waitForUndecided(bool isLastChance) {
  constexpr double kLongerSeconds = 0.5;
  constexpr double kLongSeconds = 4;
  if (undecided_.empty()) return;
  // After a quick failure, nearly all the slow copies are endless loops.
  if (screen_.hasQuickFailure() && !(isLastChance && budget_.waitsAfterQuickFailure)) return;
  // Where later batches may need runs too, half of them are kept.
  const auto spend = [&](std::size_t& runs) {
    const std::size_t spent = std::min(undecided_.size(), isLastChance ? runs : (runs + 1) / 2);
    runs -= spent;
    return spent;
  };
  labelProgress("Waiting for slow edits");
  const bool hasEnded = fateOf(failure_) == Fate::Fails;
  double seconds = kLongerSeconds + (hasEnded ? 2 * failure_.cpuMs / 1000 : 0);
  promising_ =
      passingWithin(undecided_, spend(budget_.longerRuns), std::min(seconds, budget_.longestSeconds));
  // The likeliest few get more. Not all at once, since one that passes would have to wait for the others.
  const std::size_t fewest = promising_.empty() ? spend(budget_.longestRuns) : 0;
  for (const double longest : {std::min(kLongSeconds, budget_.longestSeconds), budget_.longestSeconds}) {
    if (!promising_.empty() || longest <= seconds) continue;
    seconds = longest;
    promising_ = passingWithin(undecided_, fewest, seconds);
  }
  found_.undecided += std::exchange(undecided_, {}).size();
}

// With undefined behaviour, many copies pass by luck. One build shows which, and saves a proof for each.
void Repairer::dropThoseWithFaults() {
  if (promising_.size() <= 2 || !engine_.sharesBuilds()) return;
  labelProgress("Checking for undefined behaviour");
  const auto sanitized = engine_.buildAll(editsIn(promising_), Flavour::Sanitized, budget_.workers);
  const auto hasFault = [&](std::size_t i) {
    if (!sanitized[i].build) return false;
    const Limits limits = limitsFor(original_.build, *failure_.test, rules_);
    return !runSanitized(judge_, *sanitized[i].build, *failure_.test, limits).faults.empty();
  };
  std::vector<EditedCopy> all = std::exchange(promising_, {});
  auto next = all.begin();
  forEachInOrder(all.size(), budget_.workers, hasFault, [&](bool isFaulty) {
    EditedCopy& copy = *next++;
    if (!isFaulty) promising_.push_back(std::move(copy));
  });
}

bool Repairer::hasRepairOnLineOf(const Edit& edit) const {
  const auto isOnLine = [&](const Span& subject) { return subject.begin.line == lineOf(edit); };
  const auto touchesLine = [&](const Repair& repair) {
    return std::ranges::any_of(repair.edit.subjects, isOnLine);
  };
  return std::ranges::any_of(found_.repairs, touchesLine);
}

void Repairer::provePromising(bool hadUndefinedBehaviour) {
  if (promising_.empty()) return;
  labelProgress("Checking an edit that passes");
  if (!proof_) proof_.emplace(judge_, engine_, rules_, *failure_.test, budget_.inputs, budget_.workers);
  for (const EditedCopy& copy : std::exchange(promising_, {})) {
    if (found_.repairs.size() == kMostRepairs || hasRepairOnLineOf(copy.edit)) continue;
    if (budget_.proofs == 0) {
      ++found_.undecided;
      continue;
    }
    if (engine_.hasOptimiser() && proof_->failsOnInputs(*copy.build)) continue;
    --budget_.proofs;
    if (const auto passed = proof_->prove(copy.edit, hadUndefinedBehaviour))
      found_.repairs.push_back({copy.edit, *passed});
  }
}

Findings findingsOf(const RepairSearch& search, const Submission& source) {
  if (search.repairs.empty()) {
    const fact::NoRepair none{
        .tried = search.tried, .undecided = search.undecided, .hasMore = search.hasMore};
    return {Finding(none).with(search.notes)};
  }
  const Repair& best = search.repairs[0];
  Findings found{findingOf(best.edit, source).with(best.proof)};
  Findings others;
  for (std::size_t i = 1; i < search.repairs.size(); ++i)
    others.push_back(findingOf(search.repairs[i].edit, source));
  if (!others.empty()) found.push_back(Finding(fact::OtherRepairs{}).with(others));
  return found;
}

}  // namespace kata
