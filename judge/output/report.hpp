// The output formats. Each is written one submission at a time, so memory does not grow with a class.
#pragma once

#include <memory>

#include "judge/check/judge.hpp"

namespace kata {

class Report {
 public:
  virtual ~Report() = default;
  virtual void add(const Result& result) = 0;
  virtual void finish() = 0;
};

// These print their opening at once.
std::unique_ptr<Report> jsonReport(const Problem& problem);
std::unique_ptr<Report> junitReport(const Problem& problem);
std::unique_ptr<Report> csvReport();
std::unique_ptr<Report> scoreboard(const Problem& problem, const std::vector<std::string>& files,
                                   const Invocation& invocation);

// The text for one submission, printed as it happens.
Listener liveText(const Problem& problem, const std::string& file, int level);

// The first line of a result's message: the reason, for a table.
std::string headline(const Result& result);

}  // namespace kata
