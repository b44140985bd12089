// What a closer look shows, after the verdict.
#pragma once

#include "judge/model/finding.hpp"

namespace kata::fact {

// A run under sanitizers. Its details are the faults. The test is named only if it passed.
struct SecondRun {
  std::string passedTest{};
  KATA_FACT(SecondRun, passedTest);
};

struct SecondRunClean {
  std::uint64_t testCount = 0;
  Words skipped{};
  KATA_FACT(SecondRunClean, testCount, skipped);
};

// Its detail is the failure.
struct SecondCall {
  std::string test{};
  KATA_FACT(SecondCall, test);
};

struct SecondCallSame {
  KATA_FACT(SecondCallSame);
};

struct NoSecondRun {
  std::string why{};
  KATA_FACT(NoSecondRun, why);
};

struct OverflowsHere {
  KATA_FACT(OverflowsHere);
};

struct StillStarter {
  KATA_FACT(StillStarter);
};

struct NoCounts {
  std::string why{};
  KATA_FACT(NoCounts, why);
};

// A counted run. Its details are of the next five kinds.
struct Rerun {
  std::string test{};
  std::string input{};
  std::string stoppedBy{};
  KATA_FACT(Rerun, test, input, stoppedBy);
};

// Its detail is the failure.
struct FailsThere {
  KATA_FACT(FailsThere);
};

struct Depth {
  std::string function{};
  std::uint64_t calls = 0;
  std::uint64_t deepest = 0;
  Words callsByDepth{};
  KATA_FACT(Depth, function, calls, deepest, callsByDepth);
};

struct NeverCalled {
  Words functions{};
  KATA_FACT(NeverCalled, functions);
};

// Its details are QuotedLines.
struct NeverRan {
  std::uint64_t unlisted = 0;
  KATA_FACT(NeverRan, unlisted);
};

struct EveryLineRan {
  KATA_FACT(EveryLineRan);
};

// The file is named only if the program does not start in it.
struct QuotedLine {
  int line = 0;
  std::string code{};
  std::string otherFile{};
  KATA_FACT(QuotedLine, line, code, otherFile);
};

struct CountedLine {
  int line = 0;
  std::string code{};
  std::uint64_t count = 0;
  std::string otherFile{};
  KATA_FACT(CountedLine, line, code, count, otherFile);
};

// Its details are CountedLines, as are those of the next two.
struct Hottest {
  std::string test{};
  KATA_FACT(Hottest, test);
};

struct Logging {
  std::uint64_t errorBytes = 0;
  std::uint64_t printedBytes = 0;
  KATA_FACT(Logging, errorBytes, printedBytes);
};

struct Growing {
  bool hasQueue = false;
  KATA_FACT(Growing, hasQueue);
};

struct CallsBeside {
  std::string test{};
  std::uint64_t calls = 0;
  std::uint64_t ourCalls = 0;
  std::string stoppedBy{};
  KATA_FACT(CallsBeside, test, calls, ourCalls, stoppedBy);
};

struct PassedByValue {
  std::string parameter{};
  int changingLine = 0;
  KATA_FACT(PassedByValue, parameter, changingLine);
};

struct LeavesLoop {
  int loopLine = 0;
  KATA_FACT(LeavesLoop, loopLine);
};

struct FirstChoiceOnly {
  KATA_FACT(FirstChoiceOnly);
};

struct NeverUndone {
  std::string variable{};
  int callLine = 0;
  KATA_FACT(NeverUndone, variable, callLine);
};

struct ResultIgnored {
  std::string function{};
  KATA_FACT(ResultIgnored, function);
};

struct StoredItself {
  std::string list{};
  KATA_FACT(StoredItself, list);
};

struct RepeatedRow {
  KATA_FACT(RepeatedRow);
};

struct ChangesCopies {
  std::string function{};
  KATA_FACT(ChangesCopies, function);
};

struct CountsBytes {
  KATA_FACT(CountsBytes);
};

struct OneBranchOnly {
  std::uint64_t branches = 0;
  KATA_FACT(OneBranchOnly, branches);
};

struct BitIsNotOne {
  KATA_FACT(BitIsNotOne);
};

struct NeverReturns {
  KATA_FACT(NeverReturns);
};

struct SharedRows {
  std::uint64_t rows = 0;
  KATA_FACT(SharedRows, rows);
};

}  // namespace kata::fact
