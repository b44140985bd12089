// Edits that remove, move, mirror or add a statement.
#include <fmt/core.h>

#include "judge/inspect/edit_makers.hpp"

namespace kata {
namespace {

bool isSimple(const Node& node) { return node.kind == NodeKind::Evaluate || node.isJump(); }

bool definesVariable(const EditSite& site, const Node& statement) {
  if (statement.kind == NodeKind::Declare) return true;
  const auto defines = [&](const Node& name) { return site.defines(name); };
  return statement.kind == NodeKind::Evaluate && std::ranges::any_of(site.treeOf(statement), defines);
}

// A function cannot do without its last `return`.
bool endsFunction(const EditSite& site, const Node& statement) {
  const OutlineFunction* function = site.functionAround(statement);
  return function != nullptr && statement.parent == function->body &&
         site.nextStatement(statement) == nullptr;
}

void addRemoval(EditSite& site, const Node& statement) {
  const bool isPlainIf =
      statement.kind == NodeKind::If && site.childOf(statement, Role::Otherwise) == nullptr;
  if (!isSimple(statement) && !isPlainIf) return;
  if (definesVariable(site, statement) ||
      (statement.kind == NodeKind::Return && endsFunction(site, statement)))
    return;
  // The whole `if` is removed in its stead.
  const Node* holder = &site.parentOf(statement);
  if (holder->kind == NodeKind::Block && holder->children.size() == 1) holder = &site.parentOf(*holder);
  if (holder->kind == NodeKind::If && site.childOf(*holder, Role::Otherwise) == nullptr) return;
  site.replace(EditKind::StatementRemoved, statement.span, site.syntax.emptyStatement);
}

void addOtherJumps(EditSite& site, const Node& jump) {
  const std::string& end = site.syntax.statementEnd;
  if (site.loopAround(jump) != nullptr) {
    site.replace(EditKind::Jump, jump.span, "break" + end);
    site.replace(EditKind::Jump, jump.span, "continue" + end);
  }
  if (jump.kind == NodeKind::Return) return;
  for (const std::string& other : site.returnsFor(jump)) site.replace(EditKind::Jump, jump.span, other);
}

// The order of two statements can matter only if they touch the same thing.
bool mayDependOnOrder(const EditSite& site, const Node& first, const Node& second) {
  const auto leavesOrCalls = [&](const Node& part) {
    if (part.isJump()) return true;
    return part.role == Role::Callee && part.declaration != kNoIndex;
  };
  if (std::ranges::any_of(site.treeOf(first), leavesOrCalls) ||
      std::ranges::any_of(site.treeOf(second), leavesOrCalls))
    return true;
  const auto ofSecond = site.variablesIn(second);
  return std::ranges::any_of(site.variablesIn(first), [&](const Declaration* variable) {
    const bool isUsedByBoth = std::ranges::count(ofSecond, variable) > 0;
    return isUsedByBoth && !variable->isConstant;
  });
}

bool usesWhatIsDeclaredIn(const EditSite& site, const Node& user, const Node& place) {
  return std::ranges::any_of(site.variablesIn(user), [&](const Declaration* variable) {
    return place.span.holds(variable->span.begin.offset);
  });
}

void addSwapWithNext(EditSite& site, const Node& first, const Node& second) {
  if (!second.isStatement() || second.isJump() ||
      (definesVariable(site, first) && definesVariable(site, second)))
    return;
  if (usesWhatIsDeclaredIn(site, second, first) || !mayDependOnOrder(site, first, second)) return;
  Edit& edit = site.add(EditKind::StatementMoved, {replacing(first.span, site.textOf(second)),
                                                   replacing(second.span, site.textOf(first))});
  edit.subjects = {first.span, second.span};
}

void addMove(EditSite& site, const Node& moved, const Node& newNeighbour) {
  Replacements changes = site.after(newNeighbour, site.textOf(moved));
  changes.push_back(replacing(moved.span, ""));
  site.add(EditKind::StatementMoved, changes).subjects = {moved.span};
}

// A brace or an indentation in the wrong place: the last statement of a body leaves it, or the next one
// joins.
void addMovesAcrossEnd(EditSite& site, const Node& holder, const Node* next) {
  if (holder.kind == NodeKind::DoWhile || (!holder.isLoop() && holder.kind != NodeKind::If)) return;
  const Node* body = site.childOf(holder, Role::Body);
  if (body == nullptr || body->kind != NodeKind::Block || body->children.empty()) return;
  if (site.childOf(holder, Role::Otherwise) != nullptr || site.parentOf(holder).kind != NodeKind::Block)
    return;
  const Node& last = site.node(body->children.back());
  const bool needsLoop = last.kind == NodeKind::Break || last.kind == NodeKind::Continue;
  const bool losesVariable = site.hasBraces && usesWhatIsDeclaredIn(site, last, holder);
  if (isSimple(last) && body->children.size() > 1 && !losesVariable && !(needsLoop && holder.isLoop()))
    addMove(site, last, holder);
  if (next != nullptr && isSimple(*next) && !last.isJump()) addMove(site, *next, last);
}

// The statement with its two ends exchanged, as `edge[b][a]` is for `edge[a][b]`. Empty if it has no such
// ends.
std::string mirrored(const EditSite& site, const Node& statement) {
  const auto tree = site.treeOf(statement);
  if (std::ranges::none_of(tree, [](const Node& part) { return part.kind == NodeKind::Index; })) return "";
  std::vector<const Node*> places;
  Words ends;
  for (const Node& part : tree) {
    const bool isInsideEnd = !places.empty() && places.back()->span.holds(part.span.begin.offset);
    if (part.role != Role::Argument || isInsideEnd || !site.sortOf(part).isScalar) continue;
    places.push_back(&part);
    appendIfNew(ends, site.textOf(part));
  }
  if (ends.size() != 2) return "";
  Edit exchange;
  const std::size_t start = statement.span.begin.offset;
  for (const Node* place : places) {
    const std::string& other = ends[site.textOf(*place) == ends[0] ? 1 : 0];
    exchange.replacements.push_back(
        {place->span.begin.offset - start, place->span.end.offset - start, other});
  }
  return edited(site.textOf(statement), exchange);
}

Words undoingsOfCall(const EditSite& site, const Node& call) {
  const auto known = site.syntax.undoingCalls.find(site.calleeOf(call));
  if (known == site.syntax.undoingCalls.end()) return {};
  const Node* object = site.childOf(*site.childOf(call, Role::Callee), Role::Object);
  Words arguments;
  for (const Node* argument : site.childrenOf(call, Role::Argument))
    arguments.push_back(site.textOf(*argument));
  return {fmt::format(fmt::runtime(known->second), object != nullptr ? site.textOf(*object) : "",
                      join(arguments, ", "))};
}

// What a cell held before is not known, so these are the usual marks of an empty one.
Words undoingsOfAssignment(const EditSite& site, const Node& assignment) {
  const Node& target = site.node(assignment.children.front());
  const std::string name = site.textOf(target);
  const std::string value = site.textOf(site.node(assignment.children.back()));
  const Operator kind = assignment.operators.at(0).kind;
  if (kind == Operator::Add) return {name + " -= " + value};
  if (kind == Operator::Subtract) return {name + " += " + value};
  if (kind == Operator::BitOr || kind == Operator::BitXor) return {name + " ^= " + value};
  if (kind != Operator::Assign) return {};
  if (target.kind == NodeKind::List) return {site.textOf(assignment)};  // A swap.
  if (target.kind != NodeKind::Index) return {};
  for (const auto& [one, other] : site.syntax.opposites) {
    if (value == one || value == other) return {name + " = " + (value == one ? other : one)};
  }
  Words undoings;
  for (const std::string empty : {"0", "1", "-1", "'.'"}) {
    const bool isUsed =
        empty == "0" || (empty == "1" ? value == "0" : contains(replaceAll(site.text, "\"", "'"), empty));
    if (isUsed && empty != value) undoings.push_back(name + " = " + empty);
  }
  return undoings;
}

// After a statement that recurses, each change above it in its block may be taken back.
void addUndoings(EditSite& site, const Node& statement) {
  const OutlineFunction* function = site.functionAround(statement);
  const Node& block = site.parentOf(statement);
  if (function == nullptr || function->name.empty() || block.kind != NodeKind::Block || statement.isJump())
    return;
  const auto recurses = [&](const Node& call) { return site.calleeOf(call) == function->name; };
  if (std::ranges::none_of(site.treeOf(statement), recurses)) return;
  const std::string_view below = Span{statement.span.end, block.span.end}.in(site.text);
  for (const int earlier : block.children) {
    if (&site.node(earlier) == &statement) break;
    for (const std::string& undoing : undoingsOf(site, site.node(earlier))) {
      if (contains(below, undoing)) continue;
      site.addAfter(EditKind::Undo, statement, undoing).subjects = {site.node(earlier).span};
    }
  }
}

}  // namespace

void addMirrors(EditSite& site, const Node& statement) {
  if (statement.kind != NodeKind::Evaluate) return;
  const std::string mirror = mirrored(site, statement);
  if (mirror.empty() || contains(site.textOf(site.parentOf(statement)), mirror)) return;
  site.replace(EditKind::StatementMirrored, statement.span, mirror, 0.3);
  site.addAfter(EditKind::StatementMirrored, statement, mirror);
}

Words undoingsOf(const EditSite& site, const Node& statement) {
  if (statement.kind != NodeKind::Evaluate) return {};
  const Node& change = site.node(statement.children.at(0));
  if (change.kind == NodeKind::Call) return undoingsOfCall(site, change);
  if (change.kind == NodeKind::Assign) return undoingsOfAssignment(site, change);
  if (change.kind != NodeKind::Unary) return {};
  const Operator kind = change.operators.at(0).kind;
  const std::string name = site.textOf(site.node(change.children[0]));
  if (kind == Operator::Increment) return {"--" + name};
  if (kind == Operator::Decrement) return {"++" + name};
  return {};
}

void addStatementEdits(EditSite& site, const Node& statement) {
  if (statement.kind == NodeKind::Block || statement.role == Role::Start) return;
  addRemoval(site, statement);
  if (statement.isJump()) addOtherJumps(site, statement);
  const Node* next = site.nextStatement(statement);
  if (next != nullptr) addSwapWithNext(site, statement, *next);
  addMovesAcrossEnd(site, statement, next);
  if (site.parentOf(statement).kind == NodeKind::Block) addMirrors(site, statement);
  addUndoings(site, statement);
}

}  // namespace kata
