// One submission in a download: a student's, or a team's.
#pragma once

#include "judge/language/project.hpp"

namespace kata {

// How a download names its files.
enum class Layout { Moodle, Blackboard, Canvas, Folders };

struct Student {
  std::string id{};
  std::string name{};
  bool late = false;
  std::vector<NamedFile> files{};  // Of the last attempt, under their own names.
  Words earlier{};                 // Files of the attempts before.
  Findings review{};
  Findings warnings{};
};

}  // namespace kata
