// For tests of the edit engine, which run inside the test's own process.
#pragma once

#include "judge/inspect/edit_engine.hpp"
#include "judge/inspect/edits.hpp"
#include "judge/language/source.hpp"
#include "judge/problem/problem.hpp"
#include "judge/testing/cache.hpp"

namespace kata {

// A file, built for a problem and outlined.
struct EditedFile {
  EditedFile(const fs::path& problemFolder, const fs::path& file)
      : problem(loadProblem(locateProblem(problemFolder, {}))),
        build(judge.prepare(ownProgram(judge.recipe(), loadSubmission(file)), rules)),
        outline(build.language->outline(builder, problem.harness, build.source, build.source.start())) {}

  // It puts `to` in place of the first `from`.
  Edit editOf(const std::string& from, const std::string& to) const {
    const std::size_t begin = original.text().find(from);
    EXPECT_NE(begin, std::string::npos) << from;
    return {.replacements = {{begin, begin + from.size(), to}}};
  }

  Builder builder = builderForTests();
  const Problem problem;
  const Judge judge{problem, builder};
  const Rules rules = judge.rules();
  const Build build;
  const Outline outline;
  const Original original{build, outline};
};

}  // namespace kata
