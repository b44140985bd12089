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
  if (!found.skipped.empty()) text += " Too slow or large for them: {skipped}.";
  return text;
}

std::string rerunSentence(const Finding& finding) {
  const auto found = finding.as<fact::Rerun>();
  std::string text = "What happened on {test}";
  if (!found.input.empty()) text += ", with the input {input}";
  if (!found.stoppedBy.empty()) text += ", in a short run that did not finish";
  return text + ":\n{details:block}";
}

std::string depthSentence(const Finding& finding) {
  const auto found = finding.as<fact::Depth>();
  std::string text = "{function} was called {calls:count} times, and got {deepest:count} deep.";
  if (found.deepest <= 200) text += " Calls at each depth: {callsByDepth}.";
  if (found.deepest > 5000)
    text +=
        "\nSo it does not end: on some path no base case is met. It may step over one, or make no progress.";
  return text;
}

std::string neverRanSentence(const Finding& finding) {
  const auto found = finding.as<fact::NeverRan>();
  std::string text = "These lines never ran:\n{details}";
  if (found.unlisted > 0) text += "\n  and {unlisted} more";
  return text;
}

std::string quotedLineSentence(const Finding& finding) {
  const auto found = finding.as<fact::QuotedLine>();
  return "{line:number} | {code}" + inOtherFile(found.otherFile);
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

std::string growingSentence(const Finding& finding) {
  const auto found = finding.as<fact::Growing>();
  std::string text = "The lines that added most, in a short counted run:\n{details}";
  if (!found.hasQueue) return text;
  return text +
         "\nA queue holds the search's whole frontier: with b choices at each of d steps, that is b^d "
         "states, and each vector or\n"
         "tuple costs over 50 bytes. Drop hopeless states before they join it, pack each into one number, or "
         "go depth first.";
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
          "A second call gives another result, so something outlives a call: a global, a "
          "static, or a default argument.\n"
          "LeetCode calls a function many times, and would reject it. On {test}, the second call "
          "fails: {details:line}"),
      say<fact::SecondCallSame>("Called twice in one run, it is right the second time too."),
      say<fact::NoSecondRun>(
          "A second run, with checks for undefined behaviour, was not possible: {why:lines}"),
      say<fact::OverflowsHere>("the stack overflows here"),
      say<fact::StillStarter>("This is still the starter. Write your code where it says so."),
      say<fact::NoCounts>("Its lines and calls could not be counted: {why:lines}"),
      say<fact::Rerun>(rerunSentence),
      say<fact::FailsThere>("That is the smallest test that fails. {details:line}"),
      say<fact::Depth>(depthSentence),
      say<fact::NeverCalled>("Never called: {functions}."),
      say<fact::NeverRan>(neverRanSentence),
      say<fact::EveryLineRan>("Every line ran."),
      say<fact::QuotedLine>(quotedLineSentence),
      say<fact::CountedLine>(countedLineSentence),
      say<fact::Hottest>("The lines that ran most, in a short counted run of {test}:"),
      say<fact::Logging>(loggingSentence),
      say<fact::Growing>(growingSentence),
      say<fact::CallsBeside>(callsBesideSentence),
      say<fact::PassedByValue>("{parameter} is passed by value, so line {changingLine} changes a copy, which "
                               "is lost when the call returns. To share it, add &"),
      say<fact::LeavesLoop>("this left the loop of line {loopLine}, so the later choices were never tried. "
                            "To skip one choice, use continue"),
      say<fact::FirstChoiceOnly>(
          "this returns whatever the first choice leads to, so no other is tried after a failure"),
      say<fact::NeverUndone>("this changes {variable}, and nothing after the call on line {callLine} changes "
                             "it back. If later choices must not see it, undo it"),
      say<fact::ResultIgnored>("{function} returns a value, but this call throws it away"),
      say<fact::StoredItself>("this stores {list} itself, which goes on changing, so the result holds one "
                              "list many times. Store a copy"),
      say<fact::RepeatedRow>("* repeats one inner list, so all the rows are the same list, and change "
                             "together. Use a comprehension"),
      say<fact::ChangesCopies>("{function} changes only its own copies of its arguments, so calling it does "
                               "nothing. Pass pointers or references"),
      say<fact::CountsBytes>(
          "the last argument counts bytes, not items, and nothing here multiplies it by a sizeof"),
      say<fact::OneBranchOnly>("this chains {branches} choices with else, so each call tries only the first "
                               "that is open. To try all, give each an if of its own"),
      say<fact::BitIsNotOne>(
          "x & (1 << i) is 0 or 1 << i, so it equals 1 only when i is 0. Compare it with 0"),
      say<fact::NeverReturns>(
          "every call comes to this call, as nothing before it returns. Does the base case lack its return?"),
      say<fact::SharedRows>("{rows} rows of the result are one and the same list: it was stored again and "
                            "again, and never copied."),
  };
}

}  // namespace kata
