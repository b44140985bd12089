// Tells which programs are the same but for layout, comments and the user's own names.
#pragma once

#include "judge/language/language.hpp"

namespace kata {

struct Fingerprint {
  std::string hash{};     // Empty for a starter, for a few words, and after a failure.
  std::string failure{};  // Why it could not be taken.
};

// Of the files that the program uses.
Fingerprint fingerprintOf(Builder& builder, const Problem& problem, const Submission& program);

}  // namespace kata
