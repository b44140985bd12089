// The compiler of C and C++, and its companions.
#pragma once

#include "judge/language/cache.hpp"
#include "judge/language/tool.hpp"

namespace kata {

class Toolchain {
 public:
  // $CXX, else g++, else clang++. None is a JudgeError.
  explicit Toolchain(const Cache& cache);

  // It may write in `workspace`, and read nothing else but the toolchain and `readable`.
  ToolResult compile(const Words& arguments, const fs::path& workspace,
                     const std::vector<fs::path>& readable = {}) const;
  // For runTool: `command` with the right to read the toolchain and `readable`.
  Job jobFor(const Words& command, const std::vector<fs::path>& readable) const;

  fs::path compiler() const { return command_[0]; }
  const std::string& version() const { return version_; }
  // Changes whenever the compiler does.
  const std::string& identity() const { return identity_; }
  // The folders that $CXX names for programs to load libraries from.
  std::vector<fs::path> sharedLibraries() const;
  bool isClang() const;

  Limits limits = kToolLimits;

 private:
  Words command_;
  std::vector<fs::path> folders_;
  std::string version_;
  std::string identity_;
};

}  // namespace kata
