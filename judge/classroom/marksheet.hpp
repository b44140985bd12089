// From each submission's result to its students' marks: lateness, overrides, the gradebook, and what has
// changed.
#pragma once

#include <set>

#include "judge/classroom/filling.hpp"

namespace kata {

struct MarksheetChoices {
  double latePenaltyPercent = 0;
  bool overwrites = false;
  Overrides overrides{};
  SourceOptions sourceOptions{};
};

// `gradebook` may be null.
bool knowsLateness(const Download& download, const Gradebook* gradebook);

class Marksheet {
 public:
  // `gradebook` may be null.
  Marksheet(ClassReport& report, Gradebook* gradebook, Ledger& ledger, MarksheetChoices choices,
            const CommentFormat& format);

  // For the download's submission of this index. Returns its rows.
  std::vector<const MarkRow*> add(std::size_t index, const Submission& work, const Appraisal& appraisal,
                                  const Fingerprint& fingerprint);
  // After the last submission.
  void finish();

 private:
  std::vector<MarkRow> rowsFor(std::size_t index) const;
  bool hasOthersId(const MarkRow& row) const;
  void settle(MarkRow& row) const;
  void addOverridesWithoutWork();
  void findChangedMarks();

  ClassReport& report_;
  const Gradebook* gradebook_;
  Ledger& ledger_;
  const MarksheetChoices choices_;
  std::optional<GradebookFiller> filler_;
  std::set<std::string> fileNames_;
};

}  // namespace kata
