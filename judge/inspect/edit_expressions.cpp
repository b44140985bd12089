// Edits of constants, names, operators and arguments.
#include "judge/inspect/edit_makers.hpp"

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

// How readily a beginner writes the first where the second belongs.
double chanceOfMixUp(Operator written, Operator right) {
  using enum Operator;
  const auto are = [&](Operator one, Operator other) {
    return (written == one && right == other) || (written == other && right == one);
  };
  if (are(Less, LessOrEqual) || are(Greater, GreaterOrEqual) || are(And, Or)) return 2;
  if (written == Divide && right == FloorDivide) return 4;
  if (are(Add, Subtract) || are(Equal, NotEqual) || are(In, NotIn)) return 0.7;
  if (are(Remainder, Divide) || are(Remainder, FloorDivide) || are(ShiftLeft, ShiftRight)) return 0.7;
  if (are(BitAnd, BitOr) || are(Less, Greater) || are(Increment, Decrement)) return 0.4;
  return 0.2;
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
        site.replace(EditKind::Operator, use.span, site.spelled(other) + ending,
                     chanceOfMixUp(use.kind, other));
    }
    if (expression.kind == NodeKind::Assign && use.kind != Operator::Assign) {
      if (hasScalarOperands(site, expression)) site.replace(EditKind::Operator, use.span, "=");
    } else if (expression.kind == NodeKind::Assign) {
      const Node& target = site.node(expression.children[0]);
      const bool isCounter = site.isWhole(target) && !site.defines(target);
      const bool addsCall =
          expression.children.size() == 2 && site.node(expression.children[1]).kind == NodeKind::Call;
      if (isCounter) site.replace(EditKind::Operator, use.span, "+=", addsCall ? 2 : 0.3);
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
  // An index is seldom off by one. A bound, a result or the argument of a recursive call often is.
  const bool isIndex = site.parentOf(expression).kind == NodeKind::Index;
  site.replace(EditKind::OffByOne, expression.span, written + " + 1", isIndex ? 0.15 : 1);
  site.replace(EditKind::OffByOne, expression.span, written + " - 1", isIndex ? 0.15 : 0.5);
}

std::vector<const Declaration*> fellowFields(const EditSite& site, const Declaration& field) {
  std::vector<const Declaration*> fields;
  for (const Declaration& other : site.outline.declarations) {
    if (other.kind == DeclarationKind::Field && other.scope == field.scope && !other.isInOtherFile)
      fields.push_back(&other);
  }
  return fields;
}

// Variables that are declared together, or have names that look alike, are mixed up most often.
double kinshipOf(const EditSite& site, const Declaration& one, const Declaration& other) {
  const int linesApart = std::abs(one.span.begin.line - other.span.begin.line);
  double kinship = linesApart <= 1 ? 2 : 1;
  if (one.name.size() > 1 && editDistance(one.name, other.name) == 1) kinship *= 2;
  if (!site.sortOf(one).isScalar && site.sortOf(one).type.empty()) kinship /= 2;
  return kinship;
}

void addOtherVariables(EditSite& site, const Node& name) {
  const Declaration* own = site.variableOf(name);
  if (own == nullptr || site.defines(name) || name.role == Role::Callee) return;
  const bool isOfObject = name.kind == NodeKind::Member && !name.children.empty();
  const bool isWritten = site.mayBeWritten(name);
  const std::size_t end = name.span.end.offset;
  auto others = isOfObject ? fellowFields(site, *own) : site.variablesBefore(name);
  std::erase_if(others, [&](const Declaration* other) {
    return other == own || (isWritten && other->isConstant) || !site.sortOf(*other).fits(site.sortOf(*own));
  });
  for (const Declaration* other : others) {
    const double likelihood =
        sharedAmong(others, 0.75 * kinshipOf(site, *own, *other) * needOf(site, *other));
    site.add(EditKind::Variable, {{end - own->name.size(), end, other->name}}, likelihood);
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
               {replacing(first.span, site.textOf(second)), replacing(second.span, site.textOf(first))},
               j == i + 1 ? 1 : 0.3);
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

double needOf(const EditSite& site, const Declaration& variable) {
  const auto isRead = [&](const Node* use) { return !site.mayBeWritten(*use); };
  return std::ranges::any_of(site.usesOf(variable), isRead) ? 1 : 6;
}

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
