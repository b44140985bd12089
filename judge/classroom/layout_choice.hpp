// Chooses the layout of a download from all its names, and from the gradebook.
#pragma once

#include "judge/classroom/download.hpp"

namespace kata {

// `gradebook` may be null.
Division divideAs(Layout layout, const std::vector<NamedFile>& files, const Gradebook* gradebook);

// If two layouts fit and divide the files differently, that is a UsageError.
Division divideByEvidence(const std::vector<NamedFile>& files, const Gradebook* gradebook);

}  // namespace kata
