#include "judge/classroom/overrides.hpp"

#include <fmt/core.h>

#include "judge/classroom/gradebook.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {

Overrides readOverrides(const fs::path& file) {
  if (std::error_code missing; !fs::exists(fs::symlink_status(file, missing)))
    writeFile(file, "id,mark,comment\n");
  const auto records = parseCsv(requireText(readFile(file), file), file);
  if (records.empty()) return {};
  Words headings;
  for (const std::string& heading : records[0].cells) headings.push_back(plainId(heading));
  if (!isAmong("id", headings) || !isAmong("mark", headings))
    throw UsageError(file.string() + " must begin with the headings id,mark,comment");

  Overrides overrides;
  for (std::size_t i = 1; i < records.size(); ++i) {
    const Words& cells = records[i].cells;
    const std::string where = fmt::format("{}:{}: ", file.native(), records[i].line);
    std::map<std::string, std::string> row;
    for (std::size_t column = 0; column < cells.size(); ++column) {
      if (column < headings.size()) {
        row[headings[column]] = cells[column];
      } else if (!cells[column].empty()) {
        throw UsageError(where +
                         "there are more cells than headings. Put a cell that holds a comma in quotes");
      }
    }
    std::string id = plainId(row["id"]);
    // Some tools write every number with a point.
    if (id.ends_with(".0") && isDigits(id.substr(0, id.size() - 2))) id.resize(id.size() - 2);
    const std::string mark = plainId(row["mark"]);
    const Override own{.mark = parseNumber(replaceAll(mark, ",", ".")), .comment = row["comment"]};
    if (id.empty()) throw UsageError(where + "there is no id");
    if (!mark.empty() && own.mark.value_or(-1) < 0)
      throw UsageError(where + "'" + mark + "' is no mark. Write a number, such as 7.5");
    const bool mayMeanThousands = mark.size() >= 4 && mark[mark.size() - 4] == ',';
    if (mayMeanThousands)
      throw UsageError(where + "the comma in '" + mark +
                       "' may mean decimals or thousands. Write the number without it");
    if (isDigits(mark) && isDigits(own.comment))
      throw UsageError(where + "the comment is a number. If you meant a decimal comma, write a point");
    if (!overrides.emplace(id, own).second)
      throw UsageError(where + "the id '" + id + "' comes a second time");
  }
  return overrides;
}

}  // namespace kata
