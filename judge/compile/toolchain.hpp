// The compiler and its companions, run in the sandbox.
#pragma once

#include "judge/sandbox/sandbox.hpp"

namespace kata {

struct ToolResult {
  bool succeeded = false;
  std::string output;
  std::string errors;
  std::string exceeded;  // The limit that ended it, in words, if one did.
};

class Toolchain {
 public:
  // $CXX, else g++, else clang++. None is a JudgeError.
  Toolchain();

  // Each may write in `workspace`, and read nothing else but the toolchain and `readable`.
  ToolResult compile(const std::vector<std::string>& arguments, const fs::path& workspace,
                     const std::vector<fs::path>& readable = {}) const;
  ToolResult run(const std::vector<std::string>& command, const fs::path& workspace,
                 const std::vector<fs::path>& readable = {}) const;

  fs::path compiler() const { return command_[0]; }
  const std::string& version() const { return version_; }
  // Changes whenever the compiler does.
  const std::string& identity() const { return identity_; }
  bool isClang() const;

  Limits limits{20, 2048 * kMiB, kMiB};

 private:
  std::vector<std::string> command_;
  std::vector<fs::path> folders_;
  std::string version_;
  std::string identity_;
};

}  // namespace kata
