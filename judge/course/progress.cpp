#include "judge/course/progress.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <charconv>
#include <ctime>

#include "judge/language/builder.hpp"
#include "judge/model/facts/progress.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

// Only an attempt with a score needs version 2, so an earlier release can still read all the others.
constexpr std::string_view kVersion = "1";
constexpr std::string_view kVersionWithScore = "2";
constexpr std::string_view kEndMark = ".";

fs::path storeFolder() {
  const fs::path chosen = environmentVariable("XDG_STATE_HOME");
  const fs::path home = environmentVariable("HOME");
  if (!chosen.is_absolute() && !home.is_absolute())
    throw JudgeError("neither XDG_STATE_HOME nor HOME names a folder");
  return (chosen.is_absolute() ? chosen : home / ".local/state") / "kata";
}

std::string asField(const std::string& text) {
  return replaceAll(replaceAll(replaceAll(text, "%", "%25"), "\t", "%09"), "\n", "%0A");
}

std::string fromField(std::string_view field) {
  if (!contains(field, "%")) return std::string(field);
  return replaceAll(replaceAll(replaceAll(std::string(field), "%0A", "\n"), "%09", "\t"), "%25", "%");
}

template <class Number>
bool readsAs(std::string_view field, Number& number) {
  return !field.empty() && std::from_chars(field.begin(), field.end(), number).ptr == field.end() &&
         number >= 0;
}

std::optional<Try> tryIn(const std::vector<std::string_view>& fields) {
  Try attempt;
  if (fields[0] == kVersionWithScore && fields.size() == 11) attempt.score = parseNumber(fields[9]);
  const bool isKnown = attempt.score || (fields[0] == kVersion && fields.size() == 10);
  const auto verdict = isKnown ? parseVerdict(fields[5]) : std::nullopt;
  if (!verdict || !readsAs(fields[1], attempt.time) || !readsAs(fields[3], attempt.level) ||
      !readsAs(fields[4], attempt.passed))
    return std::nullopt;
  attempt.problem = fromField(fields[2]);
  attempt.verdict = *verdict;
  attempt.language = fields[6];
  attempt.source = fields[7];
  attempt.file = fromField(fields[8]);
  return attempt;
}

// Under the names that the user knows. A folder is renamed into place, so it is there in full or not at all.
std::string saveSource(const Submission& program, const fs::path& store) {
  std::vector<SourceFile> files;
  for (const SourceFile& file : program.files) {
    const std::string usual = fs::path(file.shownName).filename();
    const bool wasRenamed = program.program.empty() && file.name == program.units[0];
    if (!file.shownName.empty() && !file.isIncluded)
      files.push_back({wasRenamed && program.file(usual) == nullptr ? usual : file.name, file.text});
  }
  std::string name = cacheKey({}, files);
  const fs::path folder = store / "sources" / name;
  if (fs::exists(folder)) return name;
  fs::create_directories(store / "sources");
  Scratch::sweep(store);
  const Scratch draft(store);
  writeFiles(draft.path() / name, files);
  std::error_code failure;
  fs::rename(draft.path() / name, folder, failure);
  if (failure && !fs::exists(folder)) throw JudgeError("cannot write " + folder.string());
  return name;
}

}  // namespace

int levelPassed(const Result& result, int level) {
  if (result.levelInPart) return 0;
  for (const TestResult& test : result.tests) {
    if (test.cause) return std::max(0, test.test->level - 1);
  }
  const auto isSample = [](const TestResult& test) { return test.test->level == 0; };
  return result.cause || std::ranges::all_of(result.tests, isSample) ? 0 : level;
}

int Progress::passed(const std::string& problem) const {
  int best = 0;
  for (const Try& attempt : tries) {
    if (attempt.passed > best && attempt.problem == problem) best = attempt.passed;
  }
  return best;
}

std::optional<double> Progress::bestScore(const Problem& problem, int level) const {
  const std::string key = progressKeyOf(problem);
  std::vector<double> scores;
  for (const Try& attempt : tries) {
    if (attempt.score && attempt.level == level && attempt.problem == key) scores.push_back(*attempt.score);
  }
  if (scores.empty()) return std::nullopt;
  return problem.scoring.isLowerBetter ? std::ranges::min(scores) : std::ranges::max(scores);
}

const Try* Progress::latest(const std::string& problem) const {
  for (auto attempt = tries.rbegin(); attempt != tries.rend(); ++attempt) {
    if (attempt->problem == problem) return &*attempt;
  }
  return nullptr;
}

std::string progressKeyOf(const Problem& problem) {
  return problem.root.empty() ? fs::canonical(problem.folder).string() : problem.id;
}

Progress loadProgress() try {
  const fs::path log = storeFolder() / "attempts";
  Progress progress;
  const std::string text = fs::exists(log) ? readFile(log) : "";
  const auto lines = split(text, '\n');
  progress.tries.reserve(lines.size());
  std::size_t unknown = 0;
  for (const auto line : lines) {
    const auto fields = split(line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0)), '\t');
    if (fields.empty() || fields.back() != kEndMark) continue;  // A kill cut it short.
    if (auto attempt = tryIn(fields)) {
      attempt->number = progress.tries.size() + 1;
      progress.tries.push_back(std::move(*attempt));
    } else {
      ++unknown;
    }
  }
  if (unknown > 0) progress.warnings.push_back(fact::UnknownAttempts{.file = log.string(), .count = unknown});
  return progress;
} catch (const std::runtime_error& error) {
  return {.warnings = {fact::ProgressUnread{.why = error.what()}}};
}

// One write in append mode, which the kernel keeps apart from any other judge's. It opens with a line end, so
// that a line cut short before it cannot spoil it.
std::optional<Finding> recordTry(const Problem& problem, int level, const Result& result,
                                 const Submission& program, const std::string& file) try {
  const fs::path store = storeFolder();
  const std::string score = result.score ? fmt::format("{}\t", result.score->points) : "";
  const std::string line =
      fmt::format("\n{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}{}", result.score ? kVersionWithScore : kVersion,
                  std::time(nullptr), asField(progressKeyOf(problem)), level, levelPassed(result, level),
                  codeOf(result.verdict), result.language, saveSource(program, store),
                  file.empty() ? "" : asField(fs::absolute(file).lexically_normal()), score, kEndMark);
  const fs::path path = store / "attempts";
  const Descriptor log(open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | O_NONBLOCK, 0666));
  if (!log) failWithErrno("cannot write " + path.string());
  writeAll(log, line, path);
  return std::nullopt;
} catch (const std::runtime_error& error) {
  return fact::ProgressUnsaved{.why = error.what()};
}

std::vector<SourceFile> sourceOf(const Try& attempt) {
  const fs::path folder = storeFolder() / "sources" / attempt.source;
  if (!fs::is_directory(folder))
    throw UsageError(
        fmt::format("the source of attempt {} is gone from {}", attempt.number, folder.string()));
  std::vector<SourceFile> files;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) files.push_back({entry.path().lexically_relative(folder), readFile(entry)});
  }
  return files;
}

}  // namespace kata
