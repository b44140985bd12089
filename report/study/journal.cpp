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
  table_ = Table::load(file_);
}

Table Journal::rowsOf(const Values& key) const {
  Table rows = table_.where(columns_[0], key.at(0));
  for (std::size_t i = 1; i < keyColumns_; ++i)
    rows = rows.where(columns_[i], key.at(i).empty() ? "-" : key[i]);
  return rows;
}

Table Journal::task(const Values& key, const std::function<std::vector<Values>()>& measure) {
  if (Table done = rowsOf(key); !done.rows.empty()) return done;
  kata::showStatus("  " + kata::join(key, " ").substr(0, 76));
  for (Values values : measure()) {
    values.insert(values.begin(), key.begin(), key.end());
    values.resize(columns_.size());
    text_ += csvLine(values);
    Row& row = table_.rows.emplace_back();
    for (std::size_t i = 0; i < values.size(); ++i)
      row.fields[columns_[i]] = values[i].empty() ? "-" : values[i];
  }
  // Replaced in one step, so that the file never holds half a task.
  const auto draft = file_.parent_path() / ".draft";
  kata::writeFile(draft, text_);
  kata::fs::rename(draft, file_);
  return rowsOf(key);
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
