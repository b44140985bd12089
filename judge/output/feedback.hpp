// What a student is told of their mark: in a file, in the gradebook, and by Gradescope.
#pragma once

#include "judge/classroom/marks.hpp"

namespace kata {

// Each of `secrets`, the lecturer's paths, is blanked out.
Appraisal appraisalOf(const Graded& graded, const Problem& problem, const Words& secrets);
std::string storedAppraisal(const Appraisal& appraisal);
// Nothing if the text is damaged.
std::optional<Appraisal> restoredAppraisal(const std::string& text);

// To two decimals at most. Empty for no mark.
std::string pointsText(std::optional<double> points);
std::string calledBy(const MarkRow& row);

std::string feedbackText(const ClassReport& report, const MarkRow& row, const Appraisal& appraisal);
// The name under which Moodle takes the feedback from a zip. Empty for a student whom it may not know.
std::string moodleFeedbackName(const MarkRow& row);

std::string gradebookComment(const MarkRow& row, const Scheme& scheme);
// If the whole comment is as gradebookComment writes one for a mark from the tests alone.
std::optional<double> markInComment(const std::string& comment);

std::string gradescopeJson(const Appraisal& appraisal, const Scheme& scheme);

}  // namespace kata
