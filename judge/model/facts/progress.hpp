// Remarks on a learner's progress.
#pragma once

#include "judge/model/finding.hpp"

namespace kata::fact {

struct UnknownAttempts {
  std::string file{};
  std::uint64_t count = 0;
  KATA_FACT(UnknownAttempts, file, count);
};

struct ProgressUnread {
  std::string why{};
  KATA_FACT(ProgressUnread, why);
};

struct ProgressUnsaved {
  std::string why{};
  KATA_FACT(ProgressUnsaved, why);
};

// By a run that failed at a higher level.
struct LevelPassedAnyway {
  int level = 0;
  KATA_FACT(LevelPassedAnyway, level);
};

struct UncountedOption {
  std::string option{};
  KATA_FACT(UncountedOption, option);
};

struct UncountedSolution {
  KATA_FACT(UncountedSolution);
};

// Its details are TimeOfOurs.
struct TimesBeside {
  double seconds = 0;
  KATA_FACT(TimesBeside, seconds);
};

struct TimeOfOurs {
  double seconds = 0;
  int level = 0;
  KATA_FACT(TimeOfOurs, seconds, level);
};

struct NoTimesBeside {
  std::string why{};
  KATA_FACT(NoTimesBeside, why);
};

}  // namespace kata::fact
