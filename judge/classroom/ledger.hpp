// What a folder of marks remembers of each student: their last mark, and what the judge last wrote in their
// cells.
#pragma once

#include "judge/classroom/gradebook.hpp"

namespace kata {

struct LedgerEntry {
  bool wasInDownload = false;
  std::optional<double> mark{};
  std::optional<double> writtenMark{};
  std::string writtenComment{};
  // Whether these cells of the last gradebook were the judge's. Given that gradebook again, they still are.
  bool foundOwnMark = false;
  bool foundOwnComment = false;
};

struct Ledger {
  std::string column{};                          // Of the last gradebook.
  std::string gradebookKey{};                    // A hash of it, as it was given.
  std::map<std::string, LedgerEntry> entries{};  // By id.
};

// Version 1.1 kept none, so for its folders it is made from marks.csv.
Ledger readLedger(const fs::path& folder);
void writeLedger(const fs::path& folder, const Ledger& ledger);

}  // namespace kata
