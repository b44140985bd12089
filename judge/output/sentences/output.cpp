#include "judge/model/facts/output.hpp"
#include "judge/model/facts/dialogue.hpp"
#include "judge/output/sentences.hpp"

namespace kata {
namespace {

std::string itemCounts(std::uint64_t count, std::uint64_t expectedCount) {
  if (count == expectedCount) return " The number of items, {count}, is right.";
  return " The number of items is {count}, and should be {expectedCount}.";
}

std::string wrongLineSentence(const Finding& finding) {
  const auto found = finding.as<fact::WrongLine>();
  const std::string from = found.column > 0 ? ", from column {column}" : "";
  return "Line {line} of the output is wrong" + from +
         ".\n    expected  {expected:quoted}\n    got       {got:quoted}";
}

std::string resultMisfitSentence(const Finding& finding) {
  const auto found = finding.as<fact::ResultMisfit>();
  if (found.indices.empty()) return "What {function} returned is {got}, where {declared} is declared.";
  return "In what {function} returned, item {indices} is {got}, where {declared} is declared.";
}

std::string brokenResultSentence(const Finding& finding) {
  const auto found = finding.as<fact::BrokenResult>();
  if (found.fault == "null") return "{function} returned a null pointer, where its sizes promise items.";
  if (found.fault == "size") return "{function} gave {number} as the size of an array that it returned.";
  if (found.fault == "columns")
    return "{function} returned {number} rows, but did not set *returnColumnSizes to an array of their "
           "sizes.";
  if (found.fault == "false") return "{function} returned false, but this input has a solution.";
  if (found.fault == "nan") return "{function} returned NaN, which is not a number.";
  return "{function} returned an infinite number.";
}

std::string valueDiffersSentence(const Finding& finding) {
  const auto found = finding.as<fact::ValueDiffers>();
  const std::string subject = found.indices.empty() ? "The result" : "Item {indices} of the result";
  return subject + " is wrong.\n    expected  {expected}\n    got       {got}";
}

std::string itemMissingSentence(const Finding& finding) {
  const auto found = finding.as<fact::ItemMissing>();
  return "The result{indices} lacks {item}." + itemCounts(found.count, found.expectedCount);
}

std::string itemExtraSentence(const Finding& finding) {
  const auto found = finding.as<fact::ItemExtra>();
  return "The result{indices} should not hold {item}." + itemCounts(found.count, found.expectedCount);
}

std::string itemRepeatedSentence(const Finding& finding) {
  const auto found = finding.as<fact::ItemRepeated>();
  return "The result{indices} holds {item} too often." + itemCounts(found.count, found.expectedCount);
}

std::string expectedLayoutSentence(const Finding& finding) {
  const auto found = finding.as<fact::ExpectedLayout>();
  std::string text = found.hasSameWords ? "The values are right, but not the line breaks. " : "";
  if (trim(found.answer).empty()) {
    text += "For this test the output must be empty.";
  } else {
    text += "For this test, a right output is:\n{answer:block}";
  }
  return text + "\nYours is:\n{output:block}";
}

std::string rejectedSentence(const Finding& finding) {
  const auto found = finding.as<fact::Rejected>();
  return found.message.empty() ? "The checker rejected the output, and gave no reason." : "{message:lines}";
}

std::string checkerFailedSentence(const Finding& finding) {
  const auto found = finding.as<fact::CheckerFailed>();
  std::string text = "The problem's {role} failed. About the {role}: {details:line}";
  if (!found.errors.empty()) text += "\n{errors:block}";
  if (found.protocolWasAssumed)
    text += "\nIf it takes INPUT OUTPUT ANSWER, say 'checker_protocol: testlib' in problem.yaml.";
  const auto isEarlier = [](const Finding& detail) { return detail.is<fact::ProgramFailedFirst>(); };
  if (std::ranges::any_of(finding.details, isEarlier))
    text += "\nThe submission had failed before that. The interactor must reject an input that ends early.";
  return text;
}

}  // namespace

Sentences outputSentences() {
  return {
      say<fact::WrongLine>(wrongLineSentence),
      say<fact::WrongToken>("Line {line} of the output has the wrong token.\n    expected  "
                            "{expected:quoted}\n    got       {got:quoted}"),
      say<fact::WrongSpace>("Line {line} of the output has the wrong whitespace.\n    expected  "
                            "{expected:quoted}\n    got       {got:quoted}"),
      say<fact::EmptyLine>("Line {line} of the output is empty, where {expected:quoted} is expected."),
      say<fact::OffBy>("That is off by {error:rough}, and the tolerance allows {tolerance:rough}."),
      say<fact::NeverReturned>("{function} ended the program instead of returning its result."),
      say<fact::ResultMisfit>(resultMisfitSentence),
      say<fact::BrokenResult>(brokenResultSentence),
      say<fact::NotAValue>("The answer must be one JSON value of the type {declared}, but in {why}."),
      say<fact::ValueDiffers>(valueDiffersSentence),
      say<fact::ItemMissing>(itemMissingSentence),
      say<fact::ItemExtra>(itemExtraSentence),
      say<fact::ItemRepeated>(itemRepeatedSentence),
      say<fact::ForInput>("\nThe input was:\n{input:block}"),
      say<fact::Picture>("\n{drawing:lines}"),
      say<fact::NoPicture>("\nThe problem's {program} could not draw it: {details:line}"),
      say<fact::OnlyLayout>(
          "Only the way in which it reads or prints is wrong. With --lenient, it is accepted."),
      say<fact::ReadsCount>("It reads a number of tests first, but the input is one test, with no such "
                            "number. Given a 1 in front, it passes the first tests."),
      say<fact::ExpectedLayout>(expectedLayoutSentence),
      say<fact::NotOnlyLayout>(
          "With --lenient, which skips prompts and labels, it still fails:\n{details:block}"),
      say<fact::Rejected>(rejectedSentence),
      say<fact::AdapterFailed>("The problem's adapter, {file}, failed as {signature}."),
      say<fact::CheckerUnbuilt>("The judge could not build the problem's {role}, {checker}:"),
      say<fact::CheckerFailed>(checkerFailedSentence),
      say<fact::TestlibExitCode>("It exited with {code}, where testlib's 0 accepts, and 1 and 2 reject."),
      say<fact::CheckerExitCode>("It exited with {code}, where 42 accepts and 43 rejects."),
  };
}

}  // namespace kata
