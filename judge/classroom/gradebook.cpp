#include "judge/classroom/gradebook.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

constexpr const char* kDigits = "0123456789";

std::string cellOf(const Words& row, std::size_t column) {
  return column < row.size() ? std::string(trim(withPlainSpaces(row[column]))) : "";
}

// Canvas ends an assignment's heading with "(123)", and Blackboard with "|123". Blackboard's sums look the
// same.
bool isAssignment(const std::string& heading) {
  const auto mark = heading.find_last_of("(|");
  const std::string number =
      mark == std::string::npos
          ? ""
          : heading.substr(mark + 1, heading.size() - mark - (heading[mark] == '(' ? 2 : 1));
  return isDigits(number) && !heading.starts_with("total [") && !heading.starts_with("weighted total [");
}

// "Participant " of "Participant 4100".
std::string beforeNumber(const std::string& cell) {
  return cell.substr(0, cell.find_last_not_of(kDigits) + 1);
}

// "7,5" or "10,00", but not "1,000".
bool showsDecimalComma(const std::string& cell) {
  const auto comma = cell.rfind(',');
  return comma != std::string::npos && isDigits(cell.substr(comma + 1)) && cell.size() - comma != 4 &&
         isDigits(replaceAll(cell.substr(0, comma), ".", ""));
}

// Moodle adds " - 3 days late" to the status. In another language, that is the part with a number but no
// year: the only other part with digits gives the date of an extension.
bool saysLate(const std::string& status, bool isTranslated) {
  if (!isTranslated) return containsWord(lowerCase(status), "late");
  const std::string parts = replaceAll(status, " - ", "\n");
  for (const std::string_view part : split(parts, '\n')) {
    std::size_t longest = 0;
    std::size_t run = 0;
    for (const char c : part) {
      run = contains(kDigits, {&c, 1}) ? run + 1 : 0;
      longest = std::max(longest, run);
    }
    if (0 < longest && longest < 4) return true;
  }
  return false;
}

}  // namespace

std::string plainId(std::string_view id) { return lowerCase(trim(withPlainSpaces(id))); }

Gradebook::Gradebook(const fs::path& file, const std::string& column) try
    : file_(file), sheet_(parseSheet(readFile(file, 64 * kMiB + 1), file)) {
  if (!findHeadings())
    throw UsageError(file.string() +
                     " is no worksheet of Moodle's, and has no column ID (Canvas) or Username (Blackboard). "
                     "Export it again as CSV, in English");
  if (!isTranslated_ || !column.empty()) marks_ = chooseColumn(column);
  for (const Words& row : sheet_.rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const bool holdsMarks = i == marks_ || i == maxima_ || sheet_.separator == ';';
      if (holdsMarks && showsDecimalComma(cellOf(row, i))) hasDecimalCommas_ = true;
    }
  }
  readStudents();
} catch (const JudgeError& error) {
  throw UsageError(error.what());
}

std::optional<std::size_t> Gradebook::columnNamed(std::string_view name) const {
  for (std::size_t i = 0; i < headings().size(); ++i) {
    if (plainId(headings()[i]) == name) return i;
  }
  return std::nullopt;
}

Words Gradebook::cellsIn(std::size_t column) const {
  Words cells;
  for (std::size_t i = heading_ + 1; i < sheet_.rows.size(); ++i) {
    if (!trim(join(sheet_.rows[i], "")).empty()) cells.push_back(cellOf(sheet_.rows[i], column));
  }
  return cells;
}

// A title may stand above them. German Moodle has a column "ID" too, so translations are tried first.
bool Gradebook::findHeadings() {
  constexpr std::size_t kMostTitleRows = 20;
  for (heading_ = 0; heading_ < sheet_.rows.size(); ++heading_) {
    isTranslated_ = heading_ <= kMostTitleRows && findTranslatedMoodleColumns();
    if (isTranslated_ || findEnglishColumns()) return true;
  }
  return false;
}

bool Gradebook::findEnglishColumns() {
  for (const std::string_view name : {"identifier", "username", "id"}) {
    const auto found = columnNamed(name);
    if (!found) continue;
    ids_ = *found;
    isMoodle_ = name == "identifier";
    names_ = columnNamed(isMoodle_ ? "full name" : "student");
    statuses_ = isMoodle_ ? columnNamed("status") : std::nullopt;
    maxima_ = columnNamed("maximum grade");
    comments_ = columnNamed("feedback comments");
    if (const auto group = columnNamed("group")) groups_ = {*group};
    return true;
  }
  return false;
}

// Moodle translates its headings, but keeps their order: the id, the name, the status, the group, the grade,
// its maximum, and last the comments. Others may stand between them.
bool Gradebook::findTranslatedMoodleColumns() {
  if (columnNamed("identifier") || columnNamed("username")) return false;
  const Words ids = cellsIn(0);
  const auto isParticipant = [&](const std::string& id) {
    return !beforeNumber(id).empty() && beforeNumber(id) != id && beforeNumber(id) == beforeNumber(ids[0]);
  };
  if (ids.empty() || !std::all_of(ids.begin(), ids.end(), isParticipant)) return false;
  std::optional<std::size_t> maxima;
  for (std::size_t i = 3; i < headings().size(); ++i) {
    const Words cells = cellsIn(i);
    const bool isConstant = std::count(cells.begin(), cells.end(), cells[0]) == std::ssize(cells);
    if (isConstant && numberIn(cells[0]).value_or(0) > 0) maxima = i;
  }
  // In Canvas, too, students may have such names as "Student 1". Their ids then stand in the next column.
  if (!maxima || columnNamed("id").value_or(0) > 0) return false;
  isMoodle_ = true;
  maxima_ = maxima;
  marks_ = *maxima - 1;
  for (std::size_t i = 1; i < marks_; ++i) {
    const std::string heading = plainId(headings()[i]);
    if (heading.starts_with("sta") || heading.starts_with("esta")) {
      statuses_ = i;
    } else if (i == 1) {
      names_ = i;
    } else {
      groups_.push_back(i);
    }
  }
  // Without comments, the last column is a date or a dash in every row.
  const Words last = cellsIn(headings().size() - 1);
  const auto isComment = [](const std::string& cell) { return cell.empty() || cell.starts_with("Mark: "); };
  if (std::any_of(last.begin(), last.end(), isComment)) comments_ = headings().size() - 1;
  return true;
}

std::size_t Gradebook::chooseColumn(const std::string& name) const {
  const std::string wanted = name.empty() ? "grade" : plainId(name);
  std::vector<std::size_t> exact;
  std::vector<std::size_t> near;
  for (std::size_t i = 0; i < headings().size(); ++i) {
    if (i == ids_) continue;
    const std::string heading = plainId(headings()[i]);
    const bool opensWithIt = heading.starts_with(wanted + " (") || heading.starts_with(wanted + " [");
    if (heading == wanted || (!name.empty() && opensWithIt)) exact.push_back(i);
    if (name.empty() ? isAssignment(heading) : contains(heading, wanted)) near.push_back(i);
  }
  const auto& found = exact.empty() ? near : exact;
  if (found.size() == 1) return found[0];
  Words choices = found.empty() ? headings() : Words();
  for (const std::size_t i : found) choices.push_back(headings()[i]);
  throw UsageError(fmt::format("{}: {}. Name one with --column:", file_.native(),
                               found.empty() ? "no column is known to be the one for the marks"
                                             : "the column for the marks is ambiguous"),
                   indent(join(choices, "\n")));
}

std::string Gradebook::idIn(const Words& row) const {
  const std::string id = plainId(cellOf(row, ids_));
  return isMoodle_ ? id.substr(beforeNumber(id).size()) : id;
}

void Gradebook::readStudents() {
  const auto changeable = columnNamed("grade can be changed");
  for (std::size_t i = heading_ + 1; i < sheet_.rows.size(); ++i) {
    const Words& row = sheet_.rows[i];
    const std::string id = idIn(row);
    if (id.empty()) continue;
    if (isMoodle_) participantWord_ = beforeNumber(cellOf(row, ids_));
    if (byId_.emplace(id, students_.size()).second) {
      Enrolled student{.id = id, .label = cellOf(row, names_.value_or(0))};
      if (names_) student.name = student.label;
      if (statuses_) student.late = saysLate(cellOf(row, *statuses_), isTranslated_);
      if (statuses_) student.isDraft = cellOf(row, *statuses_).starts_with("Draft");
      if (changeable) student.isLocked = cellOf(row, *changeable) == "No";
      for (const std::size_t column : groups_) student.groups.push_back(cellOf(row, column));
      students_.push_back(std::move(student));
    }
    students_[byId_.at(id)].rows.push_back(i);
  }
}

const Enrolled* Gradebook::find(const std::string& id) const {
  const auto found = byId_.find(plainId(id));
  return found == byId_.end() ? nullptr : &students_[found->second];
}

std::optional<double> Gradebook::numberIn(std::string cell) const {
  const auto last = cell.find_last_of(".,");
  const bool endsInDecimals =
      last != std::string::npos && cell[last] == ',' && (hasDecimalCommas_ || showsDecimalComma(cell));
  std::erase(cell, endsInDecimals ? '.' : ',');
  return parseNumber(replaceAll(cell, ",", "."));
}

bool Gradebook::showsPoints() const {
  if (isMoodle_) return !columnNamed("scale");
  return !containsAny(plainId(column()), {" percentage]", " letter]", " text]", "incomplete]"});
}

std::optional<double> Gradebook::maximum() const {
  constexpr std::string_view kLabel = "[total pts: ";
  const std::string heading = plainId(column());
  if (const auto at = heading.find(kLabel); at != std::string::npos) {
    const std::string rest = heading.substr(at + kLabel.size());
    return numberIn(rest.substr(0, rest.find_first_of(" ]")));
  }
  // Canvas has its "Points Possible" above the students.
  const std::size_t firstStudent = students_.empty() ? sheet_.rows.size() : students_[0].rows[0];
  for (std::size_t i = heading_ + 1; i < sheet_.rows.size(); ++i) {
    const Words& row = sheet_.rows[i];
    if (!maxima_ && i >= firstStudent && plainId(cellOf(row, 0)) != "points possible") continue;
    if (const auto number = numberIn(cellOf(row, maxima_.value_or(marks_)))) return number;
  }
  return std::nullopt;
}

Cells Gradebook::cellsOf(const Enrolled& student) const {
  Cells cells;
  for (const std::size_t i : student.rows) {
    const std::string mark = cellOf(sheet_.rows[i], marks_);
    const bool isPlaceholder =
        isOneOf(lowerCase(mark), {"-", "needs grading", "needs marking", "in progress"});
    if (cells.mark.empty() && !isPlaceholder) cells.mark = mark;
    if (cells.comment.empty() && comments_) cells.comment = cellOf(sheet_.rows[i], *comments_);
  }
  return cells;
}

void Gradebook::set(const Enrolled& student, std::size_t column, const std::string& text) {
  for (const std::size_t i : student.rows) {
    Words& row = sheet_.rows[i];
    row.resize(std::max(row.size(), column + 1));
    row[column] = text;
  }
}

void Gradebook::setMark(const Enrolled& student, std::optional<double> mark) {
  const std::string number = mark ? fmt::format("{:.10g}", *mark) : "";
  set(student, marks_, hasDecimalCommas_ ? replaceAll(number, ".", ",") : number);
}

void Gradebook::setComment(const Enrolled& student, const std::string& comment) {
  if (comments_) set(student, *comments_, comment);
}

}  // namespace kata
