// A list of columns as text, read and written piece by piece: it may be a gigabyte long.
#pragma once

#include <cstdio>
#include <string>
#include <vector>

namespace queens {

struct ColumnList {
  std::vector<int> columns{};  // From 0.
  int base = 0;                // As they were written.
  std::string fault{};         // Why the text is no list of columns, if it is not.
};

// Numbers separated by blanks, commas, semicolons or line ends, with or without brackets. A list that holds
// N and no 0 counts from 1.
ColumnList readColumns(std::FILE* file);

// On one line of stdout.
void printColumns(const std::vector<int>& columns);

}  // namespace queens
