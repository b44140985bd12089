// From the user's files to a Submission. What cannot be read, or is past a limit, is a UsageError.
#pragma once

#include "judge/language/builder.hpp"
#include "judge/support/files.hpp"

namespace kata {

struct Recipe;

constexpr std::uint64_t kMostSourceBytes = kMiB;

struct SourceOptions {
  Words libraries{};  // -I
  Words macros{};     // -D
  // For a problem's own programs, in which a non-breaking space is meant.
  bool keepsSpaces = false;
  Words excluded{};  // Patterns, of a project's files.
  // Symbolic links are followed while they lead to something in this folder. If it is empty, none is.
  fs::path linksWithin{};
};

// An archive or a folder is a project. Any other file may take in headers or modules from its own folder.
Submission loadSubmission(const fs::path& path, const SourceOptions& options = {});
// All that is named, as one project.
Submission loadTogether(const Words& paths, const SourceOptions& options = {});

// A file that the judge has written itself, such as a starter.
inline Submission submissionOfText(const std::string& name, const std::string& text) {
  return {.name = name, .files = {{name, text, name}}, .units = {name}};
}

// Adds the files that it takes in from the folders of its origin. Its language's tools say which those are.
// With the recipe of its build, what they find out serves that build too.
Submission completed(const Recipe& recipe, Submission submission);
Submission completed(Builder& builder, Submission submission);
// Adds the file of this name in the build. Returns whether one of the origin's folders has it.
bool takeIn(Submission& submission, const std::string& name);
// Lets it take in headers from the folders of -I, and passes the macros of -D on.
void addLibraries(Submission& submission, const SourceOptions& options);
// With each {{name}} replaced.
std::string withConstants(const std::map<std::string, std::string>& constants, std::string text);

// The name of the source that a file holds: "lab.py" for "lab.py.txt", and "lab.ipynb.py" for a notebook.
// Any other name stays as it is.
fs::path sourceNameOf(const fs::path& name);
// Whether its name says that it is source, a header or a notebook, perhaps saved as text.
bool holdsSource(const fs::path& name);
// How much of such a file to read. That is one byte past its limit.
std::uint64_t bytesToRead(const fs::path& name);

// Whether its name says that it is a document, or in a language that the judge does not take.
bool isForeign(const fs::path& path);
// Whether its name says that it is in a language that the judge does not take.
bool isInOtherLanguage(const fs::path& path);
// A sentence on why the judge does not take a file of this extension.
std::string whyForeign(const std::string& extension);

// Cleans `bytes` up, and adds them as a file within the limits. One of the same name is replaced. If
// `shownName` is a notebook's, its code is added.
void addSource(Submission& submission, const std::string& name, const std::string& shownName,
               std::string bytes, const SourceOptions& options);
// Up to one byte past its limit.
std::string readSource(const fs::path& path);
// Whether `name` is a regular file in or below `folder`, reached through no link.
bool isPlainlyBelow(const fs::path& folder, const fs::path& name);
// Whether `path` exists, and is in or below `folder` once all links are followed. Never for an empty folder.
bool leadsInto(const fs::path& path, const fs::path& folder);

}  // namespace kata
