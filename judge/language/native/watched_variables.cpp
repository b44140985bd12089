#include "judge/language/native/watched_variables.hpp"

#include <algorithm>

namespace kata {

bool isDeclaredWith(const Outline& outline, const OutlineFunction& function,
                    std::initializer_list<std::string_view> keywords) {
  const auto isOneOfThem = [&](const Token& token) { return isOneOf(token.text, keywords); };
  return std::any_of(outline.tokenFrom(function.span.begin.offset),
                     outline.tokenFrom(function.nameSpan.begin.offset), isOneOfThem);
}

WatchedVariables::WatchedVariables(const Outline& outline, const OutlineFunction& function, bool looksOutside)
    : outline_(outline), function_(function), looksOutside_(looksOutside) {
  if (looksOutside) findNamed(outline.nodes[function.body]);
}

void WatchedVariables::findNamed(const Node& node) {
  for (const int child : node.children) findNamed(outline_.nodes[child]);
  if (node.declaration == kNoIndex) return;
  const Declaration& declaration = outline_.declarations[node.declaration];
  const std::string& firstWord = outline_.tokenFrom(node.span.begin.offset)->text;
  const bool isPlainName = node.kind == NodeKind::Name && firstWord == declaration.name;
  const bool isOwnMember = node.kind == NodeKind::Member && firstWord == "this" &&
                           outline_.nodes[node.children.at(0)].children.empty();
  const bool isNew = std::find(named_.begin(), named_.end(), &declaration) == named_.end();
  if ((isPlainName || isOwnMember) && declaration.isVariable() && !isOwn(declaration) && isNew)
    named_.push_back(&declaration);
}

bool WatchedVariables::isOwn(const Declaration& variable) const {
  return !variable.isInOtherFile && function_.span.holds(variable.span.begin.offset);
}

// A global, or a field of the function's object. To name any other outer variable would capture it.
bool WatchedVariables::isReachedUnnamed(const Declaration& variable) const {
  const auto holdsIt = [&](const OutlineFunction& other) {
    return other.span.holds(variable.span.begin.offset);
  };
  if (variable.kind != DeclarationKind::Field)
    return std::none_of(outline_.functions.begin(), outline_.functions.end(), holdsIt);
  const Node& around = outline_.nodes[outline_.nodes[function_.node].parent];
  const bool isInItsClass = around.kind == NodeKind::Class && around.span.end == variable.scope.end;
  return isInItsClass && !function_.owner.empty() && !isDeclaredWith(outline_, function_, {"static"});
}

// An outer constant never changes, and may have no address. Nor has a bit field.
bool WatchedVariables::isWorthWatching(const Declaration& variable) const {
  if (variable.kind != DeclarationKind::Field)
    return isOwn(variable) || !variable.isConstant || variable.isReference;
  const auto next = outline_.tokenFrom(variable.span.end.offset);
  return variable.isInOtherFile || next == outline_.tokens.end() || next->text != ":";
}

std::vector<const Declaration*> WatchedVariables::at(std::size_t offset) const {
  const std::vector<const Declaration*> inScope = outline_.variablesAt(offset);
  std::vector<const Declaration*> watched;
  for (const Declaration* variable : inScope) {
    const bool isNamed = std::find(named_.begin(), named_.end(), variable) != named_.end();
    if (isOwn(*variable) || isNamed || (looksOutside_ && isReachedUnnamed(*variable)))
      watched.push_back(variable);
  }
  // The outline gives no scope here to those of another file, of a base class or of an unnamed namespace.
  for (const Declaration* variable : named_) {
    const auto hasItsName = [&](const Declaration* other) { return other->name == variable->name; };
    if (std::none_of(inScope.begin(), inScope.end(), hasItsName)) watched.push_back(variable);
  }
  std::erase_if(watched, [&](const Declaration* variable) { return !isWorthWatching(*variable); });
  std::stable_sort(watched.begin(), watched.end(), [&](const Declaration* a, const Declaration* b) {
    return std::pair(!isOwn(*a), a->span.begin.offset) < std::pair(!isOwn(*b), b->span.begin.offset);
  });
  return watched;
}

}  // namespace kata
