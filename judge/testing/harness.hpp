// Runs the real programs from tests, each in a folder of its own.
#pragma once

#include <gmock/gmock.h>
#include <sys/types.h>

#include <array>
#include <functional>

#include "judge/support/scratch.hpp"
#include "judge/support/text.hpp"
#include "judge/testing/findings.hpp"

namespace kata {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

#ifdef KATA_INSTRUMENTED
constexpr bool kInstrumented = true;
#else
constexpr bool kInstrumented = false;
#endif

// In the checkout, and beside the built programs.
fs::path sourcePath(const std::string& name);
fs::path builtProgram(const std::string& name);

struct Finished {
  int code = 0;  // 128 + the signal, if one ended it.
  std::string out;
  std::string err;
};
std::ostream& operator<<(std::ostream& stream, const Finished& finished);

// One row of `kata submit`.
struct Judgement {
  std::string program;
  std::string verdict;
  std::string language;
  std::string message;
  Words tests;  // Each one's name and verdict.
  std::string warnings;
  FoundFacts findings{};  // The submission's, and then the problem's.
};

// Destroying it kills it.
class Process {
 public:
  // `environment` holds NAME=VALUE additions.
  Process(const Words& command, const fs::path& directory, const Words& environment,
          const std::string& input = "");
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t pid() const { return pid_; }
  std::string outputSoFar() const { return readPart(out_); }
  // The processes below it whose command line holds `text`.
  std::vector<pid_t> descendants(const std::string& text) const;
  Finished finish();

 private:
  Descriptor out_ = memoryFile();
  Descriptor err_ = memoryFile();
  pid_t pid_ = -1;
};

bool isAlive(pid_t pid);

// Polls for up to two minutes, which only a failure uses up.
bool eventually(const std::function<bool()>& holds);

// A kernel is played by capping the Landlock ABI: this machine's, Debian 12's, and one without Landlock. One
// more stands for this machine's with the seccomp listener already held.
constexpr int kListenerHeld = 98;
constexpr std::array<int, 4> kKernels{99, 2, 0, kListenerHeld};

class FolderTest : public testing::Test {
 protected:
  FolderTest();

  fs::path path(const std::string& name) const { return folder_.path() / name; }
  // Returns `name`.
  std::string write(const std::string& name, std::string_view text) const;
  // All the files that a page of the manual shows.
  void writeFilesOfPage(const std::string& page, const std::string& prefix) const;
  Process start(const std::string& program, const Words& arguments, const std::string& input = "") const;
  Finished run(const std::string& program, const Words& arguments, const std::string& input = "") const {
    return start(program, arguments, input).finish();
  }
  Finished kata(const Words& arguments, const std::string& input = "") const {
    return run(builtProgram("kata"), arguments, input);
  }
  Finished queens(const Words& arguments, const std::string& input = "") const {
    return run(builtProgram("queens"), arguments, input);
  }

  // Opens a page in a real browser, and returns what this JavaScript expression then gives.
  std::string inBrowser(const std::string& page, const std::string& expression, int width = 1200) const;

  // For all that is started from now on.
  void playKernel(int kernel);
  std::vector<Judgement> submitted(const Words& arguments) const;

  // Writes the problem "double", for whole programs: its one test wants 42 for 21.
  void writeDoubleProblem() const;
  bool leftTemporaryFiles() const { return !fs::is_empty(path("tmp")); }

  Words environment;

 private:
  Scratch folder_;
};

// A whole program that solves "double".
inline constexpr const char* kDoubles = "int main() { int n; cin >> n; cout << 2 * n << endl; }\n";

// For TEST_P: names each case after its `name`.
inline const auto kByName = [](const auto& test) { return std::string(test.param.name); };

}  // namespace kata
