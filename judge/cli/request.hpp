// A parsed command line.
#pragma once

#include <optional>

#include "judge/check/judge.hpp"

namespace kata {

struct Request {
  std::string program;
  std::vector<std::string> operands;
  std::string root;
  std::string format = "text";
  std::string html;
  std::optional<int> level;
  std::optional<int> jobs;
  std::optional<double> timeLimit;
  std::optional<double> memoryLimit;
  std::optional<double> failUnder;
  std::optional<bool> explain;
  bool allTests = false;
  bool watch = false;
  bool requireSandbox = false;

  // The first operand.
  Problem problem() const;
  Invocation invocation() const;
  // Also warns of what this machine's sandbox cannot do, or refuses under --require-sandbox.
  JudgeOptions judgeOptions(const Kit& kit) const;
  std::size_t workers() const;
};

// Each returns the exit code.
int submitCommand(const Request& request);
int runCommand(const Request& request);
int coverageCommand(const Request& request);
int listCommand(const Request& request);
int showCommand(const Request& request);
int hintCommand(const Request& request);
int newCommand(const Request& request);
int verifyCommand(const Request& request);
int doctorCommand(const Request& request);

}  // namespace kata
