// The state of a search, as one function shows it: the cells that it looks at, and the sets that it asks.
#pragma once

#include "judge/language/edit_site.hpp"

namespace kata {

// Such as `seen[row][column]`.
struct Cell {
  const Node* container = nullptr;
  std::vector<const Node*> indices{};
};

// Nothing unless the node is a whole cell of one of the user's variables.
std::optional<Cell> cellOf(const EditSite& site, const Node& node);
// The container of one cell, with the indices of another.
std::string cellText(const EditSite& site, const Node& container, const std::vector<const Node*>& indices);
// One cell for each container that the file uses with this many indices, of those that `place` can reach.
std::vector<Cell> containersAt(const EditSite& site, const Node& place, std::size_t indexCount);
// The literals that the container's cells are given or compared with, or that it is made with.
std::vector<const Node*> literalsOf(const EditSite& site, const Node& container);
// The first few different ones.
Words marksOf(const EditSite& site, const Node& container);

// Such as `word in seen`, or `seen.add(word)`.
struct Membership {
  const Node* set = nullptr;
  const Node* item = nullptr;
  bool changesSet = false;
};

std::optional<Membership> membershipOf(const EditSite& site, const Node& node);
// Fills in one of the syntax's patterns.
std::string filled(const std::string& pattern, const std::string& first, const std::string& second = "");

bool callsItself(const EditSite& site, const OutlineFunction& function);
// Whether it calls a function that calls itself.
bool entersRecursion(const EditSite& site, const Node& root);

}  // namespace kata
