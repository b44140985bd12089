#include "judge/classroom/gradebook.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

std::string plain(std::string_view cell) { return lowerCase(trim(withPlainSpaces(cell))); }
std::string cellOf(const Words& row, std::size_t column) {
  return column < row.size() ? plain(row[column]) : "";
}

// Canvas ends an assignment's heading with "(123)", and Blackboard with "|123". Blackboard's sums look the
// same.
bool isAssignment(const std::string& heading) {
  const auto mark = heading.find_last_of("(|");
  const std::string number =
      mark == std::string::npos
          ? ""
          : heading.substr(mark + 1, heading.size() - mark - (heading[mark] == '(' ? 2 : 1));
  return !number.empty() && number.find_first_not_of("0123456789") == std::string::npos &&
         !heading.starts_with("total [") && !heading.starts_with("weighted total [");
}

}  // namespace

Gradebook::Gradebook(const fs::path& file, const std::string& column) try
    : sheet_(parseSheet(readFile(file, 64 * kMiB + 1), file)) {
  for (; heading_ < sheet_.rows.size(); ++heading_) {
    for (const char* name : {"identifier", "username", "id"}) {
      const auto found = columnNamed(name);
      if (!found) continue;
      ids_ = *found;
      isMoodle_ = name == std::string_view("identifier");
      marks_ = chooseColumn(file, column);
      isTouched_.resize(sheet_.rows.size());
      for (const Words& row : sheet_.rows) {
        for (const auto& cell : row)
          hasDecimalCommas_ |=
              sheet_.separator == ';' && contains(cell, ",") && parseNumber(replaceAll(cell, ",", "."));
      }
      return;
    }
  }
  throw UsageError(file.string() +
                   " has no column Identifier (Moodle), ID (Canvas) or Username (Blackboard). Export it "
                   "again as CSV, in English");
} catch (const JudgeError& error) {
  throw UsageError(error.what());
}

std::optional<std::size_t> Gradebook::columnNamed(std::string_view name) const {
  for (std::size_t i = 0; i < sheet_.rows[heading_].size(); ++i) {
    if (cellOf(sheet_.rows[heading_], i) == name) return i;
  }
  return std::nullopt;
}

std::size_t Gradebook::chooseColumn(const std::string& file, const std::string& name) const {
  const Words& headings = sheet_.rows[heading_];
  std::vector<std::size_t> exact;
  std::vector<std::size_t> near;
  for (std::size_t i = 0; i < headings.size(); ++i) {
    const std::string heading = plain(headings[i]);
    const std::string wanted = name.empty() ? "grade" : plain(name);
    if (i != ids_ && (heading == wanted || (!name.empty() && (heading.starts_with(wanted + " (") ||
                                                              heading.starts_with(wanted + " [")))))
      exact.push_back(i);
    if (i != ids_ && (name.empty() ? isAssignment(heading) : contains(heading, wanted))) near.push_back(i);
  }
  const auto& found = exact.empty() ? near : exact;
  if (found.size() == 1) return found[0];
  Words choices = found.empty() ? headings : Words();
  for (const std::size_t i : found) choices.push_back(headings[i]);
  throw UsageError(fmt::format("{}: {}. Name one with --column:", file,
                               found.empty() ? "no column is known to be the one for the marks"
                                             : "the column for the marks is ambiguous"),
                   indent(join(choices, "\n")));
}

std::string Gradebook::idIn(const Words& row) const {
  const std::string id = cellOf(row, ids_);
  return isMoodle_ ? id.substr(id.find_last_not_of("0123456789") + 1) : id;  // "Participant 4100"
}

std::optional<double> Gradebook::maximum() const {
  const auto number = [](const std::string& text) { return parseNumber(replaceAll(text, ",", ".")); };
  const std::string heading = cellOf(sheet_.rows[heading_], marks_);
  if (const auto at = heading.find("[total pts: "); at != std::string::npos)
    return number(heading.substr(at + 12, heading.find_first_of(" ]", at + 12) - at - 12));
  const auto column = columnNamed("maximum grade");
  for (std::size_t i = heading_ + 1; i < sheet_.rows.size(); ++i) {
    const Words& row = sheet_.rows[i];
    if (column && number(cellOf(row, *column))) return number(cellOf(row, *column));
    if (std::any_of(row.begin(), row.end(),
                    [](const auto& cell) { return plain(cell) == "points possible"; }))
      return number(cellOf(row, marks_));
  }
  return std::nullopt;
}

Gradebook::Filled Gradebook::fill(const std::string& id, std::optional<double> mark,
                                  const std::string& comment) {
  Filled filled = Filled::Absent;
  const auto comments = columnNamed("feedback comments");
  const std::string wanted = plain(id);
  for (std::size_t i = heading_ + 1; i < sheet_.rows.size(); ++i) {
    Words& row = sheet_.rows[i];
    if (idIn(row) != wanted) continue;
    isTouched_[i] = true;
    filled = cellOf(row, marks_) == "ex" ? Filled::Excused : Filled::Yes;
    if (!mark || filled == Filled::Excused) continue;
    row.resize(std::max({row.size(), marks_ + 1, comments.value_or(0) + 1}));
    row[marks_] = replaceAll(fmt::format("{:.10g}", *mark), ".", hasDecimalCommas_ ? "," : ".");
    if (comments && plain(row[*comments]).empty()) row[*comments] = comment;
  }
  return filled;
}

Words Gradebook::untouched() const {
  Words names;
  const std::size_t column = columnNamed("full name").value_or(0);
  for (std::size_t i = heading_ + 1; i < sheet_.rows.size(); ++i) {
    const Words& row = sheet_.rows[i];
    if (!isTouched_[i] && !idIn(row).empty())
      names.push_back((column < row.size() ? row[column] : "") + " (" + idIn(row) + ")");
  }
  return names;
}

}  // namespace kata
