#include "judge/model/facts/evidence.hpp"
#include "judge/output/sentences.hpp"

namespace kata {
namespace {

std::string inOtherFile(const std::string& file) { return file.empty() ? "" : "   ({otherFile})"; }

std::string secondRunSentence(const Finding& finding) {
  const auto found = finding.as<fact::SecondRun>();
  if (found.passedTest.empty()) return "A second run, with checks for undefined behaviour, found this:";
  return "It passes by luck. On {passedTest}, checks for undefined behaviour found this:";
}

std::string secondRunCleanSentence(const Finding& finding) {
  const auto found = finding.as<fact::SecondRunClean>();
  std::string text = "Checks for undefined behaviour found nothing in {testCount} of the tests.";
  if (!found.skipped.empty()) text += " These tests were too slow or too large to check: {skipped}.";
  return text;
}

std::string countedLineSentence(const Finding& finding) {
  const auto found = finding.as<fact::CountedLine>();
  return "{count:tally} times {line:number} | {code}" + inOtherFile(found.otherFile);
}

std::string loggingSentence(const Finding& finding) {
  const auto found = finding.as<fact::Logging>();
  std::string text = "It prints again and again";
  if (found.printedBytes > 0) text = "It printed {printedBytes:mib} MiB beside its result";
  if (found.errorBytes > 0) text = "It logged {errorBytes:mib} MiB to stderr";
  return text + ", and each write takes time. Most of it comes from here:";
}

std::string callsBesideSentence(const Finding& finding) {
  const auto found = finding.as<fact::CallsBeside>();
  std::string text = "On {test}, your functions were called ";
  text += found.calls == 1 ? "once" : "{calls:count} times";
  if (!found.stoppedBy.empty()) text += " without finishing";
  return text + ". Our solution for this level finishes in {ourCalls:count} calls.";
}

}  // namespace

Sentences evidenceSentences() {
  return {
      say<fact::SecondRun>(secondRunSentence),
      say<fact::SecondRunClean>(secondRunCleanSentence),
      say<fact::SecondCall>(
          "A second call gives another result, so the first call leaves something behind. Look at your "
          "global variables, static variables and default arguments.\n"
          "LeetCode calls a function many times, and would reject it. On {test}, the second call "
          "fails: {details:line}"),
      say<fact::SecondCallSame>("Called twice in one run, it is right the second time too."),
      say<fact::NoSecondRun>(
          "A second run, with checks for undefined behaviour, was not possible: {why:lines}"),
      say<fact::OverflowsHere>("the stack overflows here"),
      say<fact::StillStarter>("This is still the starter. Write your code where it says so."),
      say<fact::NoCounts>("Its lines and calls could not be counted: {why:lines}"),
      say<fact::Depth>(
          "On {test}, {function} had called itself {deepest:count} deep when a short counted run ended."),
      say<fact::QuotedLine>("{line:number} | {code}"),
      say<fact::CountedLine>(countedLineSentence),
      say<fact::Hottest>("The lines that ran most, in a short counted run of {test}:"),
      say<fact::Logging>(loggingSentence),
      say<fact::Growing>("The lines that added most, in a short counted run:"),
      say<fact::CallsBeside>(callsBesideSentence),
      say<fact::SharedRows>("{rows} rows of the result are one and the same list: it was stored again and "
                            "again, and never copied."),
  };
}

}  // namespace kata
