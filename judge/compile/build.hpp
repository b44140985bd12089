// From a submission's text to a program.
#pragma once

#include "judge/check/verdict.hpp"
#include "judge/compile/kit.hpp"
#include "judge/compile/source.hpp"

namespace kata {

struct Build {
  Finding failure{};   // AC when there is a program; CE, or MLE for globals that could never be loaded.
  std::string note{};  // Anything unusual in how it was built.
  std::string warnings{};
  Artifact artifact{};
  std::uint64_t imageBytes = 0;

  fs::path program() const { return artifact.folder / "program"; }
};

// A coverage build is never cached: its folder also holds the source and the compiler's notes.
Build buildSubmission(const Kit& kit, const Source& source, Flavour flavour = Flavour::Judged);

}  // namespace kata
