#include "judge/model/facts/repair.hpp"
#include "judge/output/sentences.hpp"

namespace kata {
namespace {

std::string repairSentence(const Finding& finding) {
  const auto found = finding.as<fact::Repair>();
  const std::string subject = found.expression.empty() ? "this line" : "`{expression}`";
  if (found.widensBody) return "with more statements in the body of this one, your file passes";
  if (found.movesStatement && found.places > 1)
    return "with these two statements in another order, your file passes";
  if (found.movesStatement) return "with this statement in another place, your file passes";
  if (found.addsStatement && found.places > 1)
    return "each of these lines lacks a statement. With those, your file passes";
  if (found.addsStatement)
    return "one more statement makes your file pass. It is related to this line, but its place may be "
           "elsewhere";
  if (found.places == 2) return "one change to " + subject + ", and one like it, make your file pass";
  if (found.places > 2) return "one change to " + subject + ", in {places} places, makes your file pass";
  return "one change to " + subject + " makes your file pass";
}

std::string whatItPassed(const fact::RepairPassed& found) {
  const std::string text =
      "A copy with that change passed " + counted(found.tests, "test") + " up to level {level}";
  std::string withInputs = text + ", and " + counted(found.inputs, "generated input") + ".";
  if (found.failsSeldom)
    return withInputs +
           "\nBut your file passes nearly all of those inputs too, so the change may only fit the tests.";
  if (found.inputs > 0) return withInputs;
  if (found.generatesOnlyTests) return text + ". The problem's generator gives no other input.";
  return text + ".\nNo further input could be generated, so the change may be right only for these tests.";
}

std::string repairPassedSentence(const Finding& finding) {
  const auto found = finding.as<fact::RepairPassed>();
  if (!found.isUnsanitized) return whatItPassed(found);
  return whatItPassed(found) +
         "\nIt could not be checked for undefined behaviour: no run under the sanitizers ended.";
}

std::string noRepairSentence(const Finding& finding) {
  const auto found = finding.as<fact::NoRepair>();
  if (found.tried == 1 && found.undecided == 0)
    return "One small edit of your file was tried. It is no repair.";
  std::string text = "No repair was found among ";
  text += found.hasMore ? "the {tried:count} likeliest small edits" : "the {tried:count} small edits";
  text += " of your file.";
  if (found.undecided > 0) text += " There was no time to test {undecided:count} of them to the end.";
  return text;
}

std::string resemblesSentence(const Finding& finding) {
  const auto found = finding.as<fact::Resembles>();
  const std::string text =
      "Your file behaves like {file}, a program that is wrong on purpose. They agree on all the {inputs} "
      "inputs\n"
      "that were compared, and give the same wrong answer on {wrongAnswers} of them.";
  return found.mistake.empty() ? text : text + " This is that program's mistake:\n{mistake:block}";
}

std::string resemblesNoneSentence(const Finding& finding) {
  const auto found = finding.as<fact::ResemblesNone>();
  return "Its answers were compared with those of " + counted(found.programs, "program") +
         " with a known mistake. No match was found.";
}

}  // namespace

Sentences repairSentences() {
  return {
      say<fact::Repair>(repairSentence),
      say<fact::RepairPassed>(repairPassedSentence),
      say<fact::OtherRepairs>("A change on another line works too, but is less likely to be what you meant:"),
      say<fact::NoRepair>(noRepairSentence),
      say<fact::NoRepairTried>("No repair was tried, because {why:lines}."),
      say<fact::Resembles>(resemblesSentence),
      say<fact::ResemblesNone>(resemblesNoneSentence),
      say<fact::NotCompared>(
          "It could not be compared with the programs that have a known mistake: {why:lines}"),
  };
}

}  // namespace kata
