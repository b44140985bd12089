// What the search for a repair has found, and the comparison with a problem's wrong solutions.
#pragma once

#include "judge/model/facts/evidence.hpp"

namespace kata::fact {

// Its details are a QuotedLine for each further line that it changes; for the best one, also a RepairPassed.
struct Repair {
  std::string expression{};  // Empty if it is too long to quote.
  bool addsStatement = false;
  bool movesStatement = false;
  bool widensBody = false;
  std::uint64_t places = 1;
  KATA_FACT(Repair, expression, addsStatement, movesStatement, widensBody, places);
};

struct RepairPassed {
  int level = 1;
  std::uint64_t tests = 0;
  std::uint64_t inputs = 0;
  bool generatesOnlyTests = false;
  bool failsSeldom = false;    // The unedited file, on the generated inputs.
  bool isUnsanitized = false;  // Its language has sanitizers, but no run under them ended.
  KATA_FACT(RepairPassed, level, tests, inputs, generatesOnlyTests, failsSeldom, isUnsanitized);
};

// Its details are Repairs.
struct OtherRepairs {
  KATA_FACT(OtherRepairs);
};

// Its details say what was not edited.
struct NoRepair {
  std::uint64_t tried = 0;
  std::uint64_t undecided = 0;
  bool hasMore = false;
  KATA_FACT(NoRepair, tried, undecided, hasMore);
};

struct NoRepairTried {
  std::string why{};
  KATA_FACT(NoRepairTried, why);
};

struct Resembles {
  std::string file{};
  std::string mistake{};  // From that file's opening comment.
  std::uint64_t inputs = 0;
  std::uint64_t wrongAnswers = 0;
  KATA_FACT(Resembles, file, mistake, inputs, wrongAnswers);
};

struct ResemblesNone {
  std::uint64_t programs = 0;
  KATA_FACT(ResemblesNone, programs);
};

struct NotCompared {
  std::string why{};
  KATA_FACT(NotCompared, why);
};

}  // namespace kata::fact
