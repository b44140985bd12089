// The lecturer's own marks, in overrides.csv.
#pragma once

#include <map>

#include "judge/support/files.hpp"
#include "judge/support/text.hpp"

namespace kata {

struct Override {
  std::optional<double> mark{};  // None for a comment alone.
  std::string comment{};
};

// By id, in lower case.
using Overrides = std::map<std::string, Override>;

// If there is no such file, it writes one with only the headings. One that is faulty is a UsageError.
Overrides readOverrides(const fs::path& file);

}  // namespace kata
