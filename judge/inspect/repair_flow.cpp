// Repairs of the way through a function: its returns, its branches, and the results of its calls.
#include "judge/inspect/edit_makers.hpp"
#include "judge/inspect/repair_state.hpp"

namespace kata {
namespace {

std::string returning(const EditSite& site, const std::string& value) {
  return "return " + value + site.syntax.statementEnd;
}

// Such as `if (solve(row + 1)) return true;`, with the statement's own margin.
std::string returningOnSuccess(const EditSite& site, const Node& statement, const Node& call) {
  const std::string text = filled(site.syntax.guarded, site.textOf(call), returning(site, site.syntax.truth));
  return replaceAll(text, "\n", "\n" + site.marginOf(statement).value_or(""));
}

bool givesValue(const EditSite& site, const OutlineFunction& function) {
  if (function.body == kNoIndex) return false;
  const auto returnsValue = [&](const Node& exit) {
    return exit.kind == NodeKind::Return && !exit.children.empty() && site.functionAround(exit) == &function;
  };
  return std::ranges::any_of(site.treeOf(site.node(function.body)), returnsValue);
}

// The function's own ways to return, and for one that answers yes or no, both answers.
Words possibleReturns(const EditSite& site, const Node& statement) {
  Words returns = site.returnsFor(statement);
  const std::string yes = returning(site, site.syntax.truth);
  const std::string no = returning(site, site.syntax.falsehood);
  if (!isAmong(yes, returns) && !isAmong(no, returns)) return returns;
  appendIfNew(returns, yes);
  appendIfNew(returns, no);
  return returns;
}

void addUsesOfResult(EditSite& site, const Node& statement) {
  const Node& call = site.node(statement.children.at(0));
  if (call.kind != NodeKind::Call) return;
  const OutlineFunction* called = site.functionCalled(call);
  if (called == nullptr || !givesValue(site, *called)) return;
  const std::string text = site.textOf(call);
  site.replace(EditKind::Result, statement.span, returningOnSuccess(site, statement, call), 1.2);
  site.replace(EditKind::Result, statement.span, returning(site, text));
  const auto variables = site.variablesBefore(statement);
  for (const Declaration* variable : variables) {
    const bool isReturned = isAmong(returning(site, variable->name), site.returnsFor(statement));
    const double likelihood = isReturned ? 1 : sharedAmong(variables, 0.3);
    site.replace(EditKind::Result, call.span, variable->name + " += " + text, likelihood);
    site.replace(EditKind::Result, call.span, variable->name + " = " + text, likelihood / 2);
  }
}

// `return solve(next)` in a loop gives up after the first choice.
void addRepairsOfReturn(EditSite& site, const Node& exit) {
  const Node* value = site.childOf(exit, Role::Value);
  if (value != nullptr && site.functionCalled(*value) != nullptr) {
    const double likelihood = site.loopAround(exit) != nullptr ? 2 : 0.3;
    site.replace(EditKind::Result, exit.span, returningOnSuccess(site, exit, *value), likelihood);
    site.replace(EditKind::Result, exit.span, site.textOf(*value) + site.syntax.statementEnd,
                 likelihood * 0.9);
  }
  for (const std::string& other : possibleReturns(site, exit))
    site.replace(EditKind::Jump, exit.span, other, 0.3);
  if (value != nullptr) return;
  for (const std::string& constant : {site.syntax.truth, std::string("1"), std::string("0")})
    site.replace(EditKind::Jump, exit.span, returning(site, constant), site.hasBraces ? 0 : 0.2);
}

void addMissingJumps(EditSite& site, const Node& last) {
  const bool isBraceless = site.parentOf(last).kind != NodeKind::Block;
  const Node& holder = isBraceless ? site.parentOf(last) : site.parentOf(site.parentOf(last));
  if (last.isJump() || site.nextStatement(last) != nullptr || holder.kind == NodeKind::File) return;
  const bool endsFunction = holder.kind == NodeKind::Function || holder.kind == NodeKind::Lambda;
  // A base case, or the place where all choices have failed.
  const bool isUsual = (holder.kind == NodeKind::If && site.loopAround(last) == nullptr) || last.isLoop();
  const double likelihood = isUsual || endsFunction ? 1 : 0.15;
  for (const std::string& exit : possibleReturns(site, last)) {
    const bool isIdle = endsFunction && exit == "return" + site.syntax.statementEnd;
    if (!isIdle) site.addAfter(EditKind::JumpAdded, last, exit, likelihood);
  }
  for (const Declaration* variable :
       endsFunction && !site.hasBraces ? site.variablesBefore(last) : std::vector<const Declaration*>())
    site.addAfter(EditKind::JumpAdded, last, returning(site, variable->name), 0.1 * needOf(site, *variable));
  if (holder.kind != NodeKind::If || site.loopAround(last) == nullptr) return;
  site.addAfter(EditKind::JumpAdded, last, "break", 0.3);
  site.addAfter(EditKind::JumpAdded, last, "continue", 0.2);
}

// The `if` that stands as this one's `else`.
const Node* chainedAfter(const EditSite& site, const Node& branch) {
  const auto otherwise = site.statementsOf(site.childOf(branch, Role::Otherwise));
  return otherwise.size() == 1 && otherwise[0]->kind == NodeKind::If ? otherwise[0] : nullptr;
}

// Turns the `else if` at the start of this branch into an `if`.
std::optional<Replacement> unchaining(const EditSite& site, const Node& branch) {
  const auto first = site.outline.tokenFrom(branch.span.begin.offset);
  if (first->text == site.syntax.otherwise) return replacing(first->span, "if");
  if (first[-1].text != "else") return std::nullopt;
  return Replacement{first[-1].span.begin.offset, first->span.begin.offset, ""};
}

void addSeparateBranches(EditSite& site, const Node& head) {
  Replacements all;
  for (const Node* next = chainedAfter(site, head); next != nullptr; next = chainedAfter(site, *next)) {
    if (const auto change = unchaining(site, *next)) all.push_back(*change);
  }
  if (all.empty()) return;
  const Span& first = chainedAfter(site, head)->span;
  site.add(EditKind::Branch, {all[0]}).subjects = {first};
  if (all.size() > 1) site.add(EditKind::Branch, all, 1.2).subjects = {first};
}

void addOtherBranches(EditSite& site, const Node& statement) {
  const Token& keyword = *site.outline.tokenFrom(statement.span.begin.offset);
  if (statement.kind == NodeKind::While) site.replace(EditKind::Branch, keyword.span, "if", 0.2);
  if (statement.kind != NodeKind::If) return;
  addSeparateBranches(site, statement);
  if (site.childOf(statement, Role::Otherwise) != nullptr) return;
  if (keyword.text == "if") site.replace(EditKind::Branch, keyword.span, "while", 0.15);
  const Node* next = site.nextStatement(statement);
  if (next == nullptr || next->kind != NodeKind::If) return;
  site.replace(EditKind::Branch, site.outline.tokenFrom(next->span.begin.offset)->span, site.syntax.otherwise,
               0.15);
}

// Only in a language with braces: `if (a);`, and a body that lacks its braces.
void addRepairsOfBody(EditSite& site, const Node& holder) {
  const Node* body = site.childOf(holder, Role::Body);
  const Node* outermost = &holder;
  while (outermost->role == Role::Body) outermost = &site.parentOf(*outermost);
  const Node* next = outermost->isStatement() ? site.nextStatement(*outermost) : nullptr;
  if (body == nullptr || body->kind == NodeKind::Block || next == nullptr) return;
  if (body->kind == NodeKind::Empty) {
    site.replace(EditKind::Branch, body->span, "", 10);
    return;
  }
  constexpr int kMostJoined = 6;
  for (int joined = 0; joined < kMostJoined && next != nullptr; ++joined) {
    const bool looksInside = next->span.begin.column > outermost->span.begin.column;
    const Replacements braces{inserting(body->span.begin.offset, "{ "),
                              inserting(next->span.end.offset, " }")};
    if (looksInside || joined == 0)
      site.add(EditKind::Branch, braces, looksInside ? 5 : 0.15).subjects = {holder.span, next->span};
    next = site.nextStatement(*next);
  }
}

}  // namespace

void addFlowRepairs(EditSite& site, const Node& statement) {
  if (statement.kind == NodeKind::Evaluate) addUsesOfResult(site, statement);
  if (statement.kind == NodeKind::Return) addRepairsOfReturn(site, statement);
  if (statement.role != Role::Otherwise) addMissingJumps(site, statement);
  addOtherBranches(site, statement);
  if (statement.kind == NodeKind::If || statement.isLoop()) addRepairsOfBody(site, statement);
}

}  // namespace kata
