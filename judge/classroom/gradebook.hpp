// The export of Moodle, Canvas or Blackboard, to be given back with its marks filled in.
#pragma once

#include "judge/classroom/student.hpp"
#include "judge/support/csv.hpp"

namespace kata {

// A student, as the gradebook knows them.
struct Enrolled {
  std::string id{};     // In lower case.
  std::string name{};   // Empty if no column is known to hold names.
  std::string label{};  // For a list: their name, or else their row's first cell.
  std::optional<bool> late{};
  bool isDraft = false;  // These two are known only from Moodle in English.
  bool isLocked = false;
  Words groups{};                   // Their cell in each column that may name a group.
  std::vector<std::size_t> rows{};  // As a rule, one.
};

// The two cells that the judge may fill.
struct Cells {
  std::string mark{};
  std::string comment{};
};

class Gradebook {
 public:
  // One that cannot be read, or whose column is in doubt, is a UsageError.
  Gradebook(const fs::path& file, const std::string& column);

  const fs::path& file() const { return file_; }
  bool isMoodle() const { return isMoodle_; }
  // Moodle's word for "Participant", which also stands for the name under blind marking.
  const std::string& participantWord() const { return participantWord_; }
  const std::string& column() const { return headings()[marks_]; }
  bool knowsLateness() const { return statuses_.has_value(); }
  bool showsPoints() const;
  // What the gradebook says that the column is out of, if it does.
  std::optional<double> maximum() const;

  const std::vector<Enrolled>& students() const { return students_; }
  // Nothing if no row has this id.
  const Enrolled* find(const std::string& id) const;

  // Trimmed. A placeholder such as "Needs Grading" comes back empty.
  Cells cellsOf(const Enrolled& student) const;
  void setMark(const Enrolled& student, std::optional<double> mark);
  // Does nothing if there is no column for comments.
  void setComment(const Enrolled& student, const std::string& comment);
  // With a decimal point or comma, and perhaps with its thousands apart.
  std::optional<double> numberIn(std::string cell) const;
  std::string text() const { return csvText(sheet_); }

 private:
  const Words& headings() const { return sheet_.rows[heading_]; }
  std::optional<std::size_t> columnNamed(std::string_view name) const;
  // Below the headings, trimmed.
  Words cellsIn(std::size_t column) const;
  bool findHeadings();
  bool findEnglishColumns();
  bool findTranslatedMoodleColumns();
  std::size_t chooseColumn(const std::string& name) const;
  // Empty for a row that is no student's.
  std::string idIn(const Words& row) const;
  void readStudents();
  void set(const Enrolled& student, std::size_t column, const std::string& text);

  fs::path file_;
  CsvSheet sheet_;
  std::size_t heading_ = 0;
  std::size_t ids_ = 0;
  std::size_t marks_ = 0;
  std::optional<std::size_t> names_;
  std::optional<std::size_t> statuses_;
  std::optional<std::size_t> maxima_;
  std::optional<std::size_t> comments_;
  std::vector<std::size_t> groups_;
  bool isMoodle_ = false;
  bool isTranslated_ = false;
  bool hasDecimalCommas_ = false;
  std::string participantWord_;
  std::vector<Enrolled> students_;
  std::map<std::string, std::size_t> byId_;
};

// How ids are compared.
std::string plainId(std::string_view id);

}  // namespace kata
