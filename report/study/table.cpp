#include "report/study/table.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/support/csv.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/text.hpp"

namespace study {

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
  const auto records = kata::parseCsv(kata::requireText(kata::readFile(file), file.string()), file.string());
  Table table;
  kata::Words columns;
  for (const auto& [number, cells] : records) {
    if (columns.empty()) {
      for (const auto& cell : cells) columns.push_back(kata::lowerCase(cell));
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
