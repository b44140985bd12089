#include "judge/model/outline.hpp"

#include <algorithm>
#include <map>

namespace kata {

const Node* Outline::childOf(const Node& parent, Role role) const {
  for (const int child : parent.children) {
    if (nodes[child].role == role) return &nodes[child];
  }
  return nullptr;
}

std::vector<Token>::const_iterator Outline::tokenFrom(std::size_t offset) const {
  const auto isEarlier = [&](const Token& token) { return token.span.begin.offset < offset; };
  return std::partition_point(tokens.begin(), tokens.end(), isEarlier);
}

std::vector<const Declaration*> Outline::variablesAt(std::size_t offset) const {
  std::map<std::string_view, const Declaration*> innermost;
  for (const Declaration& declaration : declarations) {
    if (!declaration.scope.holds(offset)) continue;
    const Declaration*& known = innermost[declaration.name];
    if (known == nullptr || declaration.scope.size() < known->scope.size()) known = &declaration;
  }
  std::vector<const Declaration*> variables;
  for (const auto& [name, declaration] : innermost) {
    if (declaration->isVariable()) variables.push_back(declaration);
  }
  return variables;
}

}  // namespace kata
