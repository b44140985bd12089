#include "judge/inspect/repair_order.hpp"

#include "judge/inspect/alike_edits.hpp"
#include "judge/inspect/edit_makers.hpp"
#include "judge/inspect/edits.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

// How likely one edit of this kind is to be the repair. A kind that is seldom possible ranks high: where it
// is possible at all, something is often wrong. These are estimates. They set only the order of the search.
double chanceOfKind(EditKind kind) {
  using enum EditKind;
  static const std::map<EditKind, double> chances{{Comparison, 8},
                                                  {SharedRow, 8},
                                                  {Scope, 6},
                                                  {HeapOrder, 6},
                                                  {LoopBound, 4},
                                                  {Undo, 2.5},
                                                  {FirstValue, 2},
                                                  {Lifetime, 2},
                                                  {Mark, 2},
                                                  {QueueEnd, 2},
                                                  {Result, 2},
                                                  {StatementMirrored, 1.5},
                                                  {Variable, 1.2},
                                                  {Jump, 0.8},
                                                  {OffByOne, 0.8},
                                                  {Function, 0.7},
                                                  {StatementMoved, 0.6},
                                                  {Term, 0.6},
                                                  {Constant, 0.5},
                                                  {Swap, 0.4},
                                                  {ConditionAdded, 0.3},
                                                  {StatementRemoved, 0.3},
                                                  {ConditionNegated, 0.25},
                                                  {ConditionDropped, 0.2}};
  const auto found = chances.find(kind);
  return found == chances.end() ? 1 : found->second;
}

bool canSaveWork(EditKind kind) {
  using enum EditKind;
  static const std::set<EditKind> kinds{
      Mark,       QueueEnd,  HeapOrder,      Reference,        Result,
      Conversion, JumpAdded, StatementAdded, StatementRemoved, ConditionAdded};
  return kinds.contains(kind);
}

// Weighs the lines of the file by what the runs showed.
class Suspicion {
 public:
  Suspicion(const EditSite& site, const Clues& clues, const std::string& file) : clues_(clues), file_(file) {
    for (std::size_t at = site.text.find('\n'); at != std::string::npos; at = site.text.find('\n', at + 1))
      lineEnds_.push_back(at);
    for (const Node& name : site.outline.nodes) {
      const Declaration* variable = site.variableOf(name);
      if (variable != nullptr && clues.faultLines.contains(name.span.begin.line))
        linesBehindFault_.insert(variable->span.begin.line);
    }
  }

  bool isInUncalledFunction(int line) const {
    const auto isAround = [&](const FunctionProfile& function) {
      return function.file == file_ && function.firstLine < line && line <= function.lastLine;
    };
    const auto isUncalled = [&](const FunctionProfile& function) {
      return isAround(function) && function.calls() == 0;
    };
    return clues_.failing && countOf(clues_.failing, line).value_or(0) == 0 &&
           std::ranges::any_of(clues_.failing->functions, isUncalled);
  }

  double of(const Edit& edit) const {
    double most = 0;
    for (const Replacement& change : edit.replacements) most = std::max(most, ofLine(lineAt(change.begin)));
    for (const Span& subject : edit.subjects) most = std::max(most, ofLine(subject.begin.line));
    return clues_.isTooCostly && canSaveWork(edit.kind) ? 3 * most : most;
  }

 private:
  int lineAt(std::size_t offset) const {
    return 1 + static_cast<int>(std::ranges::lower_bound(lineEnds_, offset) - lineEnds_.begin());
  }

  // Nothing for a line without code of its own.
  std::optional<std::uint64_t> countOf(const std::optional<Profile>& profile, int line) const {
    if (!profile || !profile->lines.contains(file_) || !profile->lines.at(file_).contains(line))
      return std::nullopt;
    return profile->lines.at(file_).at(line);
  }

  double ofLine(int line) const {
    if (clues_.faultLines.contains(line)) return 2.5;
    if (linesBehindFault_.contains(line)) return 2;
    const auto failing = countOf(clues_.failing, line);
    if (failing == 0) return 0.02;
    return failing && countOf(clues_.passing, line) == 0 ? 1.5 : 1;
  }

  const Clues& clues_;
  const std::string& file_;
  std::vector<std::size_t> lineEnds_;
  std::set<int> linesBehindFault_;  // They declare the variables of a faulty line.
};

void addAllEditsOf(EditSite& site, const Editing& editing, const Node& node) {
  editing.addOwnRepairs(site, node);
  if (node.isExpression()) {
    addExpressionEdits(site, node);
    addConditionEdits(site, node);
    addOperatorRepairs(site, node);
    addValueRepairs(site, node);
  }
  if (!node.isStatement() || node.kind == NodeKind::Block || node.role == Role::Start) return;
  addStatementEdits(site, node);
  addMissingConditions(site, node);
  addMissingStatements(site, node);
  addFlowRepairs(site, node);
  addFurtherMoves(site, node);
}

bool overlapsItself(const Edit& edit) {
  const auto overlap = [](const Replacement& one, const Replacement& next) { return one.end > next.begin; };
  return std::ranges::adjacent_find(edit.replacements, overlap) != edit.replacements.end();
}

void keepLikeliest(Edits& edits, std::size_t count) {
  std::ranges::stable_sort(edits, std::greater(), &Edit::likelihood);
  edits.resize(std::min(edits.size(), count));
}

}  // namespace

Edits repairsToTry(const Original& original, const Clues& clues, std::size_t count) {
  // Many more than are tried, since some are equal, and since two unlikely ones may make a pair.
  const std::size_t mostKept = std::max<std::size_t>(20000, 2 * count);
  const Editing& editing = *original.build.language->editing();
  const std::vector<Span> unused = editing.unusedParts(original);
  EditSite site(original);
  const Suspicion suspicion(site, clues, original.build.source.units[0]);
  Edits all;
  const auto takeNewEdits = [&] {
    for (Edit& edit : std::exchange(site.edits, {})) {
      std::stable_sort(edit.replacements.begin(), edit.replacements.end());
      if (edit.likelihood <= 0 || overlapsItself(edit) || touchesAny(edit, unused)) continue;
      edit.likelihood *= chanceOfKind(edit.kind) * suspicion.of(edit);
      all.push_back(std::move(edit));
    }
    if (all.size() > 2 * mostKept) keepLikeliest(all, mostKept);
  };

  site.edits = editing.ownEdits(original);
  addTokenEdits(site);
  for (const Token& token : original.outline.tokens) addLargerNumbers(site, token);
  std::erase_if(site.edits, [&](const Edit& edit) {
    return suspicion.isInUncalledFunction(subjectOf(site, edit).begin.line);
  });
  for (const Node& node : original.outline.nodes) {
    throwIfInterrupted();
    if (node.parent != kNoIndex && !suspicion.isInUncalledFunction(node.span.begin.line))
      addAllEditsOf(site, editing, node);
    takeNewEdits();
  }
  keepLikeliest(all, mostKept);
  for (Edit& pair : alikeEdits(site, all)) all.push_back(std::move(pair));
  keepLikeliest(all, mostKept);

  std::set<std::string> seen{cacheKey({original.text()}, {})};
  Edits chosen;
  for (auto edit = all.begin(); edit != all.end() && chosen.size() < count; ++edit) {
    if (!seen.insert(cacheKey({edited(original.text(), *edit)}, {})).second) continue;
    if (edit->subjects.empty()) edit->subjects = {subjectOf(site, *edit)};
    chosen.push_back(std::move(*edit));
  }
  return chosen;
}

}  // namespace kata
