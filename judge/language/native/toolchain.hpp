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
  // The folders, beyond the system's, from which its programs load libraries.
  std::vector<fs::path> sharedLibraries() const;
  bool isClang() const;
  // One line for each message, without colour.
  Words plainMessageFlags() const;
  const Words& quickLinkerFlags() const { return linkerFlags_; }

  Limits limits = kToolLimits;

 private:
  void admit(const fs::path& prefix);
  void admitSystem(const fs::path& sysroot, const std::string& target);
  std::string askVersion() const;
  Scratch askAboutItself() const;

  Words command_;
  fs::path prefix_;
  std::vector<fs::path> folders_;
  std::string version_;
  std::string identity_;
  Words linkerFlags_;
};

}  // namespace kata
