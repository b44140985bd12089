// Rows of named values, as the study stores them and as the published values are kept.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "judge/support/files.hpp"

namespace study {

using Fields = std::map<std::string, std::string>;

struct Row {
  Fields fields;

  const std::string& text(const std::string& column) const;
  double number(const std::string& column) const;
};

struct Table {
  std::vector<Row> rows;

  // From CSV whose first line names the columns.
  static Table load(const kata::fs::path& file);

  Table where(const std::string& column, const std::string& value) const;
  Table where(const std::string& column, double value) const;
  // The only row, or the first of several. None is an error.
  const Row& first() const;
  std::vector<double> numbers(const std::string& column) const;
  // In the order of their first appearance.
  std::vector<std::string> distinct(const std::string& column) const;
};

}  // namespace study
