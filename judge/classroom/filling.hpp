// The rules by which marks reach a gradebook. A filled cell is replaced only if it holds what the judge
// wrote.
#pragma once

#include "judge/classroom/ledger.hpp"
#include "judge/classroom/marks.hpp"

namespace kata {

// Only output/ has words.
struct CommentFormat {
  std::function<std::string(const MarkRow&)> write;
  // The mark in a comment, if the whole of it is in the judge's usual words.
  std::function<std::optional<double>(const std::string&)> markIn;
};

class GradebookFiller {
 public:
  GradebookFiller(Gradebook& gradebook, Ledger& ledger, CommentFormat format, bool overwrites);

  // Also notes in `row` what became of a mark that was there already.
  void fill(MarkRow& row);

 private:
  void findOwnCells(const Cells& cells, LedgerEntry& entry) const;

  Gradebook& gradebook_;
  Ledger& ledger_;
  const CommentFormat format_;
  const bool overwrites_;
};

bool isExcused(const std::string& cell);

}  // namespace kata
