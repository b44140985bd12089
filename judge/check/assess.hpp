// The one place where what a run did becomes a verdict.
#pragma once

#include "judge/check/verdict.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace kata {

// What an Outcome leaves in files and limits, as plain values.
struct Evidence {
  std::uint64_t outputBytes = 0;
  std::uint64_t errorBytes = 0;
  std::string lastErrors{};  // The end of stderr, where the C++ library reports a fatal error.
  std::uint64_t stackLimit = UINT64_MAX;
};

Evidence gatherEvidence(const Outcome& outcome, const Limits& limits);

// AC means only that the run ended well: its output is still to be checked.
Finding assess(const Outcome& outcome, const Evidence& evidence, const Limits& limits);

}  // namespace kata
