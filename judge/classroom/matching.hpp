// Which rows of a gradebook each submission belongs to.
#pragma once

#include "judge/classroom/gradebook.hpp"

namespace kata {

struct Match {
  std::vector<const Enrolled*> students{};  // None if the gradebook lacks them.
  bool isTeam = false;
  std::optional<Finding> doubt{};  // Then no cell may be filled.
};

// One for each submission.
std::vector<Match> matchRows(Layout layout, const std::vector<Student>& submissions,
                             const Gradebook& gradebook);

std::size_t countMatched(const std::vector<Match>& matches);

// Only its letters and digits, in lower case. Systems leave other characters out of a file's name.
std::string squeezed(std::string_view name);

}  // namespace kata
