// Which variables a step in a C or C++ function can name, so that the recorded copy still compiles and
// captures nothing new.
#pragma once

#include "judge/model/outline.hpp"

namespace kata {

class WatchedVariables {
 public:
  // Without `looksOutside`, only the function's own are watched.
  WatchedVariables(const Outline& outline, const OutlineFunction& function, bool looksOutside);

  // The function's own come first. Each group is in the order of the text.
  std::vector<const Declaration*> at(std::size_t offset) const;

 private:
  bool isOwn(const Declaration& variable) const;
  bool isReachedUnnamed(const Declaration& variable) const;
  bool isWorthWatching(const Declaration& variable) const;
  void findNamed(const Node& node);

  const Outline& outline_;
  const OutlineFunction& function_;
  const bool looksOutside_;
  std::vector<const Declaration*> named_;  // The outer ones that the function's text uses.
};

// Whether one of these keywords stands before the function's name.
bool isDeclaredWith(const Outline& outline, const OutlineFunction& function,
                    std::initializer_list<std::string_view> keywords);

}  // namespace kata
