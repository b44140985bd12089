#include "judge/classroom/doubts.hpp"

#include <algorithm>
#include <csignal>

#include "judge/language/project.hpp"
#include "judge/model/facts/build.hpp"
#include "judge/model/facts/marks.hpp"
#include "judge/model/facts/run.hpp"
#include "judge/model/facts/source.hpp"

namespace kata {
namespace {

Words skippedFilesOf(const Submission& work) {
  for (const Finding& note : work.notes) {
    if (note.is<fact::SkippedFiles>()) return note.as<fact::SkippedFiles>().files;
  }
  return {};
}

Findings unreadableFilesOf(const Submission& work) {
  Findings found = work.notes;
  std::erase_if(found, [](const Finding& note) { return !note.is<fact::Unreadable>(); });
  return found;
}

}  // namespace

std::optional<Doubt> doubtAbout(const Finding& cause, const Language& language, const Rules& rules) {
  // A result's key follows an interpreter's packages, but not the headers that a compiler may find.
  if (const auto message = language.missingLibrary(cause))
    return Doubt{fact::MissingLibrary{.message = *message}, cause.is<fact::Raised>()};
  const auto isSmallStack = [](const Finding& warning) { return warning.is<fact::SmallStack>(); };
  const bool lackedStack = cause.is<fact::StackOverflow>() &&
                           std::any_of(rules.warnings.begin(), rules.warnings.end(), isSmallStack);
  const bool wasKilled = cause.is<fact::Signal>() && cause.as<fact::Signal>().number == SIGKILL;
  const bool compilerRanOut = cause.is<fact::CompilerTime>() || cause.is<fact::CompilerMemory>();
  if (lackedStack || wasKilled || compilerRanOut)
    return Doubt{Finding(fact::MachineMayBeAtFault{}).with(cause), false};
  if (cause.is<fact::NeedsIncludedFiles>()) return Doubt{cause, true};
  return std::nullopt;
}

Finding nothingJudgedIn(const Submission& work) {
  Words files = skippedFilesOf(work);
  for (const SourceFile& file : work.files) {
    if (!file.isFromLibrary()) files.push_back(file.shownName);
  }
  return Finding(fact::NothingJudged{.files = files}).with(unreadableFilesOf(work));
}

Findings unjudgedIn(const Submission& work, const SourceOptions& options) {
  Words files = skippedFilesOf(work);
  std::erase_if(files, [&](const std::string& file) {
    return !isInOtherLanguage(file) || isExcluded(file, options.excluded);
  });
  Findings found = unreadableFilesOf(work);
  if (!files.empty()) found.emplace_back(fact::UnjudgedFiles{.files = files});
  return found;
}

}  // namespace kata
