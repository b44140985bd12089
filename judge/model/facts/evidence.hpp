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

// Of a recursion that was stopped, or that crashed.
struct Depth {
  std::string test{};
  std::string function{};
  std::uint64_t deepest = 0;
  KATA_FACT(Depth, test, function, deepest);
};

struct QuotedLine {
  int line = 0;
  std::string code{};
  KATA_FACT(QuotedLine, line, code);
};

// The file is named only if the program does not start in it.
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
  KATA_FACT(Growing);
};

struct CallsBeside {
  std::string test{};
  std::uint64_t calls = 0;
  std::uint64_t ourCalls = 0;
  std::string stoppedBy{};
  KATA_FACT(CallsBeside, test, calls, ourCalls, stoppedBy);
};

struct SharedRows {
  std::uint64_t rows = 0;
  KATA_FACT(SharedRows, rows);
};

}  // namespace kata::fact
