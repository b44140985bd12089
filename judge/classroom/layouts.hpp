// Reads the names in a download as one system writes them. layout_choice.cpp chooses among these readings.
#pragma once

#include "judge/classroom/gradebook.hpp"

namespace kata {

// What a file's name says.
struct Claim {
  std::string owner{};  // Equal for the files of one submission, and only for those.
  std::string id{};
  std::string name{};
  std::string file{};     // Empty for a receipt, and for an empty folder.
  std::string attempt{};  // Later ones sort later.
  bool late = false;
  bool looksLikeDate = false;  // What was read as ids may be a date.
  Words otherIds{};            // Which fit as well.
};

// One for each file: nothing for a file that is nobody's.
using Claims = std::vector<std::optional<Claim>>;

// `gradebook` may be null.
Claims claimsIn(Layout layout, const std::vector<NamedFile>& files, const Gradebook* gradebook);

// In the order of their names.
std::vector<Student> studentsOf(Layout layout, const std::vector<NamedFile>& files, const Claims& claims);

// "Moodle", "Canvas", "Blackboard" or "folders".
std::string nameOf(Layout layout);

}  // namespace kata
