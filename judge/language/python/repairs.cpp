#include "judge/language/python/repairs.hpp"

#include <fmt/core.h>

namespace kata {
namespace {

// `[row] * n` holds one list n times.
void addSeparateRows(EditSite& site, const Node& product) {
  if (product.kind != NodeKind::Binary || !product.uses(Operator::Multiply)) return;
  const Node& list = site.node(product.children[0]);
  if (list.kind != NodeKind::List || list.children.size() != 1) return;
  const Node& row = site.node(list.children[0]);
  if (row.kind >= NodeKind::Number && row.kind <= NodeKind::Unary) return;
  const std::string item = site.textOf(row) + (row.kind == NodeKind::Name ? ".copy()" : "");
  const std::string count = site.textOf(site.node(product.children[1]));
  site.replace(EditKind::SharedRow, product.span, fmt::format("[{} for _ in range({})]", item, count));
}

// An assignment in a function makes a local variable, unless the function says otherwise.
void addOuterScope(EditSite& site, const Node& name) {
  const OutlineFunction* function = site.functionAround(name);
  if (!site.defines(name) || function == nullptr || function->isLambda || name.role != Role::Target) return;
  const Declaration& local = *site.variableOf(name);
  const Node& first = *site.statementsOf(&site.node(function->body)).front();
  const bool isSet = site.parentOf(name).kind == NodeKind::Assign;
  for (const Declaration& outer : site.outline.declarations) {
    if (&outer == &local || outer.name != local.name || !isSet) continue;
    if (outer.kind == DeclarationKind::Field)
      site.add(EditKind::Scope, {inserting(name.span.begin.offset, "self.")});
    if (!outer.scope.holds(name.span.begin.offset)) continue;
    const bool isGlobal = outer.scope.size() == site.node(0).span.size();
    site.addBefore(EditKind::Scope, first, (isGlobal ? "global " : "nonlocal ") + local.name).subjects = {
        name.span};
  }
}

// `board = solved` leaves the caller's list as it was.
void addAssignmentInPlace(EditSite& site, const Node& assignment) {
  const Node& target = site.node(assignment.children.front());
  const Node& value = site.node(assignment.children.back());
  const Declaration* variable = site.variableOf(target);
  if (variable == nullptr) return;
  if (assignment.uses(Operator::Add)) {
    const std::string sum = fmt::format("{0} = {0} + {1}", site.textOf(target), site.textOf(value));
    if (!site.isWhole(value)) site.replace(EditKind::Reference, assignment.span, sum, 0.5);
  } else if (variable->kind == DeclarationKind::Parameter) {
    site.add(EditKind::Reference, {inserting(target.span.end.offset, "[:]")}, 0.8);
  }
  // `items = items.sort()` leaves None.
  const Node* object = value.kind == NodeKind::Call ? site.objectOf(value) : nullptr;
  if (object != nullptr && site.variableOf(*object) == variable)
    site.replace(EditKind::Result, assignment.span, site.textOf(value), 2);
}

void addCopies(EditSite& site, const Node& value) {
  const Node& user = site.parentOf(value);
  const bool isKept = value.role == Role::Value || value.role == Role::Argument;
  if (!isKept || user.kind == NodeKind::Index || isOneOf(site.calleeOf(user), {"len", "range"})) return;
  const std::string written = site.textOf(value);
  const bool isShallowCopy = written.ends_with("[:]") || isOneOf(site.calleeOf(value), {"copy", "list"});
  const bool isContainer = site.variableOf(value) != nullptr && !site.sortOf(value).isScalar;
  const bool isStored = site.calleeOf(user) == "append";
  if (isShallowCopy || isContainer) {
    const auto variables = site.variablesIn(value);
    const std::string rows = isContainer || variables.size() != 1 ? written : variables[0]->name;
    site.replace(EditKind::Reference, value.span, "[row[:] for row in " + rows + "]",
                 isStored || isShallowCopy ? 0.7 : 0.1);
  }
  if (site.variableOf(value) != nullptr && !isContainer && isStored)
    site.replace(EditKind::Reference, value.span, written + "[:]", 0.7);
  if (isContainer)
    site.replace(EditKind::Reference, value.span, "list(" + written + ")", isStored ? 0.7 : 0.15);
}

void addConversions(EditSite& site, const Node& value) {
  const Node& user = site.parentOf(value);
  const bool isValue = value.role == Role::Value || value.role == Role::Argument || isComparison(user);
  const bool isNamed =
      site.variableOf(value) != nullptr || value.kind == NodeKind::Index || value.kind == NodeKind::Call;
  if (!isValue || !isNamed || site.mayBeWritten(value)) return;
  const std::string written = site.textOf(value);
  const auto wrap = [&](EditKind kind, const char* function, double likelihood) {
    site.replace(kind, value.span, function + ("(" + written + ")"), likelihood);
  };
  if (site.calleeOf(value) == "range") {
    site.replace(EditKind::Conversion, value.span, "map(str, " + written + ")", 0.3);
    return;
  }
  const bool isInput = isOneOf(site.calleeOf(value), {"input", "readline"});
  const bool meetsCell =
      site.node(user.children[0]).kind == NodeKind::Index && &site.node(user.children[0]) != &value;
  if (site.sortOf(value).isScalar) {
    wrap(EditKind::Conversion, "str", meetsCell ? 0.5 : 0.05);
    wrap(EditKind::Conversion, "int", isInput ? 3 : 0.05);
  }
  if (value.role == Role::Value || user.uses(Operator::In) || user.uses(Operator::NotIn)) {
    wrap(EditKind::Conversion, "set", 0.1);
    wrap(EditKind::Order, "sorted", 0.15);
  }
  if (site.sortOf(value).isScalar && value.kind != NodeKind::Call) return;
  wrap(EditKind::Conversion, "tuple", 0.1);
  wrap(EditKind::Conversion, "\"\".join", 0.05);
}

// `item in values` goes through a whole list, and finds an item of a set at once.
void addSetForList(EditSite& site, const Node& test) {
  if (!test.uses(Operator::In) && !test.uses(Operator::NotIn)) return;
  const Declaration* list = site.variableOf(site.node(test.children.back()));
  const Node* definition = list == nullptr ? nullptr : site.definitionOf(*list);
  if (definition == nullptr) return;
  Edit edit{EditKind::Conversion, {}, 1, {list->span}};
  if (const Node* value = site.childOf(*definition, Role::Value);
      value != nullptr && definition->kind == NodeKind::Assign) {
    if (site.calleeOf(*value) == "set") return;
    const Node* source = site.calleeOf(*value) == "list" ? site.childOf(*value, Role::Argument) : value;
    edit.replacements = {
        replacing(value->span, "set(" + (source == nullptr ? "" : site.textOf(*source)) + ")")};
  } else if (list->kind == DeclarationKind::Parameter) {
    const Node& first = *site.statementsOf(site.childOf(site.parentOf(*definition), Role::Body)).front();
    edit.replacements = site.before(first, fmt::format("{0} = set({0})", list->name));
    edit.subjects = {test.span};
  }
  if (edit.replacements.empty()) return;
  for (const Node* use : site.usesOf(*list)) {
    const Node& member = site.parentOf(*use);
    if (member.kind == NodeKind::Member && site.textOf(member).ends_with(".append"))
      edit.replacements.push_back(replacing(member.span, site.textOf(*use) + ".add"));
  }
  site.edits.push_back(std::move(edit));
}

void addRepairsOfRange(EditSite& site, const Node& call, const std::vector<const Node*>& arguments) {
  if (arguments.size() > 1) {
    site.add(EditKind::Term, {{arguments[0]->span.begin.offset, arguments[1]->span.begin.offset, ""}}, 0.5);
    return;
  }
  const std::string end = site.textOf(*arguments[0]);
  site.replace(EditKind::OffByOne, arguments[0]->span, "1, " + end, 0.3);
  site.replace(EditKind::OffByOne, arguments[0]->span, "1, " + end + " + 1", 0.7);
  const auto numbers = site.numbersBefore(call);
  for (const Declaration* start : numbers) {
    const double likelihood = sharedAmong(numbers, start->kind == DeclarationKind::Parameter ? 3 : 1);
    site.replace(EditKind::Term, arguments[0]->span, start->name + ", " + end, likelihood);
    site.replace(EditKind::Term, arguments[0]->span, start->name + " + 1, " + end, likelihood / 3);
  }
}

void addRepairsOfCall(EditSite& site, const Node& call) {
  if (site.functionCalled(call) != nullptr) return;
  const std::string name = site.calleeOf(call);
  const auto arguments = site.childrenOf(call, Role::Argument);
  const Node* object = site.objectOf(call);
  const std::string owner = object == nullptr ? "" : site.textOf(*object);
  const std::string argument = arguments.size() == 1 ? site.textOf(*arguments[0]) : "";
  const auto become = [&](const std::string& text, double likelihood) {
    site.replace(EditKind::Function, call.span, text, likelihood);
  };
  if (name == "range" && !arguments.empty()) addRepairsOfRange(site, call, arguments);
  if (name == "randint" && arguments.size() == 2)
    site.replace(EditKind::OffByOne, arguments[1]->span, site.textOf(*arguments[1]) + " - 1", 2);
  // These take the items of their argument, and not the argument itself.
  if (isOneOf(name, {"set", "deque", "list"}) && !argument.empty() && arguments[0]->kind != NodeKind::List)
    site.replace(EditKind::Conversion, arguments[0]->span, "[" + argument + "]", 0.7);
  if (name == "deque" && !argument.empty())
    site.replace(EditKind::Conversion, arguments[0]->span, "[" + argument + "]", 0.5);
  if (object == nullptr) {
    const bool isIdle = site.parentOf(call).kind == NodeKind::Evaluate;
    if (name == "sorted" && isIdle) become(argument + ".sort()", 10);
    return;
  }
  if (name == "append") become(owner + ".extend(" + argument + ")", 0.3);
  if (name == "extend") become(owner + ".append(" + argument + ")", 1.5);
  if (isOneOf(name, {"remove", "pop", "clear"})) become(owner + ".pop()", 1.5);
  if (name == "remove") become(owner + ".discard(" + argument + ")", 0.5);
  if (name == "append" && call.role == Role::Argument)
    site.replace(EditKind::Result, call.span, owner + " + [" + argument + "]", 5);
  if (!contains(site.text, "heappush") && !contains(site.text, "heappop")) return;
  if (name == "append") become("heapq.heappush(" + owner + ", " + argument + ")", 1);
  if (name == "pop") become("heapq.heappop(" + owner + ")", 1);
}

void addRepairsOfMember(EditSite& site, const Node& member) {
  // A method that is named, and not called.
  const bool isLibrarys =
      member.declaration == kNoIndex && member.role != Role::Callee && member.role != Role::Object;
  if (isLibrarys) site.add(EditKind::Function, {inserting(member.span.end.offset, "()")}, 5);
}

// A generator that calls itself must pass on what that call gives.
void addYieldFrom(EditSite& site, const Node& statement) {
  const Node& call = site.node(statement.children.at(0));
  const OutlineFunction* called = call.kind == NodeKind::Call ? site.functionCalled(call) : nullptr;
  if (called != nullptr && containsWord(called->span.in(site.text), "yield"))
    site.add(EditKind::Result, {inserting(call.span.begin.offset, "yield from ")}, 5);
}

}  // namespace

void addPythonRepairs(EditSite& site, const Node& node) {
  if (node.kind == NodeKind::Evaluate) addYieldFrom(site, node);
  if (!node.isExpression()) return;
  if (node.kind == NodeKind::Name) addOuterScope(site, node);
  if (node.kind == NodeKind::Member) addRepairsOfMember(site, node);
  if (node.kind == NodeKind::Assign) addAssignmentInPlace(site, node);
  if (node.kind == NodeKind::Call) addRepairsOfCall(site, node);
  addSeparateRows(site, node);
  addSetForList(site, node);
  addCopies(site, node);
  addConversions(site, node);
}

}  // namespace kata
