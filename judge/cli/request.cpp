#include "judge/cli/request.hpp"

#include <fmt/core.h>

#include "judge/output/wording.hpp"
#include "judge/problem/problem.hpp"
#include "judge/sandbox/landlock.hpp"
#include "judge/support/console.hpp"
#include "judge/support/errors.hpp"

namespace kata {

std::vector<fs::path> Request::roots() const { return problemRoots(text("root")); }

Problem Request::problem() const { return loadProblem(locateProblem(operands.at(0), roots())); }

Invocation Request::invocation() const {
  Invocation own{program, operands.empty() ? "" : operands[0]};
  for (const std::string name : {"root", "time-limit", "memory-limit", "I", "D"}) {
    for (const auto& value : all(name))
      own.options = own.options + Words{(name.size() == 1 ? "-" : "--") + name, value};
  }
  if (has("together")) own.together = files();
  return own;
}

Rules Request::rules(const Judge& judge) const {
  const auto seconds = number("time-limit", kLeastSeconds, kMostSeconds);
  const auto memory = number("memory-limit", 1, kMostMiB);
  const auto level = static_cast<int>(number("level", 1, 1000, true).value_or(1));
  const Problem& subject = judge.problem;
  if (level > subject.topLevel())
    throw UsageError(
        fmt::format("{} has no level {}: its highest is {}", subject.id, level, subject.topLevel()));
  if (command != "run" && subject.testsUpTo(level) == 0)
    throw UsageError(
        fmt::format("{} has no tests below level {}; give --level", subject.id, subject.tests.at(0).level));
  if (landlockAbi() == 0) {
    if (has("require-sandbox"))
      throw JudgeError(worded(Kind::NoLandlock) + "; refusing under --require-sandbox");
    warnOf(Kind::NoLandlock);
  }
  Rules own = judge.rules(seconds);
  own.level = level;
  own.allTests = has("all-tests");
  if (memory) own.limits.memoryBytes = static_cast<std::uint64_t>(*memory * kMiB);
  if (const auto stack = stackLimit(own.limits); stack < own.limits.memoryBytes)
    warnOf({Kind::SmallStack, {stack}});
  if (const Cache& cache = judge.builder.cache; !cache.usable())
    warnOf({Kind::NoCache, {cache.folder().string()}});
  return own;
}

std::size_t Request::workers() const {
  return static_cast<std::size_t>(number("jobs", 1, 128, true).value_or(usableCores()));
}

SourceOptions Request::sourceOptions() const {
  for (const auto& folder : all("I")) {
    if (std::error_code missing; !fs::is_directory(folder, missing))
      throw UsageError("-I " + folder + " is not a folder");
  }
  for (const auto& macro : all("D")) {
    const std::string name = macro.substr(0, macro.find_first_of("=("));
    if (name.empty() || std::isdigit(name[0] & 0xFF) != 0 ||
        !std::all_of(name.begin(), name.end(), isNamePart))
      throw UsageError("-D takes NAME or NAME=VALUE, not '" + macro + "'");
  }
  return {all("I"), all("D")};
}

Submission Request::submission() const {
  if (has("together")) return loadTogether(files(), sourceOptions());
  if (operands.size() > 2) throw UsageError("name one file, or add --together for the files of one program");
  return loadSubmission(operands.at(1), sourceOptions());
}

std::vector<Submission> Request::chosen(std::vector<Submission> programs) const {
  if (!has("program") || programs.empty()) return programs;
  Words names;
  for (const auto& one : programs) {
    const std::string& name = names.emplace_back(one.start().shownName);
    if (fs::path(name).lexically_normal() == fs::path(text("program")).lexically_normal()) return {one};
  }
  throw UsageError(
      fmt::format("no program starts in '{}'. Choose from: {}", text("program"), join(names, ", ")));
}

Submission Request::onlyProgram(const Judge& judge) const {
  const Submission whole = submission();
  auto programs = chosen(programsIn(judge.recipe(), whole));
  if (programs.size() == 1) return std::move(programs[0]);
  Words names;
  for (const auto& one : programs) names.push_back(one.program);
  throw UsageError(whole.name + (names.empty() ? " holds no program"
                                               : " holds several programs. Choose one with --program: " +
                                                     join(names, ", ")));
}

}  // namespace kata
