// What `kata grade` prints and writes, and Gradescope's results.
#pragma once

#include "judge/classroom/marks.hpp"

namespace kata {

// A student's result in words. It is kept on file, so that a rerun need not judge the same work again.
struct Appraisal {
  std::optional<Verdict> verdict{};
  std::vector<Verdict> verdicts{};
  std::string failure{};  // Its first sentence, without the test.
  std::string explanation{};
  Words others{};

  std::string stored() const;
  // Nothing if the text is damaged.
  static std::optional<Appraisal> restored(const std::string& text);
};

// Each of `secrets`, the lecturer's paths, is blanked out.
Appraisal appraisalOf(const Graded& graded, const Problem& problem, const Words& secrets);

// A name for a file that any system allows, and that is not among `taken`.
std::string fileNameFor(const Student& student, std::set<std::string>& taken);
std::string feedbackText(const ClassReport& report, const MarkRow& row, const Appraisal& appraisal);
std::string gradebookComment(const MarkRow& row, const Scheme& scheme);
std::string classText(const ClassReport& report);
std::string classJson(const ClassReport& report);
std::string marksCsv(const ClassReport& report);

// The page is its opening, then a part for each student, then its closing: so no more than one is ever in
// memory.
std::string studentHtml(const ClassReport& report, const MarkRow& row, const Appraisal& appraisal,
                        const Submission& work);
std::pair<std::string, std::string> classHtml(const ClassReport& report);

std::string gradescopeJson(const Appraisal& appraisal, const Scheme& scheme);

}  // namespace kata
