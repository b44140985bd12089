#include "judge/inspect/edit_site.hpp"

namespace kata {
namespace {

std::optional<ValueSort> statedSort(const OutlineType& type) {
  if (type.model && !type.model->isSequence())
    return ValueSort{true, type.model->isWhole() ? kWholeSort : kata::spelled(*type.model)};
  if (type.model) return ValueSort{false, kata::spelled(*type.model)};
  if (type.text.empty()) return std::nullopt;
  return ValueSort{false, std::string(trim(replaceAll(replaceAll(type.text, "const ", ""), "&", "")))};
}

// Whether this use of a name shows that it is no plain number.
bool showsContainer(const Outline& outline, const Node& name) {
  const Node& parent = outline.nodes[name.parent];
  if (name.role == Role::Object || name.role == Role::Callee) return true;
  if (parent.kind == NodeKind::ForEach) return name.role == Role::Value;
  if (parent.kind == NodeKind::Assign && name.role == Role::Target) {
    const Node* value = outline.childOf(parent, Role::Value);
    return value != nullptr && (value->kind == NodeKind::List || value->kind == NodeKind::Text);
  }
  if (parent.operators.empty() || &outline.nodes[parent.children.back()] != &name) return false;
  return parent.operators.back().kind == Operator::In || parent.operators.back().kind == Operator::NotIn;
}

bool isArithmetic(Operator kind) { return kind >= Operator::Add && kind <= Operator::BitXor; }

}  // namespace

EditSite::EditSite(const Original& original)
    : outline(original.outline),
      text(original.text()),
      syntax(original.build.language->editing()->syntax()),
      hasBraces(original.build.language->hasBraces),
      sorts_(outline.declarations.size()) {
  for (const Node& name : outline.nodes) {
    if (variableOf(name) != nullptr && showsContainer(outline, name))
      sorts_[name.declaration].isScalar = false;
  }
  for (std::size_t i = 0; i < sorts_.size(); ++i)
    sorts_[i] = statedSort(outline.declarations[i].type).value_or(sorts_[i]);
}

std::vector<const Node*> EditSite::childrenOf(const Node& parent, Role role) const {
  std::vector<const Node*> found;
  for (const int child : parent.children) {
    if (node(child).role == role) found.push_back(&node(child));
  }
  return found;
}

// Each node comes just before its descendants.
std::span<const Node> EditSite::treeOf(const Node& root) const {
  const Node* last = &root;
  while (!last->children.empty()) last = &node(last->children.back());
  return {&root, last + 1};
}

const OutlineFunction* EditSite::functionAround(const Node& inner) const {
  const OutlineFunction* found = nullptr;
  for (const OutlineFunction& function : outline.functions) {
    if (function.span.holds(inner.span.begin.offset)) found = &function;
  }
  return found;
}

const Declaration* EditSite::variableOf(const Node& name) const {
  if ((name.kind != NodeKind::Name && name.kind != NodeKind::Member) || name.declaration == kNoIndex)
    return nullptr;
  const Declaration& declaration = outline.declarations[name.declaration];
  return declaration.isVariable() && name.span.in(text).ends_with(declaration.name) ? &declaration : nullptr;
}

bool EditSite::defines(const Node& name) const {
  const Declaration* variable = variableOf(name);
  return variable != nullptr && variable->span.end == name.span.end;
}

std::vector<const Declaration*> EditSite::variablesIn(const Node& root) const {
  std::vector<const Declaration*> found;
  for (const Node& name : treeOf(root)) {
    const Declaration* variable = variableOf(name);
    const bool isOfOtherObject = name.kind == NodeKind::Member && !name.children.empty();
    if (variable != nullptr && !isOfOtherObject && std::ranges::count(found, variable) == 0)
      found.push_back(variable);
  }
  return found;
}

std::vector<const Declaration*> EditSite::variablesBefore(const Node& place) const {
  const Node* step = &place;
  while (step->isExpression() && step->kind != NodeKind::Assign) step = &parentOf(*step);
  const bool givesValue = step->kind == NodeKind::Assign || step->kind == NodeKind::Variable;
  const std::size_t start = (givesValue ? step : &place)->span.begin.offset;
  const OutlineFunction* function = functionAround(place);
  std::vector<const Declaration*> variables = outline.variablesAt(place.span.begin.offset);
  std::erase_if(variables, [&](const Declaration* variable) {
    const std::size_t declared = variable->span.begin.offset;
    return declared >= start && (function == nullptr || function->span.holds(declared));
  });
  return variables;
}

std::string EditSite::calleeOf(const Node& call) const {
  const Node* callee = childOf(call, Role::Callee);
  if (call.kind != NodeKind::Call || callee == nullptr) return "";
  const std::string written = textOf(*callee);
  return {std::find_if_not(written.rbegin(), written.rend(), isNamePart).base(), written.end()};
}

const ValueSort& EditSite::sortOf(const Declaration& variable) const {
  return sorts_[&variable - outline.declarations.data()];
}

ValueSort EditSite::sortOf(const Node& expression) const {
  if (const Declaration* variable = variableOf(expression)) return sortOf(*variable);
  const bool isContainer = expression.kind == NodeKind::List || expression.kind == NodeKind::Text ||
                           expression.kind == NodeKind::Lambda;
  return statedSort(expression.type).value_or(ValueSort{.isScalar = !isContainer});
}

bool EditSite::isWhole(const Node& expression) const {
  const ValueSort sort = sortOf(expression);
  if (!sort.isScalar || !sort.type.empty()) return sort.type == kWholeSort;
  if (expression.kind == NodeKind::Binary) {
    const auto isWholeChild = [&](int child) { return isWhole(node(child)); };
    return isArithmetic(expression.operators.at(0).kind) &&
           std::ranges::all_of(expression.children, isWholeChild);
  }
  return expression.kind == NodeKind::Number || variableOf(expression) != nullptr ||
         isAmong(calleeOf(expression), syntax.countingCalls);
}

std::string EditSite::spelled(Operator kind) const {
  static const std::map<Operator, std::string> usual{
      {Operator::Assign, ""},        {Operator::Add, "+"},        {Operator::Subtract, "-"},
      {Operator::Multiply, "*"},     {Operator::Divide, "/"},     {Operator::FloorDivide, "/"},
      {Operator::Remainder, "%"},    {Operator::ShiftLeft, "<<"}, {Operator::ShiftRight, ">>"},
      {Operator::BitAnd, "&"},       {Operator::BitOr, "|"},      {Operator::BitXor, "^"},
      {Operator::Equal, "=="},       {Operator::NotEqual, "!="},  {Operator::Less, "<"},
      {Operator::LessOrEqual, "<="}, {Operator::Greater, ">"},    {Operator::GreaterOrEqual, ">="},
      {Operator::Increment, "++"},   {Operator::Decrement, "--"}};
  const auto own = syntax.operators.find(kind);
  return own != syntax.operators.end() ? own->second : usual.at(kind);
}

}  // namespace kata
