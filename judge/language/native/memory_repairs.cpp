#include <fmt/core.h>

#include "judge/language/native/editing.hpp"
#include "judge/language/native/repairs.hpp"

namespace kata {
namespace {

bool isPointerType(const OutlineType& type) { return contains(type.text, "*"); }
bool isArrayType(const OutlineType& type) { return type.text.ends_with("]"); }
bool isCharacters(const OutlineType& type) {
  const std::string text = replaceAll(replaceAll(type.text, "const ", ""), " ", "");
  return text == "char*" || (text.starts_with("char[") && !contains(text, "]["));
}

// What a call of malloc is stored in. Empty if it is not stored.
std::string receiverOf(const EditSite& site, const Node& call) {
  const Node* value = &call;
  while (site.parentOf(*value).kind == NodeKind::Cast) value = &site.parentOf(*value);
  const Node& user = site.parentOf(*value);
  if (user.kind == NodeKind::Variable && user.declaration != kNoIndex)
    return site.outline.declarations[user.declaration].name;
  return user.kind == NodeKind::Assign ? site.textOf(site.node(user.children[0])) : "";
}

// The library counts bytes, and a beginner counts items.
void addSizesInBytes(EditSite& site, const Node& call) {
  const std::string name = site.calleeOf(call);
  const auto arguments = site.childrenOf(call, Role::Argument);
  const bool allocates = isOneOf(name, {"malloc", "calloc", "realloc"});
  if (arguments.empty() || (!allocates && !isOneOf(name, {"memcpy", "memmove", "memset", "memcmp"}))) return;
  const Node& size = *arguments.back();
  const std::string block = allocates ? receiverOf(site, call) : site.textOf(*arguments[0]);
  if (block.empty()) return;
  const std::string item = "sizeof(*" + block + ")";
  const auto isSizeOf = [&](const Node& part) {
    return part.span.in(site.text).starts_with("sizeof") && part.kind != NodeKind::Binary;
  };
  const auto tree = site.treeOf(size);
  const auto measure = std::ranges::find_if(tree, isSizeOf);
  const std::string count = size.kind == NodeKind::Binary ? "(" + site.textOf(size) + ")" : site.textOf(size);
  if (measure == tree.end()) {
    site.replace(EditKind::Size, size.span, count + " * " + item, 6);
  } else {
    site.replace(EditKind::Size, measure->span, item, 3);
  }
  // `sizeof` a pointer is not the size of what it points to.
  if (isSizeOf(size)) {
    for (const Declaration* number : site.numbersBefore(call))
      site.replace(EditKind::Size, size.span, number->name + " * " + item, 1);
  }
  if (name == "malloc")
    site.replace(EditKind::FirstValue, call.span, "calloc(1, " + site.textOf(size) + ")", 1);
}

void addFirstValue(EditSite& site, const Node& variable, const Declaration& declaration) {
  const bool isSet =
      site.childOf(variable, Role::Value) != nullptr || site.childOf(variable, Role::Argument) != nullptr;
  if (isSet || variable.role != Role::None || declaration.kind == DeclarationKind::Parameter) return;
  if (declaration.kind == DeclarationKind::Variable && site.functionAround(variable) == nullptr) return;
  const std::size_t end = variable.span.end.offset;
  if (!isArrayType(declaration.type)) {
    if (site.sortOf(declaration).isScalar) site.add(EditKind::FirstValue, {inserting(end, " = 0")}, 2);
    return;
  }
  site.add(EditKind::FirstValue, {inserting(end, " = {0}")}, 2);
  // An array whose size is a variable cannot have a first value.
  const Node* statement = site.statementAround(variable);
  if (statement != nullptr && !site.variablesIn(variable).empty())
    site.addAfter(EditKind::FirstValue, *statement,
                  fmt::format("memset({0}, 0, sizeof {0})", declaration.name), 2);
}

// A local array is gone when its function returns.
void addLongerLife(EditSite& site, const Node& variable, const Declaration& declaration) {
  const Node& statement = site.parentOf(variable);
  if (!isArrayType(declaration.type) || statement.kind != NodeKind::Declare || variable.children.empty())
    return;
  if (site.functionAround(variable) == nullptr) return;
  const auto escapes = [&](const Node* use) { return use->role == Role::Value; };
  if (std::ranges::none_of(site.usesOf(declaration), escapes)) return;
  const std::string count = site.textOf(site.node(variable.children[0]));
  const std::string type(trim(Span{statement.span.begin, declaration.span.begin}.in(site.text)));
  if (statement.children.size() == 1 && !contains(declaration.type.text, "][")) {
    const std::string onHeap =
        fmt::format("{0}* {1} = ({0}*)calloc({2}, sizeof({0}));", type, declaration.name, count);
    site.replace(EditKind::Lifetime, statement.span, onHeap, 2);
  }
  site.add(EditKind::Lifetime, {inserting(statement.span.begin.offset, "static ")});
}

// `results[k] = path` stores the one buffer again and again.
void addCopyOfBuffer(EditSite& site, const Node& assignment) {
  const Node& target = site.node(assignment.children.front());
  const Node& value = site.node(assignment.children.back());
  const Declaration* buffer = site.variableOf(value);
  if (buffer == nullptr || target.kind != NodeKind::Index) return;
  if (!isPointerType(buffer->type) && !isArrayType(buffer->type)) return;
  if (isCharacters(buffer->type))
    site.replace(EditKind::Reference, value.span, "strdup(" + buffer->name + ")", 2);
  for (const Declaration* count : site.numbersBefore(value)) {
    const std::string bytes = fmt::format("{} * sizeof(*{})", count->name, buffer->name);
    site.replace(EditKind::Reference, value.span,
                 fmt::format("memcpy(malloc({0}), {1}, {0})", bytes, buffer->name), 0.7);
  }
}

void addComparisonOfStrings(EditSite& site, const Node& expression) {
  if (site.calleeOf(expression) == "strcmp" && !isComparison(site.parentOf(expression)))
    site.replace(EditKind::Comparison, expression.span, "(" + site.textOf(expression) + " == 0)", 0.5);
  if (!expression.uses(Operator::Equal) && !expression.uses(Operator::NotEqual)) return;
  const Node& first = site.node(expression.children[0]);
  const Node& second = site.node(expression.children[1]);
  if (!isCharacters(first.type) || !isCharacters(second.type)) return;
  const std::string sign = site.spelled(expression.operators[0].kind);
  site.replace(EditKind::Comparison, expression.span,
               fmt::format("strcmp({}, {}) {} 0", site.textOf(first), site.textOf(second), sign));
}

// A string that is built letter by letter needs its closing zero before it is read.
void addEndOfString(EditSite& site, const Node& call) {
  const Node* statement = site.statementAround(call);
  if (statement == nullptr || !site.calleeOf(call).starts_with("str")) return;
  for (const Node* argument : site.childrenOf(call, Role::Argument)) {
    const Declaration* buffer = site.variableOf(*argument);
    if (buffer == nullptr || !isCharacters(buffer->type)) continue;
    for (const Declaration* length : site.numbersBefore(*statement)) {
      const std::string end = fmt::format("{}[{}]", buffer->name, length->name);
      const bool isFilledThere = contains(site.textOf(site.routineAround(call)), end);
      site.addBefore(EditKind::StatementAdded, *statement, end + " = '\\0'", isFilledThere ? 6 : 0.3);
    }
  }
}

// So does a row that a loop has just filled.
void addEndOfFilledString(EditSite& site, const Node& loop) {
  const Node* condition = site.childOf(loop, Role::Condition);
  if (condition == nullptr || !condition->uses(Operator::Less)) return;
  const std::string length = site.textOf(site.node(condition->children.back()));
  for (const Node& cell : site.treeOf(loop)) {
    if (cell.kind != NodeKind::Index || cell.role != Role::Target) continue;
    const Node& row = site.node(cell.children.at(0));
    if (isCharacters(row.type) && site.canStandAt(row, loop))
      site.addAfter(EditKind::StatementAdded, loop, fmt::format("{}[{}] = '\\0'", site.textOf(row), length),
                    1);
  }
}

// The numbers that a function has at hand: its variables, and the bounds of its loops.
Words numbersAt(const EditSite& site, const Node& statement) {
  Words numbers;
  for (const Declaration* number : site.numbersBefore(statement)) numbers.push_back(number->name);
  for (const Node& test : site.treeOf(site.routineAround(statement))) {
    if (test.role != Role::Condition || !test.uses(Operator::Less)) continue;
    const Node& bound = site.node(test.children.back());
    if (site.canStandAt(bound, statement)) appendIfNew(numbers, site.textOf(bound));
  }
  return numbers;
}

// A parameter such as `returnSize`, through which nothing is ever written.
void addUnsetResults(EditSite& site, const Node& exit) {
  const OutlineFunction* function = site.functionAround(exit);
  if (function == nullptr) return;
  for (const OutlineParameter& parameter : function->parameters) {
    if (parameter.declaration == kNoIndex || !isPointerType(parameter.type)) continue;
    if (!site.usesOf(site.outline.declarations[parameter.declaration]).empty()) continue;
    Words values = numbersAt(site, exit);
    if (contains(replaceAll(parameter.type.text, " ", ""), "**")) {
      values.clear();
      for (const Declaration* variable : site.variablesBefore(exit)) {
        if (isPointerType(variable->type) || isArrayType(variable->type)) values.push_back(variable->name);
      }
    }
    for (const std::string& value : values)
      site.addBefore(EditKind::StatementAdded, exit, "*" + parameter.name + " = " + value, 4);
  }
}

void addMissingStar(EditSite& site, const Node& name) {
  const Declaration* pointer = site.variableOf(name);
  if (pointer == nullptr || pointer->kind != DeclarationKind::Parameter || !isPointerType(pointer->type))
    return;
  const Node& user = site.parentOf(name);
  const bool isStepped = user.uses(Operator::Increment) || user.uses(Operator::Decrement);
  if (name.role == Role::Target || isStepped)
    site.replace(EditKind::Reference, name.span, "(*" + pointer->name + ")", 2);
}

// The function's parameters that it changes, though they are only copies.
std::vector<const Declaration*> changedCopies(const EditSite& site, const OutlineFunction& function) {
  std::vector<const Declaration*> copies;
  for (const OutlineParameter& parameter : function.parameters) {
    if (parameter.declaration == kNoIndex) continue;
    const Declaration& variable = site.outline.declarations[parameter.declaration];
    if (site.sortOf(variable).isScalar && !variable.isReference && site.isEverWritten(variable))
      copies.push_back(&variable);
  }
  return copies;
}

// Each of `copies` becomes a pointer, and each caller passes an address.
Replacements asPointers(const EditSite& site, const OutlineFunction& function,
                        const std::vector<const Declaration*>& copies) {
  Replacements changes;
  for (const Declaration* copy : copies) {
    changes.push_back(inserting(copy->span.begin.offset, "*"));
    for (const Node* use : site.usesOf(*copy))
      changes.push_back(replacing(use->span, "(*" + copy->name + ")"));
    const auto position = std::ranges::find(function.parameters, copy->name, &OutlineParameter::name) -
                          function.parameters.begin();
    for (const Node& call : site.outline.nodes) {
      if (call.kind != NodeKind::Call || site.functionCalled(call) != &function) continue;
      const auto arguments = site.childrenOf(call, Role::Argument);
      if (position < std::ssize(arguments))
        changes.push_back(inserting(arguments[position]->span.begin.offset, "&"));
    }
  }
  return changes;
}

void addSharedNumbers(EditSite& site, const Node& definition) {
  const OutlineFunction* function = site.functionAround(definition);
  if (function == nullptr) return;
  const auto copies = changedCopies(site, *function);
  std::vector<std::vector<const Declaration*>> choices;
  choices.reserve(copies.size() + 1);
  for (const Declaration* copy : copies) choices.push_back({copy});
  if (copies.size() > 1) choices.push_back(copies);
  for (const auto& chosen : choices) {
    Replacements changes;
    for (const Declaration* copy : chosen) changes.push_back(inserting(copy->span.begin.offset, "&"));
    if (!site.syntax.hasReferences) changes = asPointers(site, *function, chosen);
    site.add(EditKind::Reference, changes, 1.5).subjects = {chosen[0]->span};
  }
}

}  // namespace

void addMemoryRepairs(EditSite& site, const Node& node) {
  if (node.kind == NodeKind::Variable && node.declaration != kNoIndex) {
    addFirstValue(site, node, site.outline.declarations[node.declaration]);
    addLongerLife(site, node, site.outline.declarations[node.declaration]);
  }
  if (node.kind == NodeKind::Call) {
    addSizesInBytes(site, node);
    addEndOfString(site, node);
  }
  if (node.kind == NodeKind::Call || node.kind == NodeKind::Binary) addComparisonOfStrings(site, node);
  if (node.kind == NodeKind::Assign) addCopyOfBuffer(site, node);
  if (node.kind == NodeKind::For) addEndOfFilledString(site, node);
  if (node.kind == NodeKind::Return) addUnsetResults(site, node);
  if (node.kind == NodeKind::Name) addMissingStar(site, node);
  if (node.kind == NodeKind::Function || node.kind == NodeKind::Lambda) addSharedNumbers(site, node);
}

}  // namespace kata
