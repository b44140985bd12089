// From the user's files to a Submission. What cannot be read, or is past a limit, is a UsageError.
#pragma once

#include "judge/model/submission.hpp"
#include "judge/support/files.hpp"

namespace kata {

constexpr std::uint64_t kMostSourceBytes = kMiB;

struct SourceOptions {
  Words libraries{};  // -I
  Words macros{};     // -D
  // For a problem's own programs, in which a non-breaking space is meant.
  bool keepsSpaces = false;
  Words excluded{};  // Patterns, of a project's files.
};

// An archive or a folder is a project. Any other file comes with the headers or modules that it takes in from
// its own folder.
Submission loadSubmission(const fs::path& path, const SourceOptions& options = {});
// All that is named, as one project.
Submission loadTogether(const Words& paths, const SourceOptions& options = {});

// Whether its name says that it is a document, or in a language that the judge does not take.
bool isForeign(const fs::path& path);
// A sentence on why the judge does not take a file of this extension.
std::string whyForeign(const std::string& extension);

// Cleans `bytes` up, and adds them as a file within the limits. One of the same name is replaced.
void addSource(Submission& submission, const std::string& name, const std::string& shownName,
               std::string bytes, const SourceOptions& options);
// Up to one byte past the limit for a source file.
std::string readSource(const fs::path& path);
// Whether `name` is a regular file in or below `folder`, reached through no link.
bool isPlainlyBelow(const fs::path& folder, const fs::path& name);

}  // namespace kata
