// The three ways in which a command ends early. `main` turns each into its exit code.
#pragma once

#include <stdexcept>
#include <string>

namespace kata {

// Inline, since the solver uses these errors without the rest of this folder.
inline std::string onOneLine(const std::string& text) {
  std::string line;
  for (const char c : text) line += c == '\n' ? "\\n" : std::string(1, c);
  return line;
}

// The command line, or a file that it names, cannot be used.
struct UsageError : std::runtime_error {
  // `line` stays one line, whatever the names in it hold. `details` go below it.
  explicit UsageError(const std::string& line, const std::string& details = "")
      : std::runtime_error(onOneLine(line) + (details.empty() ? "" : "\n" + details)) {}
};

// The fault is the judge's, the machine's or the problem's: never the submission's.
struct JudgeError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Not a std::exception, so that no handler of ordinary failures swallows it.
struct Interrupted {
  int signal;
};

// Throws a JudgeError that gives errno as the reason.
[[noreturn]] void failWithErrno(const std::string& what);

// Signals only set a flag. Loops that wait poll it, so destructors kill children and remove files.
void catchInterrupts();
void throwIfInterrupted();

// Lets one thread interrupt the others' work as a signal would, until it is destroyed.
class Cancellation {
 public:
  static constexpr int kSignal = -1;

  Cancellation() = default;
  Cancellation(const Cancellation&) = delete;
  Cancellation& operator=(const Cancellation&) = delete;
  ~Cancellation();

  void cancel();
};

}  // namespace kata
