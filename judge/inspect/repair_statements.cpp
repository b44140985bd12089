// Repairs that add a forgotten statement: a mark, an undo, a step of a counter, or a sort.
#include "judge/inspect/edit_makers.hpp"
#include "judge/inspect/repair_state.hpp"

namespace kata {
namespace {

Words usualMarks(const EditSite& site, const Node& container) {
  Words marks = marksOf(site, container);
  appendIfNew(marks, site.syntax.truth);
  return marks;
}

// The statements that would make this test come out the other way next time.
Words markingsFor(const EditSite& site, const Node& test) {
  Words markings;
  if (const auto membership = membershipOf(site, test)) {
    const std::string set = site.textOf(*membership->set);
    const std::string item = site.textOf(*membership->item);
    markings = {filled(site.syntax.addsToSet, set, item), filled(site.syntax.removesFromSet, set, item)};
  } else if (const auto cell = cellOf(site, test)) {
    for (const std::string& mark : usualMarks(site, *cell->container) + Words{"0"})
      appendIfNew(markings, site.textOf(test) + " = " + mark);
  }
  return markings;
}

// A search that asks whether it has seen something must also note that it has.
void addMarks(EditSite& site, const Node& question) {
  const Node* condition = site.childOf(question, Role::Condition);
  const auto body = site.statementsOf(site.childOf(question, Role::Body));
  if (condition == nullptr || body.empty()) return;
  const bool refuses = body.size() == 1 && body[0]->isJump();
  const std::string around = site.textOf(site.parentOf(question));
  for (const Node& test : site.treeOf(*condition)) {
    const Words markings = markingsFor(site, test);
    const auto isChanged = [&](const Declaration* variable) {
      return !site.sortOf(*variable).isScalar && site.isEverWritten(*variable);
    };
    const bool isState = !markings.empty() && std::ranges::any_of(site.variablesIn(test), isChanged);
    for (const std::string& marking : markings) {
      const double likelihood = sharedAmong(markings, contains(around, marking) ? 0.1 : isState ? 2 : 1);
      if (refuses) {
        site.addAfter(EditKind::Mark, question, marking, likelihood);
      } else {
        site.addBefore(EditKind::Mark, *body[0], marking, likelihood);
      }
    }
  }
}

// A function may take back a change that it never made.
void addMarkForUndo(EditSite& site, const Node& recursion) {
  for (const Node* later = site.nextStatement(recursion); later != nullptr;
       later = site.nextStatement(*later)) {
    if (!site.canStandAt(*later, recursion)) continue;
    const std::string_view above =
        Span{site.parentOf(recursion).span.begin, recursion.span.begin}.in(site.text);
    for (const std::string& marking : undoingsOf(site, *later)) {
      if (!contains(above, marking)) site.addBefore(EditKind::Mark, recursion, marking, 0.5);
    }
  }
}

// The search marks each cell that it steps to, so the first must be marked before it starts.
void addMarkOfStart(EditSite& site, const Node& statement) {
  for (const Node& call : site.treeOf(statement)) {
    const OutlineFunction* called = call.kind == NodeKind::Call ? site.functionCalled(call) : nullptr;
    if (called == nullptr || called == site.functionAround(statement)) continue;
    const auto arguments = site.childrenOf(call, Role::Argument);
    for (std::size_t i = 0; i + 1 < arguments.size(); ++i) {
      if (!site.isWhole(*arguments[i]) || !site.isWhole(*arguments[i + 1])) continue;
      for (const Cell& grid : containersAt(site, statement, 2)) {
        const std::string cell = cellText(site, *grid.container, {arguments[i], arguments[i + 1]});
        for (const std::string& mark : usualMarks(site, *grid.container))
          site.addBefore(EditKind::Mark, statement, cell + " = " + mark, 0.4);
      }
    }
  }
}

std::string withoutEnd(const EditSite& site, const Node& statement) {
  return site.textOf(site.node(statement.children.at(0)));
}

// The usual ones, and those that only a wrong program needs.
Words allUndoingsOf(const EditSite& site, const Node& statement) {
  if (statement.kind != NodeKind::Evaluate) return {};
  const Node& change = site.node(statement.children.at(0));
  const Node& last = site.treeOf(change).back();
  Words undoings;
  // Such as `a[i] = b[j] = true`, or `place(row, column, true)`.
  if (isOneOf(site.textOf(last), {site.syntax.truth, "1"}) && last.role != Role::None) {
    const std::size_t start = statement.span.begin.offset;
    const std::string opposite = site.textOf(last) == "1" ? "0" : site.syntax.falsehood;
    const Replacement flip{last.span.begin.offset - start, last.span.end.offset - start, opposite};
    undoings.push_back(edited(withoutEnd(site, statement), {.replacements = {flip}}));
  }
  if (change.kind == NodeKind::Assign) {
    const Node& target = site.node(change.children.front());
    const auto cell = cellOf(site, target);
    for (const std::string& mark : cell ? marksOf(site, *cell->container) : Words()) {
      if (mark != site.textOf(last)) appendIfNew(undoings, site.textOf(target) + " = " + mark);
    }
    if (cell && !site.syntax.dropsCell.empty())
      undoings.push_back(filled(site.syntax.dropsCell, site.textOf(target)));
    if (change.uses(Operator::Add) && site.sortOf(target).type != kWholeSort)
      undoings.push_back(filled(site.syntax.dropsLast, site.textOf(target)));
  }
  for (const std::string& undoing : undoingsOf(site, statement)) appendIfNew(undoings, undoing);
  // The user's own swap takes itself back.
  if (site.functionCalled(change) != nullptr && !entersRecursion(site, change))
    undoings.insert(undoings.begin(), withoutEnd(site, statement));
  return undoings;
}

// Each change above the recursive call, and then all of them together.
void addUndoingsAfter(EditSite& site, const Node& recursion) {
  const Node& block = site.parentOf(recursion);
  const std::string_view below = Span{recursion.span.end, block.span.end}.in(site.text);
  const Node* next = site.nextStatement(recursion);
  const double likelihood = next != nullptr && entersRecursion(site, *next) ? 0.1 : 1;
  std::vector<Span> changes;
  Words together;
  for (const Node* earlier : site.statementsOf(&block)) {
    if (earlier == &recursion) break;
    const Words undoings = allUndoingsOf(site, *earlier);
    const auto isThere = [&](const std::string& undoing) { return contains(below, undoing); };
    if (undoings.empty() || std::ranges::any_of(undoings, isThere)) continue;
    for (const std::string& undoing : undoings)
      site.addAfter(EditKind::Undo, recursion, undoing, likelihood * 1.1).subjects = {earlier->span};
    together.insert(together.begin(), undoings[0] + site.syntax.statementEnd);
    changes.push_back(earlier->span);
  }
  if (together.size() > 1)
    site.addAfter(EditKind::Undo, recursion, join(together, "\n"), likelihood * 0.8).subjects = changes;
}

// A `return` between a change and its undo leaves the change in place.
void addUndoingsBefore(EditSite& site, const Node& exit) {
  for (const Node* inner = &site.parentOf(exit); inner->isStatement(); inner = &site.parentOf(*inner)) {
    for (const Node* earlier : site.statementsOf(&site.parentOf(*inner))) {
      if (earlier == inner || !earlier->isStatement()) break;
      for (const std::string& undoing : allUndoingsOf(site, *earlier))
        site.addBefore(EditKind::Undo, exit, undoing, 0.4);
    }
  }
}

// After `old = word[i]`, the cell may have to get its old value back.
void addRestorings(EditSite& site, const Node& saving) {
  for (const Node& value : site.treeOf(saving)) {
    if (value.role != Role::Value || value.kind != NodeKind::Index) continue;
    const Node& holder = site.parentOf(value);
    const int saved =
        holder.kind == NodeKind::Assign ? site.node(holder.children[0]).declaration : holder.declaration;
    if (saved == kNoIndex) continue;
    const std::string restoring = site.textOf(value) + " = " + site.outline.declarations[saved].name;
    const double need = needOf(site, site.outline.declarations[saved]);
    if (contains(site.textOf(site.parentOf(saving)), restoring)) continue;
    for (const Node* later = site.nextStatement(saving); later != nullptr;
         later = site.nextStatement(*later)) {
      const bool isLast = site.nextStatement(*later) == nullptr;
      site.addAfter(EditKind::Undo, *later, restoring, need * (isLast ? 0.5 : 0.1));
    }
  }
}

// A counter that is read, and never changed.
void addSteps(EditSite& site, const Node& last) {
  const Node* loop = site.loopAround(last);
  if (loop == nullptr || last.isJump()) return;
  for (const Declaration* counter : site.numbersBefore(*loop)) {
    if (counter->isConstant || site.usesOf(*counter).empty() || site.isEverWritten(*counter)) continue;
    const double likelihood = counter->kind == DeclarationKind::Parameter ? 0.1 : 0.6;
    site.addAfter(EditKind::StatementAdded, last, counter->name + " += 1", likelihood);
    site.addAfter(EditKind::StatementAdded, last, counter->name + " -= 1", likelihood / 3);
  }
}

// A loop or a search may take a sequence to be sorted.
void addSorts(EditSite& site, const Node& statement) {
  const OutlineFunction* function = site.functionAround(statement);
  if (function == nullptr || statement.parent != function->body) return;
  const bool isReturn = statement.kind == NodeKind::Return;
  if (!statement.isLoop() && !isReturn && !entersRecursion(site, statement)) return;
  for (const Declaration* variable : site.variablesIn(statement)) {
    const OutlineType& type = variable->type;
    const bool isSequence = type.model ? type.model->isSequence() : type.text.empty();
    const bool isInput = variable->kind == DeclarationKind::Parameter;
    if (!isSequence || contains(type.text, "*") || statement.span.holds(variable->span.begin.offset))
      continue;
    if (site.sortOf(*variable).isScalar && !isInput) continue;
    const double likelihood = callsItself(site, *function) ? 0.1 : 0.4;
    site.addBefore(EditKind::Order, statement, filled(site.syntax.sorts, variable->name), likelihood);
  }
}

// A loop that tries each value in one cell leaves the last one there.
void addSavingAround(EditSite& site, const Node& loop) {
  for (const Node* statement : site.statementsOf(site.childOf(loop, Role::Body))) {
    const Node* target = statement->kind == NodeKind::Evaluate
                             ? site.childOf(site.node(statement->children.at(0)), Role::Target)
                             : nullptr;
    if (target == nullptr || !cellOf(site, *target) || !site.canStandAt(*target, loop)) continue;
    const std::string cell = site.textOf(*target);
    const std::string& end = site.syntax.statementEnd;
    const Replacements saving = site.before(loop, filled(site.syntax.declares, "valueBefore", cell) + end);
    Replacements changes = site.after(loop, cell + " = valueBefore" + end);
    changes.insert(changes.end(), saving.begin(), saving.end());
    site.add(EditKind::Undo, changes, 0.4).subjects = {statement->span};
  }
}

}  // namespace

void addMissingStatements(EditSite& site, const Node& statement) {
  const Node& block = site.parentOf(statement);
  if (statement.kind == NodeKind::If) addMarks(site, statement);
  if (statement.kind == NodeKind::Return || statement.kind == NodeKind::Continue)
    addUndoingsBefore(site, statement);
  if (block.kind != NodeKind::Block) return addMirrors(site, statement);
  if (statement.kind == NodeKind::Declare || statement.kind == NodeKind::Evaluate)
    addRestorings(site, statement);
  if (site.nextStatement(statement) == nullptr) addSteps(site, statement);
  if (statement.isLoop()) addSavingAround(site, statement);
  addSorts(site, statement);
  if (!entersRecursion(site, statement)) return;
  addMarkOfStart(site, statement);
  if (statement.isJump()) return;
  addMarkForUndo(site, statement);
  addUndoingsAfter(site, statement);
}

}  // namespace kata
