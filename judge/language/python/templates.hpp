// The generator and the validator that `kata create` writes.
#pragma once

#include "judge/model/problem.hpp"

namespace kata {

std::vector<SourceFile> pythonHelperTemplates(const std::optional<Signature>& signature);

}  // namespace kata
