#include "report/study/journal.hpp"

#include <fmt/core.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "judge/support/console.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace study {
namespace {

// A dash stands for no value.
std::string csvLine(Values values) {
  for (auto& value : values) value = value.empty() ? "-" : value;
  return kata::join(values, ",") + "\n";
}

}  // namespace

Journal::Journal(kata::fs::path file, Values columns, std::size_t keyColumns)
    : file_(std::move(file)),
      columns_(std::move(columns)),
      keyColumns_(keyColumns),
      text_(csvLine(columns_)) {
  if (!kata::fs::exists(file_)) return;
  text_ = kata::readFile(file_);
  for (const Row& row : Table::load(file_).rows) remember(row);
}

void Journal::remember(const Row& row) {
  Values key;
  for (std::size_t i = 0; i < keyColumns_; ++i) key.push_back(row.text(columns_[i]));
  tasks_[csvLine(key)].rows.push_back(row);
}

Table Journal::task(const Values& key, const std::function<std::vector<Values>()>& measure) {
  const Table& rows = tasks_[csvLine(key)];
  if (!rows.rows.empty()) return rows;
  kata::showStatus("  " + kata::join(key, " ").substr(0, 76));
  for (Values values : measure()) {
    values.insert(values.begin(), key.begin(), key.end());
    values.resize(columns_.size());
    text_ += csvLine(values);
    Row row;
    for (std::size_t i = 0; i < values.size(); ++i)
      row.fields[columns_[i]] = values[i].empty() ? "-" : values[i];
    remember(row);
  }
  kata::replaceFile(file_, text_);  // So that the file never holds half a task.
  return rows;
}

std::vector<Values> inOwnProcess(unsigned seconds, const std::function<std::vector<Values>()>& measure) {
  const kata::Descriptor results = kata::memoryFile();
  const pid_t pid = fork();
  if (pid < 0) kata::failWithErrno("cannot start a measurement");
  if (pid == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    alarm(seconds);
    // An exception goes up to this copy's main, which reports it.
    for (const Values& values : measure()) kata::writeAll(results, csvLine(values), "the results");
    std::exit(0);
  }
  int status = 0;
  waitpid(pid, &status, 0);
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM) return {};
  if (status != 0) throw std::runtime_error(fmt::format("a measurement failed (wait status {})", status));
  std::vector<Values> rows;
  const std::string text = kata::readPart(results);
  for (const auto line : kata::split(text, '\n')) {
    const auto cells = kata::split(line, ',');
    rows.emplace_back(cells.begin(), cells.end());
  }
  return rows;
}

}  // namespace study
