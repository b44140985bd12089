// The published values, for tests.
#pragma once

#include "judge/testing/harness.hpp"
#include "report/study/table.hpp"

namespace queens {

inline study::Table published(const std::string& file) {
  return study::Table::load(kata::sourcePath("report/reference/" + file));
}

inline std::uint64_t publishedCount(int n, const std::string& column = "solutions") {
  static const study::Table counts = published("counts.tsv");
  return std::stoull(counts.where("n", n).first().text(column));
}

}  // namespace queens
