// Collects the study's samples in CSV files, so that an interrupted run loses only the task in hand.
#pragma once

#include <functional>

#include "report/study/table.hpp"

namespace study {

using Values = std::vector<std::string>;

class Journal {
 public:
  // The first `keyColumns` columns say which task a row belongs to.
  Journal(kata::fs::path file, Values columns, std::size_t keyColumns);

  // The rows of the task `key`. Unless they are on file already, `measure` makes them, without their key.
  Table task(const Values& key, const std::function<std::vector<Values>()>& measure);

 private:
  void remember(const Row& row);

  kata::fs::path file_;
  Values columns_;
  std::size_t keyColumns_;
  std::string text_;
  std::map<std::string, Table> tasks_;
};

// Runs `measure` in a process of its own, so that its memory is its own and it can be stopped. Returns
// nothing if it takes more than `seconds`; 0 sets no limit.
std::vector<Values> inOwnProcess(unsigned seconds, const std::function<std::vector<Values>()>& measure);

}  // namespace study
