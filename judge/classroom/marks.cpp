#include "judge/classroom/marks.hpp"

#include <algorithm>

namespace kata {

bool ClassReport::hasEveryMark() const {
  return std::all_of(rows.begin(), rows.end(), [](const MarkRow& row) { return row.mark.has_value(); });
}

std::optional<double> markOf(const Scheme& scheme, std::optional<Verdict> verdict,
                             const std::vector<Verdict>& verdicts) {
  if (verdict == Verdict::JE) return std::nullopt;
  return scheme.markFor(verdicts);
}

void findSamePrograms(std::vector<MarkRow>& rows) {
  for (MarkRow& row : rows) {
    if (row.fingerprint.hash.empty()) continue;
    for (const MarkRow& other : rows) {
      if (&other != &row && other.fingerprint.hash == row.fingerprint.hash)
        row.sameAs.push_back(other.student);
    }
  }
}

void fillGradebook(Gradebook& gradebook, ClassReport& report,
                   const std::function<std::string(const MarkRow&)>& commentOn) {
  for (const MarkRow& row : report.rows) {
    const auto filled = gradebook.fill(row.student->id, row.mark, commentOn(row));
    const std::string student = row.student->name + " (" + row.student->id + ")";
    if (filled == Gradebook::Filled::Absent) report.onlyInDownload.push_back(student);
    if (filled == Gradebook::Filled::Excused) report.excused.push_back(student);
  }
  report.onlyInGradebook = gradebook.untouched();
}

}  // namespace kata
