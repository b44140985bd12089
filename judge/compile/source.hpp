// A submission, read and cleaned up: all of the user's text that the compiler will ever see.
#pragma once

#include "judge/problem/problem.hpp"

namespace kata {

// The same for everyone, so that equal files share a cache entry.
inline constexpr const char* kSubmissionName = "submission.cpp";

struct Source {
  std::string shownName;          // As the user gave it.
  std::vector<SourceFile> files;  // The submission, then the headers that it includes from its folder.

  const std::string& text() const { return files[0].text; }
};

// A file that is missing, empty, binary, too large or not a regular file is a UsageError.
Source loadSource(const fs::path& path);

// What a file's `#include "..."` lines name. Nothing, if the file could not be loaded as source.
std::vector<fs::path> includesOf(const fs::path& path);

// "a Python file", "an archive": what the name of a file that is not C++ says that it is. Else nothing.
std::string foreignKind(const fs::path& path);

}  // namespace kata
