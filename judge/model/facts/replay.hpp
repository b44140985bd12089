// What a replay leaves out, whether it shows the run that the judge saw, and how its calls are marked.
#pragma once

#include "judge/model/finding.hpp"

namespace kata::fact {

struct SameWhenRecorded {
  bool bothFailed = false;
  KATA_FACT(SameWhenRecorded, bothFailed);
};

// Each is an answer, or else the name of a failure.
struct ChangedByRecording {
  std::string usual{};
  std::string recorded{};
  bool variesByItself = false;  // Two runs without recording differ too.
  KATA_FACT(ChangedByRecording, usual, recorded, variesByItself);
};

struct RecordingUnchecked {
  bool hasNoAnswer = false;  // The usual run. Otherwise the recorded one was too slow or too large.
  KATA_FACT(RecordingUnchecked, hasNoAnswer);
};

struct RecordingStopped {
  std::string cause{};  // As in Trace::stoppedBy.
  std::uint64_t steps = 0;
  KATA_FACT(RecordingStopped, cause, steps);
};

struct ValuesCut {
  std::uint64_t inContainer = 0;
  std::uint64_t inValue = 0;
  KATA_FACT(ValuesCut, inContainer, inValue);
};

struct ThreadsNotRecorded {
  KATA_FACT(ThreadsNotRecorded);
};

// The calls of one recursive function are marked as successes or dead ends by one of these four.
struct MarkedByResult {
  std::string function{};
  bool areFlags = false;  // Otherwise the results are counts or containers.
  KATA_FACT(MarkedByResult, function, areFlags);
};

struct MarkedByGrowth {
  std::string function{};
  std::string variable{};
  KATA_FACT(MarkedByGrowth, function, variable);
};

struct MarkedByPrinting {
  std::string function{};
  KATA_FACT(MarkedByPrinting, function);
};

struct MarkedByEmptyAnswer {
  std::string function{};
  KATA_FACT(MarkedByEmptyAnswer, function);
};

struct OutcomesUnknown {
  std::string function{};
  KATA_FACT(OutcomesUnknown, function);
};

}  // namespace kata::fact
