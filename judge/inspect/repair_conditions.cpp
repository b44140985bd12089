// Repairs that add a forgotten test: to a condition, or as an `if` of its own.
#include "judge/inspect/edit_makers.hpp"
#include "judge/inspect/repair_state.hpp"

namespace kata {
namespace {

struct Check {
  std::string allows;   // Holds if the search may go on.
  std::string refuses;  // Its opposite.
  double likelihood = 1;
  bool guardsIndex = false;
};

// Also in a filter, such as that of a comprehension, which has no role.
bool isTested(const EditSite& site, const Node& expression) {
  const Node& parent = site.parentOf(expression);
  return expression.role == Role::Condition || isJoined(parent) || parent.uses(Operator::Not) ||
         parent.kind == NodeKind::OtherExpression;
}

// The checks that could stand at one place. `below` is the code that they would protect.
class CheckFinder {
 public:
  CheckFinder(const EditSite& site, const Node& place, std::vector<const Node*> below)
      : site_(site), place_(place), below_(std::move(below)) {}

  std::vector<Check> checks() {
    for (const Node* statement : below_) {
      for (const Node& node : site_.treeOf(*statement)) {
        if (const auto cell = cellOf(site_, node)) addChecksOfCell(*cell, node.role == Role::Target);
        if (const auto membership = membershipOf(site_, node)) addChecksOfSet(*membership);
        if (node.role == Role::Argument && site_.functionCalled(site_.parentOf(node)) != nullptr)
          addBounds(node, 0.3);
      }
    }
    addChecksOfCalls();
    addOwnTests();
    addChecksOfNumbers();
    return checks_;
  }

 private:
  void add(Check check) {
    const auto known = std::ranges::find(checks_, check.allows, &Check::allows);
    if (known == checks_.end()) return checks_.push_back(std::move(check));
    known->likelihood = std::max(known->likelihood, check.likelihood);
  }

  void addBothWays(const std::string& one, const std::string& other, double likelihood) {
    add({one, other, likelihood});
    add({other, one, likelihood});
  }

  // What other values are compared with, or run up to.
  Words limits() const {
    constexpr std::size_t kMostLimits = 3;
    Words found;
    for (const Node& node : site_.treeOf(site_.routineAround(place_))) {
      if (!isComparison(node) || node.uses(Operator::In) || node.uses(Operator::NotIn)) continue;
      const Node& limit = site_.node(node.children.back());
      const bool isMark =
          limit.kind == NodeKind::Number && limit.span.size() == 1 && site_.textOf(limit) < "3";
      if (site_.isWhole(limit) && !isMark && !limit.uses(Operator::Negate) && site_.canStandAt(limit, place_))
        appendIfNew(found, site_.textOf(limit));
    }
    for (const Declaration* number : site_.numbersBefore(place_)) {
      if (found.empty() && number->kind == DeclarationKind::Parameter) found.push_back(number->name);
    }
    found.resize(std::min(found.size(), kMostLimits));
    return found;
  }

  void addBounds(const Node& index, double likelihood) {
    if (!site_.isWhole(index) || site_.variablesIn(index).empty() || !site_.canStandAt(index, place_)) return;
    const std::string value = site_.textOf(index);
    add({value + " >= 0", value + " < 0", likelihood, true});
    for (const std::string& limit : limits()) {
      if (limit != value) add({value + " < " + limit, value + " >= " + limit, likelihood / 2, true});
    }
  }

  void addForBoth(const Check& row, const Check& column, double likelihood) {
    add({row.allows + " " + site_.spelled(Operator::And) + " " + column.allows,
         row.refuses + " " + site_.spelled(Operator::Or) + " " + column.refuses, likelihood, true});
  }

  // A bound that is forgotten for the row is often forgotten for the column too.
  void addBoundsOfBoth(const std::string& row, const std::string& column) {
    addForBoth({row + " >= 0", row + " < 0"}, {column + " >= 0", column + " < 0"}, 0.9);
    for (const std::string& height : limits()) {
      for (const std::string& width : limits())
        addForBoth({row + " < " + height, row + " >= " + height},
                   {column + " < " + width, column + " >= " + width}, 0.2);
    }
  }

  // The user's own test, such as `isSafe(row, column)`, which is asked elsewhere in the function.
  void addOwnTests() {
    Words inScope;
    for (const Declaration* variable : site_.variablesBefore(place_)) inScope.push_back(variable->name);
    const auto isInScope = [&](const Declaration* variable) { return isAmong(variable->name, inScope); };
    for (const Node& call : site_.treeOf(site_.routineAround(place_))) {
      const OutlineFunction* called = call.kind == NodeKind::Call ? site_.functionCalled(call) : nullptr;
      if (called == nullptr || !isTested(site_, call) || callsItself(site_, *called)) continue;
      if (std::ranges::all_of(site_.variablesIn(call), isInScope))
        addBothWays(site_.textOf(call), site_.syntax.negation + site_.textOf(call), 0.7);
    }
  }

  // The cell itself, and the cell in the same place of each other container.
  void addChecksOfCell(const Cell& cell, bool isWritten) {
    const auto canStand = [&](const Node* index) { return site_.canStandAt(*index, place_); };
    if (!std::ranges::all_of(cell.indices, canStand)) return;
    for (const Node* index : cell.indices) addBounds(*index, 1);
    if (cell.indices.size() == 2)
      addBoundsOfBoth(site_.textOf(*cell.indices[0]), site_.textOf(*cell.indices[1]));
    for (const Cell& other : containersAt(site_, place_, cell.indices.size())) {
      const bool isSame = site_.textOf(*other.container) == site_.textOf(*cell.container);
      const std::string text = cellText(site_, *other.container, cell.indices);
      const double likelihood = isSame && isWritten ? 1 : 0.3;
      add({site_.syntax.negation + text, text, likelihood * 1.5});
      add({text, site_.syntax.negation + text, likelihood / 2});
      for (const std::string& mark : marksOf(site_, *other.container)) {
        const bool isTruth = isOneOf(mark, {"0", site_.syntax.truth, site_.syntax.falsehood});
        if (!isTruth) addBothWays(text + " == " + mark, text + " != " + mark, likelihood / 2);
      }
    }
  }

  void addChecksOfSet(const Membership& membership) {
    if (!site_.canStandAt(*membership.item, place_) || !site_.canStandAt(*membership.set, place_)) return;
    const std::string set = site_.textOf(*membership.set);
    const std::string item = site_.textOf(*membership.item);
    const std::string holds = filled(site_.syntax.holds, set, item);
    const std::string lacks = filled(site_.syntax.lacks, set, item);
    add({lacks, holds, membership.changesSet ? 2 : 0.5});
    add({holds, lacks, 0.4});
  }

  // A search that hands on a position may have to look at that position first.
  void addChecksOfCalls() {
    for (const Node* statement : below_) {
      for (const Node& call : site_.treeOf(*statement)) {
        if (call.kind != NodeKind::Call) continue;
        auto arguments = site_.childrenOf(call, Role::Argument);
        if (arguments.size() == 1 && arguments[0]->kind == NodeKind::List)
          arguments = site_.childrenOf(*arguments[0], Role::None);
        if (site_.functionCalled(call) != nullptr || site_.objectOf(call) != nullptr) addChecksAt(arguments);
      }
    }
  }

  void addChecksAt(const std::vector<const Node*>& arguments) {
    for (std::size_t i = 0; i + 1 < arguments.size(); ++i) {
      if (!site_.isWhole(*arguments[i]) || !site_.isWhole(*arguments[i + 1])) continue;
      for (const Cell& grid : containersAt(site_, place_, 2))
        addChecksOfCell({grid.container, {arguments[i], arguments[i + 1]}}, false);
    }
  }

  void addChecksOfNumbers() {
    constexpr std::size_t kMostNumbers = 6;
    auto numbers = site_.numbersBefore(place_);
    std::ranges::sort(numbers, std::greater(), [](const Declaration* one) { return one->span.begin.offset; });
    numbers.resize(std::min(numbers.size(), kMostNumbers));
    for (const Declaration* number : numbers) {
      const std::string& name = number->name;
      add({name + " >= 0", name + " < 0", 0.3, true});
      addBothWays(name + " != 0", name + " == 0", 0.1);
      for (const Declaration* other : numbers) {
        if (other == number) continue;
        add({name + " <= " + other->name, name + " > " + other->name, 0.06});
        if (other < number) add({name + " != " + other->name, name + " == " + other->name, 0.06, true});
      }
    }
  }

  const EditSite& site_;
  const Node& place_;
  const std::vector<const Node*> below_;
  std::vector<Check> checks_;
};

std::vector<const Node*> fromHereOn(const EditSite& site, const Node& statement) {
  std::vector<const Node*> statements;
  for (const Node* next = &statement; next != nullptr; next = site.nextStatement(*next))
    statements.push_back(next);
  return statements;
}

void addToCondition(EditSite& site, const Node& condition, Operator joiner, const std::string& test,
                    bool comesFirst, double likelihood) {
  const std::string joint = " " + site.spelled(joiner) + " ";
  const std::string written = site.textOf(condition);
  if (contains(written, test)) return;
  const bool isLoose = joiner == Operator::And && condition.uses(Operator::Or);
  const std::string kept = isLoose ? "(" + written + ")" : written;
  site.replace(EditKind::ConditionAdded, condition.span,
               comesFirst ? test + joint + kept : kept + joint + test, likelihood);
}

// The other diagonal: the same test, with each sum turned into a difference and each difference into a sum.
void addOtherDiagonal(EditSite& site, const Node& condition, Operator joiner) {
  for (const Node& test : site.treeOf(condition)) {
    if (isJoined(test) || (&test != &condition && !isJoined(site.parentOf(test)))) continue;
    Edit turned;
    const std::size_t start = test.span.begin.offset;
    for (const Node& sum : site.treeOf(test)) {
      if (sum.kind != NodeKind::Binary || (!sum.uses(Operator::Add) && !sum.uses(Operator::Subtract)))
        continue;
      const Span& sign = sum.operators[0].span;
      turned.replacements.push_back(
          {sign.begin.offset - start, sign.end.offset - start, sum.uses(Operator::Add) ? "-" : "+"});
    }
    if (!turned.replacements.empty())
      addToCondition(site, condition, joiner, edited(site.textOf(test), turned), false, 1);
  }
}

// A special case such as `n == 2` may hold for the next number too.
void addNeighbouringCases(EditSite& site, const Node& condition) {
  if (!condition.uses(Operator::Equal) || condition.children.size() != 2) return;
  const auto number = parseCount(site.textOf(site.node(condition.children[1])));
  if (!number) return;
  const std::string subject = site.textOf(site.node(condition.children[0]));
  for (const int other : {*number + 1, *number - 1})
    addToCondition(site, condition, Operator::Or, subject + " == " + std::to_string(other), false, 1);
}

void addToExistingCondition(EditSite& site, const Node& statement) {
  const Node* condition = site.childOf(statement, Role::Condition);
  const auto body = site.statementsOf(site.childOf(statement, Role::Body));
  if (condition == nullptr || body.empty()) return;
  // `if (bad) continue;` refuses. Any other `if` lets the search go on, or counts a result.
  const bool refuses = statement.kind == NodeKind::If && body.size() == 1 && body[0]->isJump();
  const double shareOfOr = condition->uses(Operator::And) ? 0.05 : refuses ? 1 : 0.05;
  const double shareOfAnd = condition->uses(Operator::Or) ? 0.05 : refuses ? 0.2 : 1;
  const double weight = statement.isLoop() ? 0.3 : 1;
  const auto below = refuses || body.back()->isJump() ? fromHereOn(site, statement) : std::vector{&statement};
  for (const Check& check : CheckFinder(site, *condition, below).checks()) {
    // A bound belongs with the other bounds of the same index.
    const bool hasSibling =
        check.guardsIndex && containsWord(site.textOf(*condition), splitWords(check.allows)[0]);
    const double likelihood = check.likelihood * weight * (hasSibling ? 3 : 1);
    addToCondition(site, *condition, Operator::And, check.allows, check.guardsIndex, likelihood * shareOfAnd);
    if (refuses)
      addToCondition(site, *condition, Operator::Or, check.refuses, check.guardsIndex,
                     likelihood * shareOfOr);
  }
  addOtherDiagonal(site, *condition, shareOfOr > shareOfAnd ? Operator::Or : Operator::And);
  addNeighbouringCases(site, *condition);
}

// A function such as `isSafe` may return its condition, and a comprehension may have one.
void addToOtherConditions(EditSite& site, const Node& statement) {
  if (statement.kind != NodeKind::Return && statement.kind != NodeKind::Evaluate) return;
  for (const Node& value : site.treeOf(statement)) {
    const NodeKind user = site.parentOf(value).kind;
    if (user != NodeKind::Return && user != NodeKind::OtherExpression) continue;
    if (!isJoined(value) && !isComparison(value)) continue;
    const Operator joiner = value.uses(Operator::Or) ? Operator::Or : Operator::And;
    for (const Check& check : CheckFinder(site, value, {&statement}).checks()) {
      const std::string& test = joiner == Operator::And ? check.allows : check.refuses;
      addToCondition(site, value, joiner, test, check.guardsIndex, check.likelihood);
    }
    addOtherDiagonal(site, value, joiner);
  }
}

// A guard stands where the work of a function or of a loop begins.
bool mayNeedGuard(const EditSite& site, const Node& statement) {
  const Node& block = site.parentOf(statement);
  if (block.kind != NodeKind::Block || block.role != Role::Body || statement.kind == NodeKind::Declare)
    return false;
  const Node& holder = site.parentOf(block);
  if (holder.kind == NodeKind::If) return false;
  const auto isWork = [&](const Node* one) {
    const auto isNew = [&](const Node& name) { return site.defines(name); };
    const bool setsUp = one->kind == NodeKind::Evaluate && std::ranges::any_of(site.treeOf(*one), isNew);
    const bool isGuard =
        one->kind == NodeKind::If && !entersRecursion(site, *one) && site.nextStatement(*one) != nullptr;
    return one->isStatement() && one->kind != NodeKind::Declare && !setsUp && !isGuard;
  };
  const auto statements = site.statementsOf(&block);
  const auto first = std::ranges::find_if(statements, isWork);
  return first != statements.end() && *first == &statement;
}

void addGuards(EditSite& site, const Node& statement) {
  const bool isInLoop = site.parentOf(site.parentOf(statement)).isLoop();
  Words jumps = isInLoop ? Words{"continue" + site.syntax.statementEnd} : site.returnsFor(statement);
  jumps.resize(std::min<std::size_t>(jumps.size(), 2));
  for (const Check& check : CheckFinder(site, statement, fromHereOn(site, statement)).checks()) {
    for (const std::string& jump : jumps) {
      const std::string guard = filled(site.syntax.guarded, check.refuses, jump);
      site.addBefore(EditKind::ConditionAdded, statement, guard, sharedAmong(jumps, check.likelihood * 0.6));
    }
  }
}

}  // namespace

void addMissingConditions(EditSite& site, const Node& statement) {
  if (statement.kind == NodeKind::If || statement.kind == NodeKind::While || statement.kind == NodeKind::For)
    addToExistingCondition(site, statement);
  addToOtherConditions(site, statement);
  if (mayNeedGuard(site, statement)) addGuards(site, statement);
}

}  // namespace kata
