// Archives are read in memory. Nothing of one is written to disk under a name of its own choosing.
#pragma once

#include <functional>

#include "judge/support/files.hpp"

namespace kata {

bool isArchive(const fs::path& path);

// Whether two names in a project are in the same inner archive, or both in none. Each may be another person's
// work.
bool shareArchive(const fs::path& a, const fs::path& b);

struct ArchiveEntry {
  std::string name;  // Through the archives that it is in: "a1.zip/src/main.cpp".
  bool isPlain;      // A regular file, with a name that stays within the archive.
  // Its first bytes, at most so many.
  std::function<std::string(std::uint64_t)> read;
};

// Visits each entry that is no folder, also those of the archives within for which `opens` holds. An archive
// that is damaged, encrypted or past a limit is a UsageError.
void readArchive(const fs::path& path, const std::function<bool(const std::string&)>& opens,
                 const std::function<void(const ArchiveEntry&)>& visit);

// Each pair is a name in the archive, and the file that gives its content.
void writeZip(const fs::path& path, const std::vector<std::pair<std::string, fs::path>>& files);

}  // namespace kata
