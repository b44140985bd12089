// The source of anything that runs: a user's work, a checker, a generator or a validator.
#pragma once

#include <map>

#include "judge/model/finding.hpp"

namespace kata {

// The copies of the files from the folders of -I have names that start with this.
inline constexpr std::string_view kLibraryPrefix = "kata-library/";

struct SourceFile {
  std::string name;  // Relative to the folder in which it is built.
  std::string text;
  std::string shownName{};  // As the user knows it. Empty for a file that is not theirs.
  bool isIncluded = false;  // A package has added it. It is built, and shown, like one of theirs.

  bool isFromLibrary() const { return name.starts_with(kLibraryPrefix); }
  bool isUsersOwn() const { return !shownName.empty() && !isFromLibrary(); }
};

// Where the further files that a submission takes in may come from. `completed` reads them.
struct Origin {
  // A file whose name in the build starts with a key lies in that key's folder. "" is the submission's own.
  std::map<std::string, std::string> folders{};
  // For a problem's own programs: a non-breaking space is meant, and each {{name}} is filled in.
  bool keepsSpaces = false;
  std::map<std::string, std::string> constants{};
  std::string linksWithin{};  // As in SourceOptions.
  bool wasSearched = false;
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
  bool isWholeProgram = false;  // Then none of the problem's functions is looked for in it.
  Origin origin{};
  Words settings{};  // Each is NAME=VALUE: a variable of its environment, and a macro where the language has
                     // those.

  // Nothing unless it is one of the user's.
  const SourceFile* file(std::string_view path) const;
  const SourceFile& start() const { return *file(units.at(0)); }
  // With that line's text. Empty unless the file is one of the user's.
  Place placeOf(std::string_view path, int line, int column = 0) const;
};

// The NAME in NAME=VALUE.
inline std::string nameOfSetting(const std::string& setting) { return setting.substr(0, setting.find('=')); }

}  // namespace kata
