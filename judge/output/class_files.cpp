#include "judge/output/class_files.hpp"

#include <fcntl.h>

#include "judge/language/archive.hpp"
#include "judge/model/facts/marks.hpp"
#include "judge/output/class_pages.hpp"
#include "judge/output/feedback.hpp"

namespace kata {

ClassFiles::ClassFiles(MarksFolder& folder, ClassReport& report)
    : folder_(folder), report_(report), unfinished_(folder.path()) {
  Scratch::sweep(folder.path());
  folder.clearStudentFiles();
}

void ClassFiles::addSubmission(const std::vector<const MarkRow*>& rows, const Submission& work,
                               const Appraisal& appraisal) {
  for (const MarkRow* row : rows) {
    folder_.writeStudentFile(row->feedbackFile(), feedbackText(report_, *row, appraisal));
    writeFile(unfinished_.path() / "parts" / row->file, studentHtml(report_, *row, appraisal, work));
  }
  const MarkRow& first = *rows.at(0);
  const std::string owner =
      first.team.empty() ? first.file : "team-" + fileNameFor(first.work->name, first.work->id, teamNames_);
  for (const SourceFile& file : work.files) {
    if (!file.isFromLibrary()) folder_.writeStudentFile("sources/" + owner + "/" + file.name, file.text);
  }
}

void ClassFiles::placeText(const std::string& name, const std::string& text, const fs::path& input) {
  writeFile(unfinished_.path() / name, text);
  folder_.placeReport(name, unfinished_.path() / name, input);
}

// Moodle gives a file to whoever has the id in its name. So it is left out where that id is in doubt.
void ClassFiles::placeFeedbackZip(const Gradebook* gradebook) {
  if (gradebook != nullptr ? !gradebook->isMoodle() : report_.download.layout != Layout::Moodle) return;
  std::map<std::string, int> rowsById;
  for (const MarkRow& row : report_.rows) ++rowsById[row.id];
  std::vector<std::pair<std::string, fs::path>> files;
  for (const MarkRow& row : report_.rows) {
    const bool isSure = rowsById[row.id] == 1 && (gradebook == nullptr || row.enrolled != nullptr);
    const std::string name = moodleFeedbackName(row);
    if (isSure && !name.empty() && !row.file.empty())
      files.emplace_back(name, folder_.path() / row.feedbackFile());
  }
  writeZip(unfinished_.path() / "feedback.zip", files);
  folder_.placeReport("feedback.zip", unfinished_.path() / "feedback.zip");
}

void ClassFiles::placePage() {
  const fs::path path = unfinished_.path() / "index.html";
  const auto [opening, closing] = classHtml(report_);
  writeFile(path, opening);
  const Descriptor page(open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  for (const MarkRow& row : report_.rows) {
    if (!row.file.empty()) writeAll(page, readFile(unfinished_.path() / "parts" / row.file), path);
  }
  writeAll(page, closing, path);
  folder_.placeReport("index.html", path);
}

void ClassFiles::finish(const Gradebook* gradebook) {
  if (gradebook != nullptr) {
    placeText("gradebook.csv", gradebook->text(), gradebook->file());
  } else if (fs::exists(folder_.path() / "gradebook.csv")) {
    report_.warnings.emplace_back(fact::OldGradebook{});
  }
  placeText("marks.csv", marksCsv(report_));
  placeFeedbackZip(gradebook);
  report_.warnings = report_.warnings + folder_.takeRemarks();
  placePage();
  report_.warnings = report_.warnings + folder_.takeRemarks();
  folder_.finish();
}

}  // namespace kata
