#include "judge/model/facts/marks.hpp"

#include "judge/output/sentences.hpp"

namespace kata {
namespace {

std::string nothingJudgedSentence(const Finding& finding) {
  if (finding.as<fact::NothingJudged>().files.empty()) return "There is no file to judge.";
  return "There is no program that the judge can run in: {files}.";
}

}  // namespace

Sentences marksSentences() {
  return {
      say<fact::NothingJudged>(nothingJudgedSentence),
      say<fact::UnjudgedFiles>("The real work may be in a file that was not judged: {files}."),
      say<fact::MissingLibrary>("It may need a library that this machine lacks: {message}"),
      say<fact::MachineMayBeAtFault>("This machine may be at fault: {details:line}"),
      say<fact::NotMarked>("The judge failed, so run the command again: {details:line}"),
      say<fact::PartialForm>("It has another site's form, which can be judged only in part: {function}. "
                             "Tests left out: {testsLeftOut}."),
      say<fact::DoubtfulReading>(
          "Its output contains right answers, but --lenient cannot tell where to read them."),
      say<fact::DoubtfulId>("A file's name fits several students of the gradebook, with the ids {ids}."),
      say<fact::NameDiffers>("In the gradebook, this id belongs to {name}. For teams, the gradebook needs "
                             "its column of groups."),
      say<fact::SharedRow>("Several submissions belong to this row of the gradebook: {claimants}."),
      say<fact::LatenessUnknown>("The gradebook does not say whether this work was late."),
      say<fact::EarlierAttempts>("Only the last attempt was judged. Earlier ones hold: {files}."),
      say<fact::AnswerAmongOthers>("--lenient read its answer from among other numbers, and not from the "
                                   "last. Look at what it prints."),
      say<fact::OldMarkInComment>(
          "The comment in the gradebook was edited, so it was kept. It gives an earlier mark."),
      say<fact::LockedGrade>("Moodle says that this grade cannot be changed, so it may ignore the new one."),
      say<fact::DraftWork>("Moodle says that this work is a draft, which was never submitted."),
      say<fact::ColumnTakesNoPoints>("The marks are points, but the gradebook's column shows a scale, a "
                                     "letter or a percentage. Check how it takes them."),
      say<fact::NumberedTwins>("These may be versions of one file, or different files: {files}. All were "
                               "kept, and the best program counts."),
      say<fact::FewHiddenPass>(
          "It passes the visible tests, but only {passed} of the {count} hidden ones of the same levels."),
      say<fact::FlatWork>("Apart from reading and printing, its work does not grow with its input. It may be "
                          "a table of answers, or a library may do the work."),
      say<fact::WorkNotCounted>(
          "Its work could not be counted, so it was not checked for a table of answers."),
      say<fact::HandMarkKept>(
          "The gradebook's {cell} was kept, and the judge gives {mark}. --overwrite replaces it."),
      say<fact::HandMarkReplaced>("The gradebook's {cell} was replaced with {mark}."),
      say<fact::OverrideAboveMaximum>("overrides.csv gives {mark}, which is above the full mark."),
      say<fact::EditedFileKept>("{file} is not as the judge wrote it, so it was kept. It may be out of date: "
                                "delete it to get a new one."),
      say<fact::EditedFileMoved>("{file} was not as the judge wrote it, and is now {to}. Marks of your own "
                                 "belong in overrides.csv."),
      say<fact::OldGradebook>("gradebook.csv is from an earlier run. Give --gradebook to renew it."),
      say<fact::UnknownOverride>("overrides.csv has the id {id:quoted}, which is no student's."),
      say<fact::FewFreshTests>("Level {level} got {made} of the {wanted} fresh tests. The generator gave no "
                               "more that were new, valid, and well within the limits."),
      say<fact::KeptSentence>("{text:lines}"),
  };
}

}  // namespace kata
