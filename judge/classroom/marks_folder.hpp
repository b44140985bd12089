// The folder that `kata grade` writes. It replaces only what the judge itself wrote there.
#pragma once

#include <map>
#include <set>

#include "judge/model/finding.hpp"
#include "judge/support/files.hpp"

namespace kata {

inline constexpr const char* kOverridesFile = "overrides.csv";

class MarksFolder {
 public:
  // Makes it, and locks it. One that holds anything else, or is in use, is a UsageError.
  explicit MarksFolder(fs::path path);

  const fs::path& path() const { return path_; }

  // Removes the students' files of the last run, unless they were edited.
  void clearStudentFiles();
  // Below feedback/ or sources/. A file of the lecturer's stays in its place.
  void writeStudentFile(const std::string& name, const std::string& text);
  // Moves the file `made` in. A file of the lecturer's gets another name, unless it is `input`, from which
  // the new one was made.
  void placeReport(const std::string& name, const fs::path& made, const fs::path& input = {});
  // What has happened to the lecturer's files since the last call.
  Findings takeRemarks() { return std::exchange(remarks_, {}); }
  // Forgets what earlier runs wrote.
  void finish();

 private:
  void adoptFilesFromBeforeJournal();
  bool isOwn(const std::string& name) const;
  void record(const std::string& name, const std::string& hash);

  fs::path path_;
  Descriptor lock_;
  Descriptor journal_;
  std::map<std::string, std::set<std::string>>
      written_;  // For each name, the hashes of what the judge put there.
  Findings remarks_;
};

// A name for a file that any system allows, and that is not among `taken`.
std::string fileNameFor(const std::string& name, const std::string& id, std::set<std::string>& taken);

}  // namespace kata
