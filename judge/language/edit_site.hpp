// What the makers of edits ask about one outline, and where they put what they make.
#pragma once

#include <algorithm>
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

  // The statement that holds this node. A statement is its own.
  const Node* statementAround(const Node& inner) const;
  // The one after it in its block.
  const Node* nextStatement(const Node& statement) const;
  // Within its function.
  const Node* loopAround(const Node& inner) const;
  // The statements of a body, whether or not it is a block.
  std::vector<const Node*> statementsOf(const Node* body) const;
  // The function around the node, or else the whole file.
  const Node& routineAround(const Node& inner) const;

  // The one that this node names, unless it is a library's.
  const Declaration* variableOf(const Node& name) const;
  // Whether the name is first given its value here.
  bool defines(const Node& name) const;
  // The user's variables that occur in it, each once.
  std::vector<const Declaration*> variablesIn(const Node& root) const;
  // Those that have a value where this node starts.
  std::vector<const Declaration*> variablesBefore(const Node& place) const;
  // Of those, the ones that may hold a whole number.
  std::vector<const Declaration*> numbersBefore(const Node& place) const;
  // Whether all the variables in `moved` have a value at `place`.
  bool canStandAt(const Node& moved, const Node& place) const;
  std::vector<const Declaration*> variablesNamed(const std::string& name) const;
  // The node that declares it, or that gives it its first value.
  const Node* definitionOf(const Declaration& variable) const;
  // The nodes that name it, but for the one that defines it.
  const std::vector<const Node*>& usesOf(const Declaration& variable) const;
  // Whether the value that this node names, or a part of it, may be changed through it.
  bool mayBeWritten(const Node& name) const;
  bool isEverWritten(const Declaration& variable) const;
  // The name of the function or the method that it calls.
  std::string calleeOf(const Node& call) const;
  // Of the call of a method.
  const Node* objectOf(const Node& call) const;
  // The user's own function that it calls.
  const OutlineFunction* functionCalled(const Node& call) const;
  // The ways in which the function returns elsewhere, of those that could stand here.
  Words returnsFor(const Node& statement) const;

  const ValueSort& sortOf(const Declaration& variable) const;
  ValueSort sortOf(const Node& expression) const;
  bool isWhole(const Node& expression) const;
  std::string spelled(Operator kind) const;

  // The blanks before it. Nothing if other text stands before it on its line.
  std::optional<std::string> marginOf(const Node& statement) const;
  // These put a statement beside another, under the same condition or loop. Further lines of `added` start
  // at the margin 0.
  Replacements after(const Node& statement, const std::string& added) const;
  Replacements before(const Node& statement, const std::string& added) const;

  Edit& add(EditKind kind, Replacements replacements, double likelihood = 1) {
    return edits.emplace_back(Edit{kind, std::move(replacements), likelihood});
  }
  Edit& replace(EditKind kind, const Span& span, std::string with, double likelihood = 1) {
    return add(kind, {replacing(span, std::move(with))}, likelihood);
  }
  // The statement may be given without its semicolon.
  Edit& addAfter(EditKind kind, const Node& statement, const std::string& added, double likelihood = 1);
  Edit& addBefore(EditKind kind, const Node& statement, const std::string& added, double likelihood = 1);

  const Outline& outline;
  const std::string& text;
  const EditSyntax& syntax;
  const bool hasBraces;
  Edits edits;

 private:
  std::string withEnd(const std::string& statement) const;
  std::string separatorAt(const Node& statement) const;
  bool needsBraces(const Node& statement) const;

  // By declaration.
  std::vector<ValueSort> sorts_;
  std::vector<std::vector<const Node*>> uses_;
  std::vector<const Node*> definitions_;
  std::multimap<std::string, const Declaration*> variablesByName_;
};

// `and` or `or`.
bool isJoined(const Node& condition);
bool isComparison(const Node& expression);
bool isArithmetic(Operator kind);

}  // namespace kata
