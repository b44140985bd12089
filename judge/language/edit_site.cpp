#include "judge/language/edit_site.hpp"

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

}  // namespace

bool isJoined(const Node& condition) {
  return condition.kind == NodeKind::Binary &&
         (condition.uses(Operator::And) || condition.uses(Operator::Or));
}

bool isComparison(const Node& expression) {
  if (expression.kind != NodeKind::Binary) return false;
  const Operator kind = expression.operators.at(0).kind;
  return kind >= Operator::Equal && kind <= Operator::NotIn;
}

bool isArithmetic(Operator kind) { return kind >= Operator::Add && kind <= Operator::BitXor; }

EditSite::EditSite(const Original& original)
    : outline(original.outline),
      text(original.text()),
      syntax(original.build.language->editing()->syntax()),
      hasBraces(original.build.language->hasBraces),
      sorts_(outline.declarations.size()),
      uses_(outline.declarations.size()),
      definitions_(outline.declarations.size()) {
  for (const Declaration& declaration : outline.declarations) {
    if (declaration.isVariable()) variablesByName_.emplace(declaration.name, &declaration);
  }
  for (const Node& name : outline.nodes) {
    if (name.kind == NodeKind::Variable && name.declaration != kNoIndex)
      definitions_[name.declaration] = &name;
    if (variableOf(name) == nullptr) continue;
    if (showsContainer(outline, name)) sorts_[name.declaration].isScalar = false;
    if (defines(name)) {
      definitions_[name.declaration] = &parentOf(name);
    } else {
      uses_[name.declaration].push_back(&name);
    }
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

const Node* EditSite::statementAround(const Node& inner) const {
  const Node* above = &inner;
  while (!above->isStatement() && above->parent != kNoIndex) above = &parentOf(*above);
  return above->isStatement() ? above : nullptr;
}

const Node* EditSite::nextStatement(const Node& statement) const {
  const Node& block = parentOf(statement);
  if (block.kind != NodeKind::Block) return nullptr;
  for (std::size_t i = 0; i + 1 < block.children.size(); ++i) {
    if (&node(block.children[i]) == &statement) return &node(block.children[i + 1]);
  }
  return nullptr;
}

const Node* EditSite::loopAround(const Node& inner) const {
  for (int above = inner.parent; above != kNoIndex; above = node(above).parent) {
    if (node(above).kind == NodeKind::Function || node(above).kind == NodeKind::Lambda) break;
    if (node(above).isLoop()) return &node(above);
  }
  return nullptr;
}

std::vector<const Node*> EditSite::statementsOf(const Node* body) const {
  if (body == nullptr) return {};
  if (body->kind != NodeKind::Block) return {body};
  return childrenOf(*body, Role::None);
}

const Node& EditSite::routineAround(const Node& inner) const {
  const OutlineFunction* function = functionAround(inner);
  return node(function == nullptr || function->node == kNoIndex ? 0 : function->node);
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

std::vector<const Declaration*> EditSite::numbersBefore(const Node& place) const {
  std::vector<const Declaration*> variables = variablesBefore(place);
  std::erase_if(variables, [&](const Declaration* one) { return !sortOf(*one).fits({true, kWholeSort}); });
  return variables;
}

bool EditSite::canStandAt(const Node& moved, const Node& place) const {
  const std::size_t offset = place.span.begin.offset;
  const OutlineFunction* function = functionAround(place);
  return std::ranges::all_of(variablesIn(moved), [&](const Declaration* variable) {
    const std::size_t declared = variable->span.begin.offset;
    if (variable->isInOtherFile || moved.span.holds(declared)) return true;
    const bool isLocal = function == nullptr || function->span.holds(declared);
    return variable->scope.holds(offset) && (!isLocal || declared < offset);
  });
}

std::vector<const Declaration*> EditSite::variablesNamed(const std::string& name) const {
  std::vector<const Declaration*> found;
  const auto [first, last] = variablesByName_.equal_range(name);
  for (auto entry = first; entry != last; ++entry) found.push_back(entry->second);
  return found;
}

const Node* EditSite::definitionOf(const Declaration& variable) const {
  return definitions_[&variable - outline.declarations.data()];
}

const std::vector<const Node*>& EditSite::usesOf(const Declaration& variable) const {
  return uses_[&variable - outline.declarations.data()];
}

bool EditSite::mayBeWritten(const Node& name) const {
  const Node* whole = &name;
  while (whole->role == Role::Object) whole = &parentOf(*whole);
  const Node& parent = parentOf(*whole);
  if (parent.kind == NodeKind::Unary) {
    return parent.uses(Operator::Increment) || parent.uses(Operator::Decrement) ||
           parent.uses(Operator::AddressOf);
  }
  if (whole->role == Role::Callee) return syntax.undoingCalls.contains(calleeOf(parent));
  return whole->role == Role::Target;
}

bool EditSite::isEverWritten(const Declaration& variable) const {
  return std::ranges::any_of(usesOf(variable), [&](const Node* use) { return mayBeWritten(*use); });
}

const Node* EditSite::objectOf(const Node& call) const {
  const Node* callee = childOf(call, Role::Callee);
  return callee == nullptr || callee->kind != NodeKind::Member ? nullptr : childOf(*callee, Role::Object);
}

const OutlineFunction* EditSite::functionCalled(const Node& call) const {
  const Node* callee = childOf(call, Role::Callee);
  if (callee == nullptr || callee->declaration == kNoIndex) return nullptr;
  const auto found = std::ranges::find(outline.functions, calleeOf(call), &OutlineFunction::name);
  return found == outline.functions.end() ? nullptr : &*found;
}

Words EditSite::returnsFor(const Node& statement) const {
  const OutlineFunction* function = functionAround(statement);
  if (function == nullptr || function->body == kNoIndex) return {};
  const auto inScope = variablesBefore(statement);
  const auto isInScope = [&](const Declaration* variable) {
    return std::ranges::count(inScope, variable) > 0;
  };
  Words returns;
  bool givesValue = false;
  for (const Node& other : treeOf(node(function->body))) {
    if (other.kind != NodeKind::Return || functionAround(other) != function) continue;
    givesValue = givesValue || !other.children.empty();
    const bool isShort = treeOf(other).size() <= 3;
    if (isShort && std::ranges::all_of(variablesIn(other), isInScope)) appendIfNew(returns, textOf(other));
  }
  if (!givesValue) appendIfNew(returns, "return" + syntax.statementEnd);
  return returns;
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

std::optional<std::string> EditSite::marginOf(const Node& statement) const {
  const Position& start = statement.span.begin;
  std::string margin = text.substr(start.offset + 1 - start.column, start.column - 1);
  if (!trim(margin).empty()) return std::nullopt;
  return margin;
}

std::string EditSite::separatorAt(const Node& statement) const {
  const auto margin = marginOf(statement);
  if (margin && !needsBraces(statement)) return "\n" + *margin;
  return hasBraces ? " " : "; ";
}

bool EditSite::needsBraces(const Node& statement) const {
  return hasBraces && parentOf(statement).kind != NodeKind::Block;
}

Replacements EditSite::after(const Node& statement, const std::string& added) const {
  const std::string lines = replaceAll(added, "\n", "\n" + marginOf(statement).value_or(""));
  const std::size_t end = statement.span.end.offset;
  if (!needsBraces(statement)) return {inserting(end, separatorAt(statement) + lines)};
  return {inserting(statement.span.begin.offset, "{ "), inserting(end, " " + lines + " }")};
}

Replacements EditSite::before(const Node& statement, const std::string& added) const {
  const std::string lines = replaceAll(added, "\n", "\n" + marginOf(statement).value_or(""));
  const std::size_t begin = statement.span.begin.offset;
  if (!needsBraces(statement)) return {inserting(begin, lines + separatorAt(statement))};
  return {inserting(begin, "{ " + lines + " "), inserting(statement.span.end.offset, " }")};
}

std::string EditSite::withEnd(const std::string& statement) const {
  return statement.ends_with(syntax.statementEnd) ? statement : statement + syntax.statementEnd;
}

Edit& EditSite::addAfter(EditKind kind, const Node& statement, const std::string& added, double likelihood) {
  Edit& edit = add(kind, after(statement, withEnd(added)), likelihood);
  edit.subjects = {statement.span};
  return edit;
}

Edit& EditSite::addBefore(EditKind kind, const Node& statement, const std::string& added, double likelihood) {
  Edit& edit = add(kind, before(statement, withEnd(added)), likelihood);
  edit.subjects = {statement.span};
  return edit;
}

}  // namespace kata
