// Gathers the source of a project from files, folders and archives, and accounts for everything else there.
#pragma once

#include "judge/language/source.hpp"

namespace kata {

Submission loadProject(const Words& paths, const SourceOptions& options);

// Whether a file or folder of this name is made by an editor, an archiver or a build tool.
bool isToolsOwn(const std::string& name);

}  // namespace kata
