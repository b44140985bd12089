#include "judge/output/pages.hpp"

#include <fmt/core.h>

#include "judge/output/wording.hpp"
#include "judge/sandbox/landlock.hpp"
#include "judge/support/console.hpp"
#include "judge/support/encoding.hpp"

namespace kata {
namespace {

std::string topicLine(const std::string& topic, const std::string& text) {
  return fmt::format("{:<15}{}\n", topic, printable(replaceAll(text, "\n", "\n" + std::string(15, ' '))));
}

}  // namespace

std::string limitsOf(const Problem& problem) {
  return fmt::format(
      "{}, {} MiB",
      problem.timeLimitRule ? "time limit inferred" : fmt::format("{:g} s", problem.limits.cpuSeconds),
      problem.limits.memoryBytes / kMiB);
}

std::string listClosing(const Invocation& first) {
  return "\nRead one with:  " + first.command("show") + "\n";
}

std::string statementText(const Problem& problem) {
  Words facts{counted(problem.topLevel(), "level"), counted(problem.tests.size(), "test"), limitsOf(problem)};
  if (problem.kind.isInteractive) facts.emplace_back("interactive");
  if (problem.kind.isMultiPass) facts.push_back(fmt::format("up to {} passes", problem.mostPasses));
  if (problem.kind.isScored) facts.emplace_back("scored");
  return printable(problem.statement.empty() ? problem.name + " has no statement.\n" : problem.statement) +
         "\n" + join(facts, ", ") + ".\n";
}

std::string statementPage(const Problem& problem, const Invocation& invocation) {
  std::string text = statementText(problem);
  if (!problem.lesson.empty()) text += "Learn it:    " + invocation.command("lesson") + "\n";
  if (!problem.starters.empty() || !problem.harness.forms.empty())
    text += "Start with:  " + invocation.command("new") + "\n";
  return text;
}

std::string hintText(const Problem& problem, std::size_t number) {
  return fmt::format("Hint {} of {}: {}", number, problem.hints.size(),
                     printable(trim(problem.hints.at(number - 1))));
}

std::string hintPage(const Problem& problem, std::size_t number, const Invocation& invocation) {
  return hintText(problem, number) + "\n" +
         (number < problem.hints.size()
              ? "\nThe next one:  " + invocation.command("hint", {std::to_string(number + 1)}) + "\n"
              : "");
}

std::string createdLine(const std::string& file, const Invocation& invocation) {
  return fmt::format("Created {}. Edit it, then:  {}\n", printableLine(file),
                     invocation.command("submit", {file}));
}

std::string editorFilesLine(const Words& files) {
  return "Created " + join(files, " and ") + " too, which tell an editor what the judge includes for you.\n";
}

std::string ownEditorSettingsLine(const std::string& file) {
  return "Your own " + file + " was left alone, so an editor may not know what the judge includes for you.\n";
}

std::string createdProblemPage(const fs::path& root, const std::vector<SourceFile>& files,
                               const Invocation& invocation) {
  std::string text = "Created " + printableLine(invocation.problem) + ". Fill in:\n\n";
  for (const auto& file : files)
    text += fmt::format("  {}\n      {}\n", printableLine((root / file.name).lexically_normal().string()),
                        file.shownName);
  return text + "\nThen:  " + invocation.command("generate") + "\n       " + invocation.command("verify") +
         "\n";
}

std::string watchingLine(const std::string& file, int level, bool hasKeys) {
  const std::string watching =
      fmt::format("\n--- Watching {} for saves, at level {}.", printableLine(file), level);
  if (!hasKeys) return watching + " Ctrl-C stops. ---\n\n";
  return watching + " ---\ns: statement, l: lesson, h: hint, w: why, r: replay, n: next, q: quit\n\n";
}

std::string failureText(const Assessment& failure, const Findings& remarks) {
  return join(
      Words{verdictInFull(failure.verdict) + "\n" + worded(failure.cause.value())} + allWorded(remarks),
      "\n\n");
}

std::string wroteLine(const fs::path& page) {
  return "open " + page.string() + ". The other files are in the same folder";
}

std::string notesText(const Submission& work) {
  std::string text;
  for (const Finding& note : work.notes) {
    text += worded(note);
    for (const FactValue& value : note.values) text += join(value.items, "\n");
  }
  return text;
}

std::string machinePage(const Cache& cache, const std::vector<fs::path>& roots) {
  const int abi = landlockAbi();
  std::string text =
      topicLine("cache", cache.folder().string() +
                             (cache.usable() ? fmt::format(" (at most {} MiB)", cache.bound() / kMiB)
                                             : " (not usable: every run compiles afresh)")) +
      topicLine("sandbox", join(sandboxLayers(), ", ") +
                               (abi > 0 ? fmt::format(" (ABI {})", abi)
                                        : "; no Landlock, so a submission can read your files"));
  for (const auto& root : roots) text += topicLine("problems", fs::canonical(root).string());
  return text;
}

std::string checkupPage(const Language& language, const Checkup& checkup) {
  std::string text =
      "\n" + topicLine(language.name, checkup.failure ? worded(*checkup.failure)
                                                      : "a trial program compiled and ran in the sandbox");
  for (const auto& [name, where, package, use] : checkup.tools) {
    text += topicLine(
        "  " + name,
        where.empty() ? "missing; only " + use + " needs it:  sudo apt-get install " + package : where);
  }
  return text;
}

}  // namespace kata
