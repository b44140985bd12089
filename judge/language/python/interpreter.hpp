// A Python interpreter, and all that it must read to run with its own packages.
#pragma once

#include "judge/language/cache.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace kata {

class Interpreter {
 public:
  // $PYTHON, else python3. None, or one before 3.8, is a JudgeError.
  explicit Interpreter(const Cache& cache);

  Job jobFor(const Words& arguments) const;
  const std::string& executable() const { return executable_; }
  const std::string& version() const { return version_; }

  // A text that changes when a package is installed, upgraded or removed.
  std::string packages() const;

 private:
  std::string executable_;
  std::string version_;
  std::string userBase_;
  std::vector<fs::path> readable_;
};

}  // namespace kata
