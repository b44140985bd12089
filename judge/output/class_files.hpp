// Writes the files of a folder of marks.
#pragma once

#include "judge/classroom/marks.hpp"
#include "judge/classroom/marks_folder.hpp"
#include "judge/support/scratch.hpp"

namespace kata {

class ClassFiles {
 public:
  ClassFiles(MarksFolder& folder, ClassReport& report);

  // The feedback of each row, and the sources that they share.
  void addSubmission(const std::vector<const MarkRow*>& rows, const Submission& work,
                     const Appraisal& appraisal);
  // The lecturer's files. `gradebook` may be null. The report gains what happened to files that were edited.
  void finish(const Gradebook* gradebook);

 private:
  void placeText(const std::string& name, const std::string& text, const fs::path& input = {});
  void placeFeedbackZip(const Gradebook* gradebook);
  void placePage();

  MarksFolder& folder_;
  ClassReport& report_;
  const Scratch unfinished_;  // In the folder, so that a file is moved to its place in one step.
  std::set<std::string> teamNames_;
};

}  // namespace kata
