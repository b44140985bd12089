// Repairs of an operator, of the way in which operands are grouped, and of a term too many or too few.
#include "judge/inspect/edit_makers.hpp"

namespace kata {
namespace {

bool isBitwise(Operator kind) { return kind >= Operator::ShiftLeft && kind <= Operator::BitNot; }
bool isCounting(const Node& node) { return node.uses(Operator::Increment) || node.uses(Operator::Decrement); }
bool isPair(const Node& node) { return node.kind == NodeKind::Binary && node.children.size() == 2; }

// `=` for `==`, and the reverse.
void addComparisonForAssignment(EditSite& site, const Node& expression) {
  const Node* user = &expression;
  while (site.parentOf(*user).kind == NodeKind::Group) user = &site.parentOf(*user);
  const Node& parent = site.parentOf(*user);
  const bool isTested = user->role == Role::Condition || isJoined(parent) || parent.kind == NodeKind::Return;
  const Span& sign = expression.operators[0].span;
  if (expression.kind == NodeKind::Assign && expression.uses(Operator::Assign) && isTested)
    site.replace(EditKind::Comparison, sign, "==");
  if (expression.kind != NodeKind::Binary || parent.kind != NodeKind::Evaluate) return;
  // The statement does nothing as it stands.
  if (expression.uses(Operator::Equal)) site.replace(EditKind::Comparison, sign, "=");
  if (isArithmetic(expression.operators[0].kind))
    site.replace(EditKind::Operator, sign, site.spelled(expression.operators[0].kind) + "=", 10);
}

void addLookAlikes(EditSite& site, const Node& expression) {
  using enum Operator;
  static const std::multimap<Operator, Operator> others{
      {Is, Equal},  {IsNot, NotEqual}, {BitAnd, And},     {BitOr, Or},   {And, BitAnd},   {Or, BitOr},
      {Add, BitOr}, {BitXor, Power},   {Multiply, Power}, {Equal, Less}, {Equal, Greater}};
  const OperatorUse& use = expression.operators[0];
  const auto [first, last] = others.equal_range(use.kind);
  for (auto other = first; other != last; ++other) {
    if (other->second == Power && !site.syntax.operators.contains(Power)) continue;
    const bool isOfIdentity = use.kind == Is || use.kind == IsNot;
    site.replace(EditKind::Operator, use.span, site.spelled(other->second), isOfIdentity ? 1 : 0.08);
  }
}

void addOtherAssignments(EditSite& site, const Node& assignment) {
  const Node& target = site.node(assignment.children.front());
  const Node& value = site.node(assignment.children.back());
  const Span& sign = assignment.operators[0].span;
  const std::string written = site.textOf(value);
  if (assignment.uses(Operator::BitAnd)) site.replace(EditKind::Operator, value.span, "~(" + written + ")");
  if (!assignment.uses(Operator::Assign) || site.defines(target)) return;
  const bool isMask =
      value.kind == NodeKind::Call || value.kind == NodeKind::Group || value.uses(Operator::ShiftLeft);
  if (isMask) site.replace(EditKind::Operator, sign, "|=", 0.5);
  if (!site.sortOf(target).isScalar || value.kind == NodeKind::Call)
    site.replace(EditKind::Operator, sign, "+=", 0.5);
  if (site.isWhole(target) || site.sortOf(target).type == "double") {
    site.replace(EditKind::Operator, sign, "*=", 0.1);
    site.replace(EditKind::Operator, sign, "-=", 0.1);
    site.replace(EditKind::Operator, sign, "+=", 0.3);
  }
}

void addOtherUnary(EditSite& site, const Node& unary) {
  const Span& sign = unary.operators[0].span;
  const Node& operand = site.node(unary.children[0]);
  if (unary.uses(Operator::Not) && site.hasBraces && site.isWhole(operand))
    site.replace(EditKind::Operator, sign, "~", 0.5);
  if (unary.uses(Operator::BitNot)) site.replace(EditKind::Operator, sign, "-", 0.3);
  if (unary.uses(Operator::Negate) && operand.kind != NodeKind::Number)
    site.replace(EditKind::Operator, sign, "~", 0.3);
  // As an argument, `i++` hands down the old value, and changes the caller's own.
  if (isCounting(unary) && unary.role == Role::Argument && site.parentOf(unary).kind == NodeKind::Call) {
    const std::string step = unary.uses(Operator::Increment) ? " + 1" : " - 1";
    site.replace(EditKind::Operator, unary.span, site.textOf(operand) + step, 8);
  }
}

void addBrackets(EditSite& site, const Node& first, const Node& last, double likelihood) {
  site.add(EditKind::Brackets,
           {inserting(first.span.begin.offset, "("), inserting(last.span.end.offset, ")")}, likelihood);
}

// How readily a beginner misjudges which of two operators binds more tightly.
double chanceOfMisgrouping(const Node& outer, const Node& inner) {
  const Operator one = outer.operators[0].kind;
  const Operator other = inner.operators[0].kind;
  if (isJoined(outer)) return isJoined(inner) && one != other ? 1 : 0;
  if (isBitwise(one) || isBitwise(other)) return one == other ? 0 : 1;
  if (isComparison(outer) || isComparison(inner)) return 0;
  return one == Operator::Add && other == Operator::Add ? 0 : 0.1;
}

void addOtherGroupings(EditSite& site, const Node& outer) {
  const Node& first = site.node(outer.children.front());
  const Node& last = site.node(outer.children.back());
  // `*size++` and `*sizes[i]`.
  const bool isPostfix = last.kind == NodeKind::Index || isCounting(last);
  if (outer.uses(Operator::Dereference) && isPostfix)
    addBrackets(site, outer, site.node(last.children.at(0)), 4);
  if (!isPair(outer)) return;
  const bool isFirstBare = first.span.begin == outer.span.begin;
  const bool isLastBare = last.span.end == outer.span.end;
  if (isPair(first) && isFirstBare)
    addBrackets(site, site.node(first.children[1]), outer, chanceOfMisgrouping(outer, first));
  if (isPair(last) && isLastBare)
    addBrackets(site, outer, site.node(last.children[0]), chanceOfMisgrouping(outer, last));
  if (first.uses(Operator::Not) && isFirstBare && !isJoined(outer))
    addBrackets(site, site.node(first.children[0]), outer, 1);
}

// The operands of a chain such as `a && b && c`, however the parser has nested them.
std::vector<const Node*> checksIn(const EditSite& site, const Node& chain) {
  std::vector<const Node*> checks;
  for (const int child : chain.children) {
    const Node& part = site.node(child);
    const auto parts = part.uses(chain.operators[0].kind) ? checksIn(site, part) : std::vector{&part};
    checks.insert(checks.end(), parts.begin(), parts.end());
  }
  return checks;
}

// A cell may be read before its bounds are checked.
void addCellsAfterBounds(EditSite& site, const Node& chain) {
  const Operator joiner = chain.operators[0].kind;
  if (site.parentOf(chain).uses(joiner)) return;
  const auto readsNoCell = [&](const Node* check) {
    return std::ranges::count(site.treeOf(*check), NodeKind::Index, &Node::kind) == 0;
  };
  std::vector<const Node*> checks = checksIn(site, chain);
  if (std::ranges::is_partitioned(checks, readsNoCell)) return;
  std::stable_partition(checks.begin(), checks.end(), readsNoCell);
  Words texts;
  for (const Node* check : checks)
    texts.push_back(isJoined(*check) ? "(" + site.textOf(*check) + ")" : site.textOf(*check));
  site.replace(EditKind::CheckOrder, chain.span, join(texts, " " + site.spelled(joiner) + " "), 2);
}

void addWithoutEachTerm(EditSite& site, const Node& sum) {
  const Node& first = site.node(sum.children[0]);
  const Node& last = site.node(sum.children[1]);
  // From the operator's side, so that an operand keeps any brackets that its node lacks.
  const Span& sign = sum.operators[0].span;
  const std::string left(trim(Span{sum.span.begin, sign.begin}.in(site.text)));
  const std::string right(trim(Span{sign.end, sum.span.end}.in(site.text)));
  if (site.textOf(last) == "1") {
    site.replace(EditKind::OffByOne, sum.span, left, 1.5);
  } else {
    site.replace(EditKind::Term, sum.span, left, 0.3);
  }
  if (first.kind != NodeKind::List) site.replace(EditKind::Term, sum.span, right, 0.15);
}

// The sign of a difference is lost by `abs`, or moved above 0 by an offset.
void addRepairsOfDifference(EditSite& site, const Node& difference) {
  if (site.node(difference.children[1]).kind == NodeKind::Number) return;
  const std::string written = site.textOf(difference);
  const bool isIndex = site.parentOf(difference).kind == NodeKind::Index;
  site.replace(EditKind::Function, difference.span, "abs(" + written + ")", isIndex ? 0.2 : 1.5);
  const Replacement first =
      replacing(site.node(difference.children[0]).span, site.textOf(site.node(difference.children[1])));
  const Replacement second =
      replacing(site.node(difference.children[1]).span, site.textOf(site.node(difference.children[0])));
  site.add(EditKind::Swap, {first, second}, 0.4);
  if (!isIndex) return;
  const auto inDifference = site.variablesIn(difference);
  for (const Declaration* size : site.numbersBefore(difference)) {
    if (std::ranges::count(inDifference, size) == 0)
      site.replace(EditKind::Term, difference.span, written + " + " + size->name + " - 1", 1);
  }
}

// `row / 3` is the number of a box, and `row / 3 * 3` its first row.
void addScalingBack(EditSite& site, const Node& quotient) {
  const std::string divisor = site.textOf(site.node(quotient.children[1]));
  const bool isScaled = site.parentOf(quotient).uses(Operator::Multiply);
  if (!isScaled) site.replace(EditKind::Term, quotient.span, site.textOf(quotient) + " * " + divisor, 2);
}

}  // namespace

void addOperatorRepairs(EditSite& site, const Node& expression) {
  if (expression.operators.empty()) return;
  addComparisonForAssignment(site, expression);
  if (expression.kind == NodeKind::Assign) return addOtherAssignments(site, expression);
  addOtherGroupings(site, expression);
  if (expression.kind == NodeKind::Unary) return addOtherUnary(site, expression);
  addLookAlikes(site, expression);
  if (isJoined(expression)) addCellsAfterBounds(site, expression);
  if (!isPair(expression) || !isArithmetic(expression.operators[0].kind)) return;
  addWithoutEachTerm(site, expression);
  if (expression.uses(Operator::Subtract)) addRepairsOfDifference(site, expression);
  if (expression.uses(Operator::Divide) || expression.uses(Operator::FloorDivide))
    addScalingBack(site, expression);
}

}  // namespace kata
