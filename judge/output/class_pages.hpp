// What `kata grade` tells the lecturer. The page is made in class_html.cpp.
#pragma once

#include "judge/classroom/marks.hpp"

namespace kata {

std::string classText(const ClassReport& report);
std::string classJson(const ClassReport& report);
std::string marksCsv(const ClassReport& report);

// The page is its opening, then a part for each student, then its closing: so no more than one is ever in
// memory.
std::string studentHtml(const ClassReport& report, const MarkRow& row, const Appraisal& appraisal,
                        const Submission& work);
std::pair<std::string, std::string> classHtml(const ClassReport& report);

// The terminal and the page share these words.

struct AttentionList {
  std::string id;
  std::string heading;
  std::vector<std::pair<const MarkRow*, std::string>> items{};  // An item of the whole class has no row.
};

// The work to review, the warnings, and the marks that changed. An empty list is left out.
std::vector<AttentionList> attentionLists(const ClassReport& report);
std::string classSummary(const ClassReport& report);
Words classRemarks(const ClassReport& report);
std::string verdictText(std::optional<Verdict> verdict);
// All that stands between the tests and the gradebook, such as "Late."
std::string standingText(const MarkRow& row);

}  // namespace kata
