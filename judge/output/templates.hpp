// The files that `kata create` and `kata new` write.
#pragma once

#include "judge/model/problem.hpp"

namespace kata {

// Each is named by its path in the repository. In place of a shown name stands what is left to do in it.
std::vector<SourceFile> newProblemFiles(const std::string& id, const std::optional<Signature>& signature);

// They tell clangd what the judge puts in front of a C or C++ file.
std::vector<SourceFile> editorFiles();

}  // namespace kata
