// The reading that --lenient has used. A value is a number, or a word that the problem's answers use.
#pragma once

#include "judge/model/finding.hpp"

namespace kata::fact {

struct InputGiven {
  bool startsWithCount = false;
  bool withoutJson = false;
  bool withLengths = false;
  bool oneValueALine = false;
  bool onOneLine = false;
  bool endsWithNo = false;
  std::string example{};
  KATA_FACT(InputGiven, startsWithCount, withoutJson, withLengths, oneValueALine, onOneLine, endsWithNo,
            example);
};

struct AnswerIsWholeOutput {
  KATA_FACT(AnswerIsWholeOutput);
};

struct AnswerFoundByChecker {
  KATA_FACT(AnswerFoundByChecker);
};

struct AnswerAfterWord {
  std::string word{};
  KATA_FACT(AnswerAfterWord, word);
};

struct AnswerAtValue {
  std::uint64_t number = 0;  // Of the answer's first value, from 1.
  std::uint64_t count = 0;
  bool fromEnd = false;
  KATA_FACT(AnswerAtValue, number, count, fromEnd);
};

// All but so many lines, or values, at the start and at the end.
struct AnswerBetween {
  bool isByLines = false;
  std::uint64_t before = 0;
  std::uint64_t after = 0;
  bool dropsLabels = false;
  bool takesValuesOnly = false;
  KATA_FACT(AnswerBetween, isByLines, before, after, dropsLabels, takesValuesOnly);
};

struct ExitCodeIgnored {
  KATA_FACT(ExitCodeIgnored);
};

struct NoMeansZero {
  KATA_FACT(NoMeansZero);
};

struct NothingAtPlace {
  KATA_FACT(NothingAtPlace);
};

struct NoReadingHolds {
  bool mayBeRight = false;  // None is borne out, but right answers do stand in its output.
  KATA_FACT(NoReadingHolds, mayBeRight);
};

struct TooFewAnswers {
  std::uint64_t different = 0;
  bool mayBeRight = false;  // A reading passes these tests, but that may be chance.
  KATA_FACT(TooFewAnswers, different, mayBeRight);
};

}  // namespace kata::fact
