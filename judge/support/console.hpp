// Results go to stdout; progress and warnings to stderr. Neither lets a workflow command through.
#pragma once

#include <string>
#include <string_view>

namespace kata {

// Unbuffered, so that a verdict is seen at once. A failed write is a JudgeError.
void print(std::string_view text);
// "PROGRAM: text", made safe for a terminal.
void warn(std::string_view text);
inline std::string_view programName = "kata";

// Whether a stream, stdout by default, is a terminal that can redraw.
bool isScreen(int stream = 1);
// Only if stdout is one.
void clearScreen();
// A terminal is shown text only. A pipe or a file gets the exact bytes, unless it may be a workflow's log.
std::string forStream(int stream, const std::string& bytes);

enum class Colour { Red = 31, Green = 32 };
// On a terminal, and unless NO_COLOR is set.
std::string coloured(Colour colour, std::string_view text);
std::string padded(std::string_view text, std::size_t width);

// One line on a terminal's stderr, redrawn in place and erased before anything else is printed.
void showStatus(std::string_view text);
std::string progressBar(double fraction);
// Stands before each bar from now on, and is shown at once.
void labelProgress(const std::string& label);
// From now on, each label is also a line on stderr: for a long wait where that is no terminal.
void logProgress(bool isWanted);
void showProgress(std::size_t done, std::size_t total);

}  // namespace kata
