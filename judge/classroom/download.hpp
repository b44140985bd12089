// Who handed in what, in a download from Moodle, Canvas, Blackboard or GitHub Classroom, or one made by hand.
#pragma once

#include "judge/classroom/matching.hpp"
#include "judge/support/scratch.hpp"

namespace kata {

// A download, as one layout reads it.
struct Division {
  Layout layout = Layout::Folders;
  std::vector<Student> students{};
  std::vector<Match> matches{};  // One for each student. Without a gradebook, they are empty.
  Words unclaimed{};             // Files that are nobody's.
};

struct Download : Division {
  Scratch unpacked{};
};

// Of the word that --layout takes.
Layout parseLayout(const std::string& word);

// An archive or a folder. `gradebook` may be null. It is a UsageError if there is no student, if the layout
// is in doubt, or if the gradebook matches nobody.
Download readDownload(const fs::path& path, const Gradebook* gradebook = nullptr,
                      std::optional<Layout> layout = {});

}  // namespace kata
