#include "judge/output/class_pages.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/classroom/layouts.hpp"
#include "judge/output/feedback.hpp"
#include "judge/output/json.hpp"
#include "judge/output/wording.hpp"
#include "judge/support/csv.hpp"
#include "judge/support/encoding.hpp"

namespace kata {
namespace {

Words eachOnOneLine(const Findings& findings) {
  Words lines;
  for (const std::string& text : allWorded(findings)) lines.push_back(join(splitWords(text), " "));
  return lines;
}

std::string sameAsText(const MarkRow& row) {
  Words names;
  for (const MarkRow* other : row.sameAs) names.push_back(calledBy(*other));
  return join(names, ", ");
}

std::string keptCellText(const MarkRow& row) {
  return "The gradebook keeps " + printableLine(row.keptCell) + ".";
}

std::string markOrNone(std::optional<double> mark) { return mark ? pointsText(mark) : "no mark"; }
Json numberOrNull(std::optional<double> number) { return number ? Json(*number) : Json(); }

Json studentJson(const MarkRow& row, const Scheme& scheme) {
  Words ids;
  for (const MarkRow* other : row.sameAs) ids.push_back(other->id);
  return {{"name", row.name},
          {"id", row.id},
          {"team", textOrNull(row.team)},
          {"late", row.late.value_or(false)},
          {"verdict", row.verdict ? Json(codeOf(*row.verdict)) : Json()},
          {"mark", numberOrNull(row.mark)},
          {"review", eachOnOneLine(row.review)},
          {"warnings", eachOnOneLine(row.warnings)},
          {"earned", numberOrNull(row.earned)},
          {"maximum", scheme.maximum},
          {"kept_cell", textOrNull(row.keptCell)},
          {"same_as", ids},
          {"not_compared", textOrNull(row.fingerprint.failure)},
          {"feedback", row.file.empty() ? Json() : Json(row.feedbackFile())}};
}

}  // namespace

std::string verdictText(std::optional<Verdict> verdict) {
  return verdict ? std::string(codeOf(*verdict)) : "nothing to judge";
}

std::string standingText(const MarkRow& row) {
  Words parts;
  if (!row.review.empty()) parts.emplace_back("To review.");
  if (!row.keptCell.empty()) parts.push_back(keptCellText(row));
  if (row.byLecturer.mark) parts.emplace_back("From overrides.csv.");
  if (row.late == true)
    parts.push_back(row.penaltyPercent > 0 ? "Late: " + pointsText(row.penaltyPercent) + "% off." : "Late.");
  if (!row.team.empty()) parts.push_back("Team: " + printableLine(row.team) + ".");
  return join(parts, " ");
}

std::vector<AttentionList> attentionLists(const ClassReport& report) {
  AttentionList review{"review", "To review: the judge gives no mark"};
  AttentionList warnings{"warnings", "Warnings"};
  AttentionList changed{"changed", "Changed since the last run"};
  for (const std::string& text : eachOnOneLine(report.warnings)) warnings.items.emplace_back(nullptr, text);
  for (const MarkRow& row : report.rows) {
    Words reasons = eachOnOneLine(row.review);
    if (!row.keptCell.empty()) reasons.push_back(keptCellText(row));
    if (!row.review.empty()) review.items.emplace_back(&row, join(reasons, " "));
    for (const std::string& text : eachOnOneLine(row.warnings)) warnings.items.emplace_back(&row, text);
  }
  for (const auto& [row, before] : report.changed)
    changed.items.emplace_back(row,
                               "from " + markOrNone(before) + " to " + markOrNone(row->knownMark()) + ".");
  std::vector<AttentionList> lists{review, warnings, changed};
  std::erase_if(lists, [](const AttentionList& list) { return list.items.empty(); });
  return lists;
}

std::string classSummary(const ClassReport& report) {
  const Layout layout = report.download.layout;
  const auto toReview = std::count_if(report.rows.begin(), report.rows.end(),
                                      [](const MarkRow& row) { return !row.review.empty(); });
  return fmt::format(
      "{}, in {}. Marks are out of {}. To review: {}.", counted(report.rows.size(), "student"),
      layout == Layout::Folders ? "a folder or file for each" : "the layout of " + nameOf(layout),
      pointsText(report.scheme.maximum), toReview);
}

Words classRemarks(const ClassReport& report) {
  Words remarks;
  std::map<std::string, Words> groups;
  std::map<std::string, Words> notCompared;
  for (const MarkRow& row : report.rows) {
    if (!row.sameAs.empty()) groups[row.fingerprint.hash].push_back(calledBy(row));
    if (!row.fingerprint.failure.empty()) notCompared[row.fingerprint.failure].push_back(calledBy(row));
  }
  for (const auto& [hash, names] : groups)
    remarks.push_back("The same program but for names, comments and layout, which is in no mark: " +
                      join(names, ", ") + ".");
  for (const auto& [reason, names] : notCompared)
    remarks.push_back("Not compared with the others: " + join(names, ", ") +
                      ". The reason: " + printableLine(reason));
  const auto list = [&](const char* what, const Words& names) {
    if (!names.empty()) remarks.push_back(what + printableLine(join(names, ", ")) + ".");
  };
  list("Files that are no student's: ", report.download.unclaimed);
  list("In the download, but not in the gradebook: ", report.onlyInDownload);
  list("In the gradebook, but not in the download, and left as they were: ", report.onlyInGradebook);
  list("Excused in the gradebook, and left so: ", report.excused);
  return remarks;
}

std::string classText(const ClassReport& report) {
  std::string text;
  for (const AttentionList& list : attentionLists(report)) {
    text += list.heading + "\n";
    for (const auto& [row, item] : list.items)
      text += "  " + (row != nullptr ? calledBy(*row) + ": " : "") + item + "\n";
    text += "\n";
  }
  std::vector<Words> table{{"student", "verdict", "mark", ""}};
  for (const MarkRow& row : report.rows)
    table.push_back({calledBy(row), verdictText(row.verdict), pointsText(row.knownMark()),
                     join({standingText(row), shortened(row.failure, 90)}, " ")});
  const std::string summary =
      classSummary(report) + fmt::format(" Judged in this run: {}.", report.judgedAnew);
  return text + aligned(table, 2) + "\n" + join(Words{summary} + classRemarks(report), "\n") + "\n";
}

std::string classJson(const ClassReport& report) {
  Json students = Json::array();
  for (const MarkRow& row : report.rows) students.push_back(studentJson(row, report.scheme));
  Json changed = Json::array();
  for (const auto& [row, before] : report.changed)
    changed.push_back({{"name", row->name},
                       {"id", row->id},
                       {"from", numberOrNull(before)},
                       {"to", numberOrNull(row->knownMark())}});
  return jsonText({{"schema", 1},
                   {"problem", report.problem.id},
                   {"layout", lowerCase(nameOf(report.download.layout))},
                   {"knows_lateness", report.knowsLateness},
                   {"judged_anew", report.judgedAnew},
                   {"students", students},
                   {"changed", changed},
                   {"warnings", eachOnOneLine(report.warnings)},
                   {"unclaimed", report.download.unclaimed},
                   {"only_in_download", report.onlyInDownload},
                   {"only_in_gradebook", report.onlyInGradebook}}) +
         "\n";
}

// Excel takes a file for UTF-8 only if it opens with the mark.
std::string marksCsv(const ClassReport& report) {
  std::string text = "\xEF\xBB\xBFname,id,late,verdict,mark,maximum,same_as,remark,review,warnings,team\r\n";
  for (const MarkRow& row : report.rows) {
    std::string late;
    if (row.late) late = *row.late ? "yes" : "no";
    text += fmt::format("{},{},{},{},{},{},{},{},{},{},{}\r\n", csvCell(row.name), csvCell(row.id), late,
                        verdictText(row.verdict), pointsText(row.mark), pointsText(report.scheme.maximum),
                        csvCell(sameAsText(row)), csvCell(row.failure),
                        csvCell(join(eachOnOneLine(row.review), " ")),
                        csvCell(join(eachOnOneLine(row.warnings), " ")), csvCell(row.team));
  }
  return text;
}

}  // namespace kata
