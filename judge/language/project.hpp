// Gathers the source of a project from files, folders and archives, and accounts for everything else there.
#pragma once

#include "judge/language/source.hpp"

namespace kata {

Submission loadProject(const Words& paths, const SourceOptions& options);

struct NamedFile {
  std::string name;
  fs::path path;  // Empty for one that is only to be named.
};

// A project whose messages name no path. A file that cannot be read is a note, and stops no other.
Submission loadFiles(const std::string& name, const std::vector<NamedFile>& files,
                     const SourceOptions& options);

// By --exclude. A pattern matches from any of its folders on, and with all that is below a match.
bool isExcluded(const std::string& name, const Words& patterns);
// Whether a file or folder of this name is made by an editor, an archiver or a build tool.
bool isToolsOwn(const std::string& name);
// Stricter, for a folder that must not be skipped by mistake: a hidden one may hold a person's own files.
bool isToolsFolder(const fs::path& folder);
// By its extension.
bool isMadeByCompiler(const fs::path& name);

}  // namespace kata
