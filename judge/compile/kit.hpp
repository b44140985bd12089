// The parts that all submissions to one problem share. Each is built on first use, once, and cached.
// Any thread may ask. A part that does not build is a JudgeError.
#pragma once

#include <future>

#include "judge/compile/cache.hpp"
#include "judge/compile/toolchain.hpp"
#include "judge/support/text.hpp"

namespace kata {

enum class Flavour { Judged, Sanitized, Coverage };

using Arguments = std::vector<std::string>;

class Kit {
 public:
  Kit(const Problem& subject, Toolchain tools);
  Kit(const Kit&) = delete;
  Kit& operator=(const Kit&) = delete;

  // The problem's headers and the judge's own: the only ones, beyond the system's, that a compiler may read.
  fs::path headers() const { return headers_.get().folder; }
  Arguments headerArguments() const;
  // The arguments that put the prelude in front of a file. The folders that they name go to `readable`.
  Arguments preludeArguments(Flavour flavour, std::vector<fs::path>& readable) const;
  fs::path startupObject() const { return startup_.get().folder / "startup.o"; }
  fs::path driverObject() const { return driver_.get().folder / "driver.o"; }
  fs::path checkerProgram() const { return checker_.get().folder / "checker"; }

  Arguments compileFlags(Flavour flavour) const;
  Arguments linkFlags(Flavour flavour) const;
  // A hash of all that a submission's build takes from here.
  const std::string& identity() const { return identity_; }

  const Problem& problem;
  const Toolchain toolchain;
  const Cache cache;

 private:
  Artifact keepFiles(const std::vector<SourceFile>& files) const;
  Artifact buildPart(const std::string& product, const std::vector<SourceFile>& files,
                     const Arguments& arguments, const fs::path& includes) const;
  Artifact precompile(Flavour flavour) const;

  std::string identity_;
  std::shared_future<Artifact> headers_, preludeText_, prelude_, sanitizedPrelude_, startup_, driver_,
      checker_;
};

// The files outside `ignored` that a compiler's -MD output in `workspace` lists.
std::vector<std::string> systemDependencies(const fs::path& workspace, const std::vector<fs::path>& ignored);

void writeFiles(const fs::path& folder, const std::vector<SourceFile>& files);

}  // namespace kata
