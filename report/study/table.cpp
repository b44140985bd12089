#include "report/study/table.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/support/encoding.hpp"
#include "judge/support/text.hpp"

namespace study {
namespace {

std::vector<std::string> cellsOf(std::string_view line, char separator) {
  std::vector<std::string> cells;
  const std::string closed = std::string(line) + separator;
  for (auto cell : kata::split(closed, separator)) {
    cell = kata::trim(cell);
    if (cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"'))
      cell = cell.substr(1, cell.size() - 2);
    cells.emplace_back(cell);
  }
  return cells;
}

}  // namespace

const std::string& Row::text(const std::string& column) const {
  const auto found = fields.find(column);
  if (found == fields.end()) throw std::runtime_error("the data has no column '" + column + "'");
  return found->second;
}

double Row::number(const std::string& column) const {
  const auto value = kata::parseNumber(text(column));
  if (!value)
    throw std::runtime_error(fmt::format("'{}' in the column '{}' is not a number", text(column), column));
  return *value;
}

Table Table::load(const kata::fs::path& file) {
  const std::string text = kata::cleanText(kata::readFile(file));
  const auto first = text.find_first_of(",;\t");
  const char separator = first == std::string::npos ? ',' : text[first];
  Table table;
  std::vector<std::string> columns;
  int number = 0;
  for (const auto line : kata::split(text, '\n')) {
    ++number;
    if (kata::trim(line).empty()) continue;
    const auto cells = cellsOf(line, separator);
    if (columns.empty()) {
      columns = cellsOf(kata::lowerCase(line), separator);
      if (columns.size() < 2)
        throw std::runtime_error(file.string() +
                                 " must begin with the names of its columns, separated by commas");
      continue;
    }
    if (cells.size() != columns.size()) {
      throw std::runtime_error(fmt::format("{}, line {}: {} values, for {} columns", file.string(), number,
                                           cells.size(), columns.size()));
    }
    Row& row = table.rows.emplace_back();
    for (std::size_t i = 0; i < cells.size(); ++i) row.fields[columns[i]] = cells[i];
  }
  return table;
}

Table Table::where(const std::string& column, const std::string& value) const {
  Table chosen;
  std::copy_if(rows.begin(), rows.end(), std::back_inserter(chosen.rows),
               [&](const Row& row) { return row.text(column) == value; });
  return chosen;
}

Table Table::where(const std::string& column, double value) const {
  return where(column, fmt::format("{}", value));
}

const Row& Table::first() const {
  if (rows.empty())
    throw std::runtime_error("a row that is needed is not in the data; finish measuring first");
  return rows.front();
}

std::vector<double> Table::numbers(const std::string& column) const {
  std::vector<double> values;
  values.reserve(rows.size());
  for (const Row& row : rows) values.push_back(row.number(column));
  return values;
}

std::vector<std::string> Table::distinct(const std::string& column) const {
  std::vector<std::string> values;
  for (const Row& row : rows) {
    if (std::find(values.begin(), values.end(), row.text(column)) == values.end())
      values.push_back(row.text(column));
  }
  return values;
}

}  // namespace study
