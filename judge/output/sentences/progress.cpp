#include "judge/model/facts/progress.hpp"
#include "judge/output/sentences.hpp"

namespace kata {

Sentences progressSentences() {
  return {
      say<fact::UnknownAttempts>("{file} holds lines that are damaged, or from a later version. They are "
                                 "kept, but not counted: {count}"),
      say<fact::ProgressUnread>("your progress is not shown: {why}"),
      say<fact::ProgressUnsaved>("this attempt is not saved in your progress: {why}"),
      say<fact::LevelPassedAnyway>("You have still passed level {level}."),
      say<fact::UncountedOption>("With --{option}, it does not count as progress."),
      say<fact::UncountedSolution>(
          "This is one of the problem's own solutions, so it does not count as progress."),
      say<fact::TimesBeside>("CPU time over these tests:\n{seconds:time}  yours"),
      say<fact::TimeOfOurs>("{seconds:time}  our solution for level {level}"),
      say<fact::NoTimesBeside>("Our solutions could not be timed beside yours: {why}"),
  };
}

}  // namespace kata
