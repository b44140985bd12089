#include "judge/support/console.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>

#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/files.hpp"
#include "judge/support/text.hpp"
#include "judge/support/workflow_log.hpp"

namespace kata {
namespace {

std::string progressLabel;
bool logsProgress = false;

}  // namespace

bool isScreen(int stream) { return isatty(stream) != 0 && environmentVariable("TERM") != "dumb"; }

void clearScreen() {
  if (isScreen()) print("\x1b[H\x1b[2J");
}

std::string forStream(int stream, const std::string& bytes) {
  if (isatty(stream) == 0) return forWorkflowLog(stream, bytes);
  return forWorkflowLog(stream, printable(replaceAll(bytes, "\r\n", "\n")));
}

void print(std::string_view text) {
  showStatus("");
  const std::string safe = forWorkflowLog(STDOUT_FILENO, text);
  const std::size_t written = std::fwrite(safe.data(), 1, safe.size(), stdout);
  if (written == safe.size() && std::fflush(stdout) == 0) return;
  throwIfInterrupted();
  failWithErrno("cannot write the results");
}

void warn(std::string_view text) {
  showStatus("");
  const std::string message = fmt::format("{}: {}\n", programName, printable(text));
  std::fputs(forWorkflowLog(STDERR_FILENO, message).c_str(), stderr);
}

std::string coloured(Colour colour, std::string_view text) {
  static const bool enabled = isScreen(STDOUT_FILENO) && environmentVariable("NO_COLOR").empty();
  return enabled ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(colour), text) : std::string(text);
}

std::string padded(std::string_view text, std::size_t width) {
  return std::string(text).append(width - std::min(width, displayWidth(text)), ' ');
}

void showStatus(std::string_view text) {
  static const bool enabled = isScreen(STDERR_FILENO);
  static bool shown = false;
  if (enabled && (shown || !text.empty())) {
    const std::string line = forWorkflowLog(STDERR_FILENO, printableLine(text));
    std::fputs(("\r\x1b[K" + line).c_str(), stderr);
  }
  shown = !text.empty();
}

std::string progressBar(double fraction) {
  constexpr int kWidth = 30;
  return fmt::format("[{:<{}}]", std::string(static_cast<std::size_t>(kWidth * fraction), '#'), kWidth);
}

void labelProgress(const std::string& label) {
  progressLabel = label.empty() ? "" : label + " ";
  if (logsProgress && !label.empty()) warn(label);
  showStatus(label);
}

void logProgress(bool isWanted) { logsProgress = isWanted; }

void showProgress(std::size_t done, std::size_t total) {
  const std::string bar = progressBar(static_cast<double>(done) / static_cast<double>(total));
  showStatus(fmt::format("{}{} {} of {}", progressLabel, bar, done, total));
}

}  // namespace kata
