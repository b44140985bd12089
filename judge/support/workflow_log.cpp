#include "judge/support/workflow_log.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include "judge/support/files.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

enum class Guard { None, Text, Json };

Guard stdoutGuard = Guard::None;
Guard stderrGuard = Guard::None;

bool goesToFile(int stream) {
  struct stat status {};
  return fstat(stream, &status) == 0 && S_ISREG(status.st_mode);
}

Guard guardOfResults(const std::string& format) {
  // This format writes commands itself, and passes all else through withoutCommands.
  if (format == "github") return Guard::None;
  // A file is no log, and gets the exact bytes.
  if (goesToFile(STDOUT_FILENO)) return Guard::None;
  return isOneOf(format, {"json", "gradescope"}) ? Guard::Json : Guard::Text;
}

}  // namespace

std::string withoutCommands(std::string_view text) {
  std::string safe;
  // GitHub skips white space of any script, so only a visible ASCII character counts as the start of a line.
  bool lineHasBegun = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char byte = text[i];
    safe += byte;
    if (!lineHasBegun && text.substr(i).starts_with("::")) safe += ' ';
    if (byte == '\n' || byte == '\r') lineHasBegun = false;
    if (byte >= '!' && byte <= '~') lineHasBegun = true;
  }
  return replaceAll(std::move(safe), "##[", "## [");
}

void guardWorkflowLog(const std::string& format) {
  if (format != "github" && environmentVariable("GITHUB_ACTIONS").empty()) return;
  stderrGuard = Guard::Text;
  stdoutGuard = guardOfResults(format);
}

std::string forWorkflowLog(int stream, std::string_view text) {
  const Guard guard = stream == STDOUT_FILENO ? stdoutGuard : stderrGuard;
  if (guard == Guard::Text) return withoutCommands(text);
  // No line of JSON begins inside a string, and this escape keeps the string's value.
  if (guard == Guard::Json) return replaceAll(std::string(text), "##[", "##\\u005b");
  return std::string(text);
}

}  // namespace kata
