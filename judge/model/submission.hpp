// The source of anything that runs: a user's work, a checker, a generator or a validator.
#pragma once

#include "judge/model/finding.hpp"

namespace kata {

struct SourceFile {
  std::string name;  // Relative to the folder in which it is built.
  std::string text;
  std::string shownName{};  // As the user knows it. Empty for a file that is not theirs.
};

// Read and cleaned up: all of the user's text that a compiler will ever see.
struct Submission {
  std::string name;  // As the user gave it.
  std::vector<SourceFile> files{};
  // The files that make one program; it starts in the first. Empty for a project that is not yet divided.
  Words units{};
  Words compilerOptions{};  // -I and -D.
  Findings notes{};
  std::string program{};  // In a project, the file in which this program starts.
  bool oneOfSeveral = false;

  // Nothing unless it is one of the user's.
  const SourceFile* file(std::string_view path) const;
  const SourceFile& start() const { return *file(units.at(0)); }
  // With that line's text. Empty unless the file is one of the user's.
  Place placeOf(std::string_view path, int line) const;
  bool mentions(std::initializer_list<std::string_view> parts) const;
};

}  // namespace kata
