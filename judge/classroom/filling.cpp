#include "judge/classroom/filling.hpp"

#include "judge/model/facts/marks.hpp"

namespace kata {

bool isExcused(const std::string& cell) { return lowerCase(cell) == "ex"; }

GradebookFiller::GradebookFiller(Gradebook& gradebook, Ledger& ledger, CommentFormat format, bool overwrites)
    : gradebook_(gradebook), ledger_(ledger), format_(std::move(format)), overwrites_(overwrites) {
  const std::string key = cacheKey({gradebook.column(), gradebook.text()}, {});
  const bool isSameGradebook = key == ledger.gradebookKey;
  const bool isOtherColumn = !ledger.column.empty() && ledger.column != gradebook.column();
  for (auto& [id, entry] : ledger.entries) {
    if (isOtherColumn) entry = {.wasInDownload = entry.wasInDownload, .mark = entry.mark};
    if (!isSameGradebook) entry.foundOwnMark = entry.foundOwnComment = false;
  }
  ledger.column = gradebook.column();
  ledger.gradebookKey = key;
}

// A new folder of marks remembers nothing. Then the judge's own comment shows which mark it wrote.
void GradebookFiller::findOwnCells(const Cells& cells, LedgerEntry& entry) const {
  const auto markInComment = format_.markIn(cells.comment);
  const auto written = entry.writtenMark ? entry.writtenMark : markInComment;
  if (written && gradebook_.numberIn(cells.mark) == written) entry.foundOwnMark = true;
  if (markInComment || (!cells.comment.empty() && cells.comment == entry.writtenComment))
    entry.foundOwnComment = true;
}

void GradebookFiller::fill(MarkRow& row) {
  const Enrolled& student = *row.enrolled;
  const Cells cells = gradebook_.cellsOf(student);
  LedgerEntry& entry = ledger_.entries[student.id];
  findOwnCells(cells, entry);
  const std::optional<double> mark = row.knownMark();
  const bool isByHand = !cells.mark.empty() && !entry.foundOwnMark;
  const bool differs = mark && gradebook_.numberIn(cells.mark) != mark;
  const bool mayReplace = mark && (overwrites_ || row.byLecturer.mark) && !isExcused(cells.mark);

  if (isByHand && !mayReplace) {
    row.keptCell = cells.mark;
    if (differs && !isExcused(cells.mark))
      row.warnings.emplace_back(fact::HandMarkKept{.cell = cells.mark, .mark = *mark});
    if (entry.foundOwnComment && (differs || !mark)) gradebook_.setComment(student, "");
    return;
  }
  if (!mark) {
    if (entry.foundOwnMark) gradebook_.setMark(student, std::nullopt);
    if (entry.foundOwnComment) gradebook_.setComment(student, "");
    return;
  }
  if (isByHand && differs)
    row.warnings.emplace_back(fact::HandMarkReplaced{.cell = cells.mark, .mark = *mark});
  if (differs) gradebook_.setMark(student, mark);
  if (differs && student.isLocked) row.warnings.emplace_back(fact::LockedGrade{});
  entry.writtenMark = mark;
  if (cells.comment.empty() || entry.foundOwnComment || overwrites_ || !row.byLecturer.comment.empty()) {
    entry.writtenComment = format_.write(row);
    gradebook_.setComment(student, entry.writtenComment);
  } else if (cells.comment.starts_with("Mark: ") && !cells.comment.starts_with(format_.write(row))) {
    row.warnings.emplace_back(fact::OldMarkInComment{});
  }
}

}  // namespace kata
