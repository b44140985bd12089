#include "judge/output/terminal.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>

#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/files.hpp"

namespace kata {
namespace {

bool isScreen(int descriptor) { return isatty(descriptor) != 0 && environmentVariable("TERM") != "dumb"; }

}  // namespace

void print(std::string_view text) {
  showStatus("");
  if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0) return;
  throwIfInterrupted();
  failWithErrno("cannot write the results");
}

void warn(std::string_view text) {
  showStatus("");
  std::fputs(("kata: " + printable(text) + "\n").c_str(), stderr);
}

std::string coloured(Verdict verdict, std::string_view text) {
  static const bool enabled = isScreen(STDOUT_FILENO) && environmentVariable("NO_COLOR").empty();
  return enabled ? fmt::format("\x1b[{}m{}\x1b[0m", verdict == Verdict::AC ? 32 : 31, text)
                 : std::string(text);
}

std::string mark(Verdict verdict) { return coloured(verdict, verdict == Verdict::AC ? "✓" : "✗"); }

std::string padded(std::string_view text, std::size_t width) {
  return std::string(text).append(width - std::min(width, displayWidth(text)), ' ');
}

void showStatus(std::string_view text) {
  static const bool enabled = isScreen(STDERR_FILENO);
  static bool shown = false;
  if (enabled && (shown || !text.empty())) std::fputs(fmt::format("\r\x1b[K{}", text).c_str(), stderr);
  shown = !text.empty();
}

void showProgress(std::size_t done, std::size_t total) {
  constexpr std::size_t kWidth = 30;
  showStatus(fmt::format("[{:<{}}] {} of {}", std::string(kWidth * done / total, '#'), kWidth, done, total));
}

}  // namespace kata
