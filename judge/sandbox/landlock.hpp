#pragma once

#include "judge/sandbox/sandbox.hpp"

namespace kata {

// The kernel's Landlock ABI version, 0 for none. $KATA_LANDLOCK_ABI caps it, to act as an older kernel.
int landlockAbi();

// A ruleset that allows the job's paths and nothing else. Empty without Landlock.
Descriptor landlockRuleset(const Job& job);

}  // namespace kata
