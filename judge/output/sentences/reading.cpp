#include "judge/model/facts/reading.hpp"

#include "judge/output/sentences.hpp"

namespace kata {
namespace {

std::string inputGivenSentence(const Finding& finding) {
  const auto found = finding.as<fact::InputGiven>();
  Words ways;
  if (found.startsWithCount) ways.emplace_back("with a 1 in front, as the number of tests");
  if (found.withoutJson) ways.emplace_back("without brackets, commas and quotes");
  if (found.withLengths) ways.emplace_back("with the size of each array in front of it");
  if (found.oneValueALine) ways.emplace_back("with one value on each line");
  if (found.onOneLine) ways.emplace_back("with all values on one line");
  if (found.endsWithNo) ways.emplace_back("with a last line 'n', for a question at the end");
  const std::string text = "The input was given " + join(ways, "; ") + ".";
  return found.example.empty() ? text : text + " For the first test, that is {example:quoted}.";
}

std::string answerAtValueSentence(const Finding& finding) {
  const auto found = finding.as<fact::AnswerAtValue>();
  const std::string what = found.count == 1 ? "value {number}" : "{count} values, from value {number} on,";
  return "The answer was read as " + what + " of the output, counted from its " +
         (found.fromEnd ? "end." : "start.");
}

std::string answerBetweenSentence(const Finding& finding) {
  const auto found = finding.as<fact::AnswerBetween>();
  Words skipped;
  if (found.before > 0) skipped.emplace_back(found.before == 1 ? "the first" : "the first {before}");
  if (found.after > 0) skipped.emplace_back(found.after == 1 ? "the last" : "the last {after}");
  std::string text = "The answer was read as all the ";
  if (found.takesValuesOnly) text += "values in the ";
  text += found.isByLines ? "lines of the output" : "values in the output";
  if (!skipped.empty()) text += " but " + join(skipped, " and ");
  return text + (found.dropsLabels ? ", without prompts and labels." : ".");
}

std::string tooFewAnswersSentence(const Finding& finding) {
  const auto found = finding.as<fact::TooFewAnswers>();
  std::string text =
      "The tests have too few different answers ({different}) to fix any other reading, so "
      "--lenient accepts nothing more. It needs three, or two that come six times each.";
  if (found.mayBeRight) text += "\nOne reading does pass these tests, but that may be chance.";
  return text;
}

}  // namespace

Sentences readingSentences() {
  return {
      say<fact::InputGiven>(inputGivenSentence),
      say<fact::AnswerIsWholeOutput>("The answer was read as the whole output."),
      say<fact::AnswerFoundByChecker>(
          "The answer was found by the problem's checker, which skips prompts and labels."),
      say<fact::AnswerAfterWord>("The answer was read from after the word {word:quoted} in the output."),
      say<fact::AnswerAtValue>(answerAtValueSentence),
      say<fact::AnswerBetween>(answerBetweenSentence),
      say<fact::ExitCodeIgnored>(
          "It ended with an exit code other than 0, which was ignored. Other judges call that RE."),
      say<fact::NoMeansZero>("An output with the word 'no' was read as 0."),
      say<fact::NothingAtPlace>("The output holds no answer in the place where it does for the other tests."),
      say<fact::NoReadingHolds>(
          "--lenient found no way to give the input and to read the output that passes every test."),
      say<fact::TooFewAnswers>(tooFewAnswersSentence),
  };
}

}  // namespace kata
