// Edits of constants, names, operators and arguments.
#include "judge/inspect/edit_site.hpp"

namespace kata {
namespace {

std::vector<Operator> operatorsInPlaceOf(Operator kind) {
  using enum Operator;
  static const std::map<Operator, std::vector<Operator>> others{
      {Add, {Subtract, Multiply}},
      {Subtract, {Add}},
      {Multiply, {Add, FloorDivide}},
      {Divide, {Multiply, Remainder, FloorDivide}},
      {FloorDivide, {Multiply, Remainder, Divide}},
      {Remainder, {FloorDivide}},
      {Power, {Multiply}},
      {ShiftLeft, {ShiftRight}},
      {ShiftRight, {ShiftLeft}},
      {BitAnd, {BitOr}},
      {BitOr, {BitAnd, BitXor}},
      {BitXor, {BitOr, BitAnd}},
      {And, {Or}},
      {Or, {And}},
      {Equal, {NotEqual, LessOrEqual, GreaterOrEqual}},
      {NotEqual, {Equal, Less, Greater}},
      {Less, {LessOrEqual, Greater}},
      {LessOrEqual, {Less, GreaterOrEqual, Equal}},
      {Greater, {GreaterOrEqual, Less}},
      {GreaterOrEqual, {Greater, LessOrEqual, Equal}},
      {Is, {IsNot}},
      {IsNot, {Is}},
      {In, {NotIn}},
      {NotIn, {In}},
      {Increment, {Decrement}},
      {Decrement, {Increment}}};
  const auto found = others.find(kind);
  return found == others.end() ? std::vector<Operator>() : found->second;
}

bool takesAnyOperands(Operator kind) {
  using enum Operator;
  return kind == And || kind == Or || kind == Equal || kind == NotEqual || (kind >= Is && kind <= NotIn);
}

bool hasScalarOperands(const EditSite& site, const Node& expression) {
  return std::ranges::all_of(expression.children,
                             [&](int child) { return site.sortOf(site.node(child)).isScalar; });
}

// A division must not become a remainder, or a product, that the compiler refuses.
bool suitsOperands(const EditSite& site, const Node& expression, Operator kind) {
  if (takesAnyOperands(kind)) return true;
  if (kind == Operator::Remainder && site.sortOf(expression).type == "double") return false;
  return hasScalarOperands(site, expression);
}

void addOtherOperators(EditSite& site, const Node& expression) {
  const std::string ending = expression.kind == NodeKind::Assign ? "=" : "";
  for (const OperatorUse& use : expression.operators) {
    for (const Operator other : operatorsInPlaceOf(use.kind)) {
      if (suitsOperands(site, expression, other))
        site.replace(EditKind::Operator, use.span, site.spelled(other) + ending);
    }
    if (expression.kind == NodeKind::Assign && use.kind != Operator::Assign) {
      if (hasScalarOperands(site, expression)) site.replace(EditKind::Operator, use.span, "=");
    } else if (expression.kind == NodeKind::Assign) {
      const Node& target = site.node(expression.children[0]);
      const bool isCounter = site.isWhole(target) && !site.defines(target);
      if (isCounter) site.replace(EditKind::Operator, use.span, "+=");
    } else if (use.kind == Operator::Negate || use.kind == Operator::BitNot || use.kind == Operator::Not) {
      const Span upToOperand{use.span.begin, site.node(expression.children[0]).span.begin};
      const bool hasBracketBetween = contains(upToOperand.in(site.text), "(");
      site.replace(use.kind == Operator::Not ? EditKind::ConditionNegated : EditKind::Operator,
                   hasBracketBetween ? use.span : upToOperand, "");
    }
  }
}

void addOtherNumbers(EditSite& site, const Node& number) {
  const std::string written = site.textOf(number);
  const std::size_t digits = std::min(written.find_first_not_of("0123456789"), written.size());
  const std::string suffix = written.substr(digits);
  const bool isDecimal = digits > 0 && digits < 18 && (written[0] != '0' || digits == 1);
  if (!isDecimal || suffix.find_first_not_of("uUlL") != std::string::npos) return;
  const long long value = std::stoll(written.substr(0, digits));
  site.replace(EditKind::Constant, number.span, std::to_string(value + 1) + suffix);
  // `a - -1` would do, but `a--1` would not.
  const Node& parent = site.parentOf(number);
  if (value == 0 && parent.kind == NodeKind::Unary) return;
  site.replace(EditKind::Constant, number.span, std::to_string(value - 1) + suffix);
}

// A letter or a digit becomes its neighbour. An alphabet loses its first symbol, or its last.
void addOtherTexts(EditSite& site, const Node& literal) {
  const std::string written = site.textOf(literal);
  if (written.size() < 3 || written.front() != written.back() || isNamePart(written.front())) return;
  const std::string inside = written.substr(1, written.size() - 2);
  const auto isPlain = [](unsigned char symbol) { return std::isalnum(symbol) != 0; };
  if (!std::ranges::all_of(inside, isPlain)) return;
  const auto become = [&](const std::string& other) {
    site.replace(EditKind::Constant, literal.span, written.front() + other + written.back());
  };
  if (inside.size() > 1) {
    become(inside.substr(1));
    become(inside.substr(0, inside.size() - 1));
    return;
  }
  become(std::string(1, static_cast<char>(inside[0] - 1)));
  become(std::string(1, static_cast<char>(inside[0] + 1)));
}

// Whether a whole number here says where, or how far: as an index, an argument, a bound or a result.
bool isPositionOrCount(const EditSite& site, const Node& expression) {
  const Node& parent = site.parentOf(expression);
  if (parent.kind == NodeKind::Binary) {
    const Operator kind = parent.operators.at(0).kind;
    const bool isLast = &site.node(parent.children.back()) == &expression;
    return isLast && (kind == Operator::Equal || kind == Operator::NotEqual);
  }
  if (expression.role == Role::Argument) return !isAmong(site.calleeOf(parent), site.syntax.symmetricCalls);
  const bool givesValue =
      parent.kind == NodeKind::Variable || parent.kind == NodeKind::Assign || parent.kind == NodeKind::Return;
  return givesValue && expression.role == Role::Value;
}

void addOneMoreOrLess(EditSite& site, const Node& expression) {
  const auto isSum = [](const OperatorUse& use) {
    return use.kind == Operator::Add || use.kind == Operator::Subtract;
  };
  const bool isSumOrDifference = expression.kind == NodeKind::Binary && isSum(expression.operators.at(0));
  // These have a constant to change.
  const Node& last = site.treeOf(expression).back();
  if (last.kind == NodeKind::Number && (isSumOrDifference || site.treeOf(expression).size() <= 2)) return;
  if (!site.isWhole(expression) || !isPositionOrCount(site, expression)) return;
  const bool needsBrackets = expression.kind == NodeKind::Conditional ||
                             expression.kind == NodeKind::Assign ||
                             (expression.kind == NodeKind::Binary && !isSumOrDifference);
  const std::string written = needsBrackets ? "(" + site.textOf(expression) + ")" : site.textOf(expression);
  site.replace(EditKind::OffByOne, expression.span, written + " + 1");
  site.replace(EditKind::OffByOne, expression.span, written + " - 1");
}

// Whether the value that this node names, or a part of it, may be changed through it.
bool mayBeWritten(const EditSite& site, const Node& name) {
  const Node* whole = &name;
  while (whole->role == Role::Object) whole = &site.parentOf(*whole);
  const Node& parent = site.parentOf(*whole);
  if (parent.kind == NodeKind::Unary) {
    const Operator kind = parent.operators.at(0).kind;
    return kind == Operator::Increment || kind == Operator::Decrement || kind == Operator::AddressOf;
  }
  if (whole->role == Role::Callee) return site.syntax.undoingCalls.contains(site.calleeOf(parent));
  return whole->role == Role::Target;
}

std::vector<const Declaration*> fellowFields(const EditSite& site, const Declaration& field) {
  std::vector<const Declaration*> fields;
  for (const Declaration& other : site.outline.declarations) {
    if (other.kind == DeclarationKind::Field && other.scope == field.scope && !other.isInOtherFile)
      fields.push_back(&other);
  }
  return fields;
}

void addOtherVariables(EditSite& site, const Node& name) {
  const Declaration* own = site.variableOf(name);
  if (own == nullptr || site.defines(name) || name.role == Role::Callee) return;
  const bool isOfObject = name.kind == NodeKind::Member && !name.children.empty();
  const bool isWritten = mayBeWritten(site, name);
  const std::size_t end = name.span.end.offset;
  for (const Declaration* other : isOfObject ? fellowFields(site, *own) : site.variablesBefore(name)) {
    if (other == own || (isWritten && other->isConstant) || !site.sortOf(*other).fits(site.sortOf(*own)))
      continue;
    site.add(EditKind::Variable, {{end - own->name.size(), end, other->name}});
  }
}

void addSwaps(EditSite& site, const std::vector<const Node*>& items) {
  constexpr std::size_t kMostItems = 8;
  if (items.size() > kMostItems) return;
  for (std::size_t i = 0; i < items.size(); ++i) {
    for (std::size_t j = i + 1; j < items.size(); ++j) {
      const Node& first = *items[i];
      const Node& second = *items[j];
      if (!site.sortOf(first).fits(site.sortOf(second))) continue;
      site.add(EditKind::Swap,
               {replacing(first.span, site.textOf(second)), replacing(second.span, site.textOf(first))});
    }
  }
}

void addSwappedArguments(EditSite& site, const Node& expression) {
  const Node* object = site.childOf(expression, Role::Object);
  if (expression.kind == NodeKind::Call) {
    if (!isAmong(site.calleeOf(expression), site.syntax.symmetricCalls))
      addSwaps(site, site.childrenOf(expression, Role::Argument));
  } else if (expression.kind == NodeKind::List && expression.children.size() == 2) {
    addSwaps(site, site.childrenOf(expression, Role::None));
  } else if (expression.kind == NodeKind::Index && object != nullptr && object->kind == NodeKind::Index) {
    const Node* row = site.childOf(*object, Role::Argument);
    const Node* column = site.childOf(expression, Role::Argument);
    if (row != nullptr && column != nullptr) addSwaps(site, {row, column});
  }
}

void addWithoutAbsolute(EditSite& site, const Node& call) {
  const auto arguments = site.childrenOf(call, Role::Argument);
  if (site.calleeOf(call) == "abs" && arguments.size() == 1)
    site.replace(EditKind::Function, call.span, "(" + site.textOf(*arguments[0]) + ")");
}

}  // namespace

void addTokenEdits(EditSite& site) {
  for (const Token& token : site.outline.tokens) {
    const bool isWord = token.kind == TokenKind::Name || token.kind == TokenKind::Keyword;
    if (!isWord || token.declaration != kNoIndex) continue;
    const bool isTruthValue = isOneOf(lowerCase(token.text), {"true", "false"});
    const EditKind kind = isTruthValue ? EditKind::Constant : EditKind::Function;
    for (const auto& [one, other] : site.syntax.opposites) {
      if (token.text == one) site.replace(kind, token.span, other);
      if (token.text == other) site.replace(kind, token.span, one);
    }
  }
}

void addExpressionEdits(EditSite& site, const Node& expression) {
  if (expression.kind == NodeKind::Number) addOtherNumbers(site, expression);
  if (expression.kind == NodeKind::Text) addOtherTexts(site, expression);
  addOtherOperators(site, expression);
  addOneMoreOrLess(site, expression);
  addOtherVariables(site, expression);
  addSwappedArguments(site, expression);
  addWithoutAbsolute(site, expression);
}

}  // namespace kata
