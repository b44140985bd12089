// What the makers of edits ask about one outline, and where they put what they make.
#pragma once

#include <span>

#include "judge/language/editing.hpp"

namespace kata {

// All the types of whole numbers count as this one.
constexpr const char* kWholeSort = "whole";

// What is known of a value's type: enough to say whether another value could stand in its place.
struct ValueSort {
  bool isScalar = true;
  std::string type{};  // Empty if only its use shows what it is.

  bool fits(const ValueSort& other) const {
    return isScalar == other.isScalar && (type.empty() || other.type.empty() || type == other.type);
  }
};

class EditSite {
 public:
  explicit EditSite(const Original& original);

  const Node& node(int index) const { return outline.nodes[index]; }
  const Node& parentOf(const Node& child) const { return node(child.parent); }
  const Node* childOf(const Node& parent, Role role) const { return outline.childOf(parent, role); }
  std::vector<const Node*> childrenOf(const Node& parent, Role role) const;
  // The node itself, and all below it.
  std::span<const Node> treeOf(const Node& root) const;
  std::string textOf(const Node& one) const { return std::string(one.span.in(text)); }
  // The innermost.
  const OutlineFunction* functionAround(const Node& inner) const;

  // The one that this node names, unless it is a library's.
  const Declaration* variableOf(const Node& name) const;
  // Whether the name is first given its value here.
  bool defines(const Node& name) const;
  // The user's variables that occur in it, each once.
  std::vector<const Declaration*> variablesIn(const Node& root) const;
  // Those that have a value where this node starts.
  std::vector<const Declaration*> variablesBefore(const Node& place) const;
  // The name of the function or the method that it calls.
  std::string calleeOf(const Node& call) const;

  const ValueSort& sortOf(const Declaration& variable) const;
  ValueSort sortOf(const Node& expression) const;
  bool isWhole(const Node& expression) const;
  std::string spelled(Operator kind) const;

  void add(EditKind kind, std::vector<Replacement> replacements) {
    edits.push_back({kind, std::move(replacements)});
  }
  void replace(EditKind kind, const Span& span, std::string with) {
    add(kind, {replacing(span, std::move(with))});
  }

  const Outline& outline;
  const std::string& text;
  const EditSyntax& syntax;
  const bool hasBraces;
  Edits edits;

 private:
  std::vector<ValueSort> sorts_;  // By declaration.
};

void addTokenEdits(EditSite& site);
void addExpressionEdits(EditSite& site, const Node& expression);
void addConditionEdits(EditSite& site, const Node& condition);
void addStatementEdits(EditSite& site, const Node& statement);

}  // namespace kata
