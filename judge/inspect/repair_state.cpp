#include "judge/inspect/repair_state.hpp"

#include <fmt/core.h>

namespace kata {
namespace {

bool isMarkLiteral(const EditSite& site, const Node& node) {
  if (node.uses(Operator::Negate)) return site.node(node.children[0]).kind == NodeKind::Number;
  const bool isLiteral = node.kind >= NodeKind::Number && node.kind <= NodeKind::Null;
  return isLiteral && !site.parentOf(node).uses(Operator::Negate) && node.span.size() <= 5;
}

}  // namespace

std::optional<Cell> cellOf(const EditSite& site, const Node& node) {
  const bool isRow = node.role == Role::Object && site.parentOf(node).kind == NodeKind::Index;
  if (node.kind != NodeKind::Index || isRow) return std::nullopt;
  Cell cell{&node};
  while (cell.container->kind == NodeKind::Index) {
    if (cell.container->children.size() != 2) return std::nullopt;
    cell.indices.insert(cell.indices.begin(), &site.node(cell.container->children[1]));
    cell.container = &site.node(cell.container->children[0]);
  }
  if (site.variableOf(*cell.container) == nullptr) return std::nullopt;
  return cell;
}

std::string cellText(const EditSite& site, const Node& container, const std::vector<const Node*>& indices) {
  std::string text = site.textOf(container);
  for (const Node* index : indices) text += "[" + site.textOf(*index) + "]";
  return text;
}

std::vector<Cell> containersAt(const EditSite& site, const Node& place, std::size_t indexCount) {
  std::vector<Cell> found;
  const auto addFirstCellOf = [&](const std::string& name) {
    for (const Declaration* variable : site.variablesNamed(name)) {
      for (const Node* use : site.usesOf(*variable)) {
        while (use->role == Role::Object && site.parentOf(*use).kind == NodeKind::Index)
          use = &site.parentOf(*use);
        const auto cell = cellOf(site, *use);
        if (cell && cell->indices.size() == indexCount) return found.push_back(*cell);
      }
    }
  };
  Words names;
  for (const Declaration* variable : site.variablesBefore(place)) names.push_back(variable->name);
  // The fields that this function uses, whose names alone may not reach them.
  for (const Node& member : site.treeOf(site.routineAround(place))) {
    const Declaration* field = member.kind == NodeKind::Member ? site.variableOf(member) : nullptr;
    if (field != nullptr) appendIfNew(names, field->name);
  }
  for (const std::string& name : names) addFirstCellOf(name);
  return found;
}

std::vector<const Node*> literalsOf(const EditSite& site, const Node& container) {
  std::vector<const Node*> literals;
  // A function may have a parameter of its own for the same container.
  for (const Declaration* variable : site.variablesNamed(site.variableOf(container)->name)) {
    for (const Node* use : site.usesOf(*variable)) {
      while (use->role == Role::Object) use = &site.parentOf(*use);
      const Node& user = site.parentOf(*use);
      if (use->kind != NodeKind::Index || (user.kind != NodeKind::Assign && !isComparison(user))) continue;
      const Node& value = site.node(user.children.back());
      if (isMarkLiteral(site, value)) literals.push_back(&value);
    }
    const Node* definition = site.definitionOf(*variable);
    if (definition == nullptr || definition->role == Role::Parameter) continue;
    const Node* filling = nullptr;
    for (const Node& value : site.treeOf(*definition)) {
      const Node& user = site.parentOf(value);
      const bool isOnlyItem = user.kind == NodeKind::List && user.children.size() == 1;
      const bool followsSize = value.role == Role::Argument && site.childOf(user, Role::Argument) != &value;
      if (isMarkLiteral(site, value) && (isOnlyItem || followsSize)) filling = &value;
    }
    if (filling != nullptr) literals.push_back(filling);
  }
  return literals;
}

Words marksOf(const EditSite& site, const Node& container) {
  constexpr std::size_t kMostMarks = 4;
  Words marks;
  for (const Node* literal : literalsOf(site, container)) {
    if (marks.size() < kMostMarks) appendIfNew(marks, site.textOf(*literal));
  }
  return marks;
}

std::optional<Membership> membershipOf(const EditSite& site, const Node& node) {
  Membership found;
  if ((node.uses(Operator::In) || node.uses(Operator::NotIn)) && node.children.size() == 2) {
    found = {&site.node(node.children[1]), &site.node(node.children[0])};
  } else if (node.kind == NodeKind::Call && site.objectOf(node) != nullptr && node.children.size() == 2) {
    const std::string method = "." + site.calleeOf(node) + "(";
    const bool changes =
        contains(site.syntax.addsToSet, method) || contains(site.syntax.removesFromSet, method);
    if (!changes && !isAmong(site.calleeOf(node), site.syntax.lookups)) return std::nullopt;
    found = {site.objectOf(node), &site.node(node.children[1]), changes};
  }
  if (found.set == nullptr || site.variablesIn(*found.set).empty()) return std::nullopt;
  return found;
}

std::string filled(const std::string& pattern, const std::string& first, const std::string& second) {
  return fmt::format(fmt::runtime(pattern), first, second);
}

bool callsItself(const EditSite& site, const OutlineFunction& function) {
  if (function.body == kNoIndex) return false;
  const auto isOwnCall = [&](const Node& call) { return site.calleeOf(call) == function.name; };
  return std::ranges::any_of(site.treeOf(site.node(function.body)), isOwnCall);
}

bool entersRecursion(const EditSite& site, const Node& root) {
  return std::ranges::any_of(site.treeOf(root), [&](const Node& call) {
    const OutlineFunction* called = call.kind == NodeKind::Call ? site.functionCalled(call) : nullptr;
    return called != nullptr && callsItself(site, *called);
  });
}

}  // namespace kata
