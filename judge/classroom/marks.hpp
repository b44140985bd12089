// A whole class's marks, and the rules by which they reach a gradebook.
#pragma once

#include "judge/classroom/download.hpp"
#include "judge/classroom/fingerprint.hpp"
#include "judge/classroom/gradebook.hpp"
#include "judge/classroom/grading.hpp"

namespace kata {

struct MarkRow {
  const Student* student;
  std::string file;  // The name of their feedback, and of their folder of sources.
  std::optional<Verdict> verdict{};
  std::optional<double> mark{};  // None if the judge failed.
  std::string failure{};
  Fingerprint fingerprint{};
  std::vector<const Student*> sameAs{};
};

struct ClassReport {
  const Problem& problem;
  const Download& download;
  const Scheme& scheme;
  std::vector<MarkRow> rows{};
  std::size_t judgedAnew = 0;
  // Of the gradebook.
  Words onlyInDownload{};
  Words onlyInGradebook{};
  Words excused{};

  bool hasEveryMark() const;
};

// Nothing if the judge failed. Work that holds nothing to judge has no verdict, and gets 0.
std::optional<double> markOf(const Scheme& scheme, std::optional<Verdict> verdict,
                             const std::vector<Verdict>& verdicts);

// Fills in each row's `sameAs`.
void findSamePrograms(std::vector<MarkRow>& rows);

// Also lists, in the report, who is on one side only, and who is excused.
void fillGradebook(Gradebook& gradebook, ClassReport& report,
                   const std::function<std::string(const MarkRow&)>& commentOn);

}  // namespace kata
