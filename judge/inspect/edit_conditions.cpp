// Edits that add, drop or negate a condition.
#include "judge/inspect/edit_makers.hpp"

namespace kata {
namespace {

// A negation has its own edit, and so has a comparison for equality.
bool hasPlainOpposite(const Node& condition) {
  if (condition.operators.size() != 1) return false;
  const Operator kind = condition.operators[0].kind;
  return kind == Operator::Not || kind == Operator::Equal || kind == Operator::NotEqual ||
         (kind >= Operator::Is && kind <= Operator::NotIn);
}

// Some parsers leave an operand's brackets out of its node, so each operand that stays gets its own.
void addWithoutEachPart(EditSite& site, const Node& joined) {
  const std::string joint = " " + site.spelled(joined.operators[0].kind) + " ";
  for (const int dropped : joined.children) {
    Words kept;
    for (const int child : joined.children) {
      const Node& part = site.node(child);
      const bool isLoose = part.kind == NodeKind::Conditional || part.kind == NodeKind::Assign ||
                           (isJoined(part) && joined.children.size() > 2);
      if (child != dropped) kept.push_back(isLoose ? "(" + site.textOf(part) + ")" : site.textOf(part));
    }
    site.replace(EditKind::ConditionDropped, joined.span, join(kept, joint));
  }
}

// A forgotten test most often has a sibling: the same test of another variable, such as the column's bound
// beside the row's. Or it keeps a number above 0.
Words conditionsToAdd(const EditSite& site, const Node& condition) {
  const auto own = site.variablesIn(condition);
  const auto inScope = site.variablesBefore(condition);
  const auto isNumber = [&](const Declaration* variable) {
    return std::ranges::count(inScope, variable) > 0 && site.sortOf(*variable).fits({true, kWholeSort});
  };
  Words added;
  for (const Declaration* variable : own) {
    if (!isNumber(variable) || variable->isConstant) continue;
    added.push_back(variable->name + " > 0");
    for (const Node& test : site.treeOf(condition)) {
      if (!isComparison(test) || test.children.size() != 2) continue;
      const Node& subject = site.node(test.children[0]);
      const auto tested = site.variablesIn(test);
      if (subject.kind != NodeKind::Name || !site.isWhole(subject) ||
          std::ranges::count(tested, variable) > 0)
        continue;
      if (subject.span.begin == test.span.begin)
        added.push_back(variable->name + site.textOf(test).substr(subject.span.size()));
    }
  }
  std::erase_if(added, [&](const std::string& test) { return contains(site.textOf(condition), test); });
  return added;
}

void addFurtherConditions(EditSite& site, const Node& condition) {
  const bool isLoose = condition.kind == NodeKind::Conditional || condition.kind == NodeKind::Assign ||
                       (isJoined(condition) && condition.operators[0].kind == Operator::Or);
  const std::string written = site.textOf(condition);
  const std::string joint = " " + site.spelled(Operator::And) + " ";
  for (const std::string& test : conditionsToAdd(site, condition)) {
    // In front, where it can guard an index.
    site.replace(EditKind::ConditionAdded, condition.span,
                 test + joint + (isLoose ? "(" + written + ")" : written));
  }
}

}  // namespace

void addConditionEdits(EditSite& site, const Node& condition) {
  if (isJoined(condition)) addWithoutEachPart(site, condition);
  const NodeKind user = site.parentOf(condition).kind;
  const bool isWholeCondition = condition.role == Role::Condition && user != NodeKind::Switch;
  const bool isOperand = isJoined(site.parentOf(condition)) && !isJoined(condition);
  if (!isWholeCondition && !isOperand) return;
  const bool isLoop = user == NodeKind::While || user == NodeKind::For || user == NodeKind::DoWhile;
  if (!isLoop && !hasPlainOpposite(condition))
    site.replace(EditKind::ConditionNegated, condition.span,
                 site.syntax.negation + "(" + site.textOf(condition) + ")");
  if (isLoop || !isWholeCondition) return;
  site.replace(EditKind::ConditionDropped, condition.span, site.syntax.truth);
  if (user == NodeKind::If) addFurtherConditions(site, condition);
}

}  // namespace kata
