#include <fmt/core.h>

#include "judge/check/runner.hpp"
#include "judge/cli/request.hpp"
#include "judge/output/terminal.hpp"
#include "judge/sandbox/landlock.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace kata {

int doctorCommand(const Request& request) {
  const auto line = [](const char* topic, const std::string& text) {
    print(fmt::format("{:<10}{}\n", topic, printableLine(text)));
  };
  const Cache cache;
  line("cache",
       cache.folder().string() + (cache.usable() ? fmt::format(" (at most {} MiB)", cache.bound() / kMiB)
                                                 : " (not usable: every run compiles afresh)"));
  const int abi = landlockAbi();
  line("sandbox",
       join(sandboxLayers(), ", ") +
           (abi > 0 ? fmt::format(" (ABI {})", abi) : "; no Landlock, so a submission can read your files"));
  for (const auto& root : problemRoots(request.root)) line("problems", fs::canonical(root).string());
  const fs::path gcovr = findProgram("gcovr");
  line("gcovr", gcovr.empty() ? "not installed (only 'kata coverage' needs it)" : gcovr.string());

  const Problem none;
  const Kit kit(none, Toolchain());
  line("compiler", kit.toolchain.compiler().string() + ": " + kit.toolchain.version());
  showStatus("Compiling a trial program...");
  const Build build = buildSubmission(kit, {"trial.cpp", {{kSubmissionName, "int main() {}\n"}}});
  Finding trial = build.failure;
  if (trial.verdict == Verdict::AC) trial = runProgram(build, {.arguments = {build.program()}}).finding;
  if (trial.verdict != Verdict::AC) throw JudgeError("a trial program failed: " + trial.message);
  line("trial", "a program compiled and ran in the sandbox");
  return 0;
}

}  // namespace kata
