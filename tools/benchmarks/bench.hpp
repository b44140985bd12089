// Each target is a ratio of two things measured in one run, so that it means the same on any machine.
#pragma once

#include <functional>

#include "judge/support/scratch.hpp"

namespace bench {

namespace fs = kata::fs;
using Words = std::vector<std::string>;

struct Measured {
  double seconds = 0;
  int code = 0;
  double peakMiB = 0;  // Of the program itself, without its children. Only if it was watched.
  std::string output;
};

class Bench {
 public:
  explicit Bench(fs::path checkout);

  std::string program(const std::string& name) const { return root / "build/release/bin" / name; }
  // In the scratch folder. Returns its path.
  std::string write(const std::string& name, const std::string& text) const;
  Measured tryToRun(const Words& command, bool watchMemory = false, bool keepOutput = true) const;
  // Any exit code but 0 is an error.
  Measured run(const Words& command, bool watchMemory = false, bool keepOutput = true) const;

  const fs::path root;
  const kata::Scratch scratch;
};

struct Timing {
  double median;
  double least;
  double most;
  int runs;
};

inline Timing once(double seconds) { return {seconds, seconds, seconds, 1}; }

// Takes turns between the contenders, so that a drifting machine treats them alike.
std::vector<Timing> timeInTurns(int runs, const std::vector<std::function<double()>>& contenders);

// Rows of a Markdown table.
void reportRatio(const std::string& what, const Timing& above, const Timing& below,
                 const std::string& target);
void report(const std::string& what, const std::string& measured, const std::string& target = "");

// A right C++ solution of n-queens, in each form that the judge takes. Only the last has a main.
struct QueensForms {
  std::string function;
  std::string leetCodeClass;
  std::string program;
};
QueensForms queensForms(const Bench& bench);
// C or C++ with an edit to its code. A new comment alone gives the same object file, which is not linked
// again.
std::string changed(const std::string& text);

// A folder of that many tests, whose input and answer are 1.
std::string trivialProblem(const Bench& bench, int tests);

// The repository at a commit, in a new folder of the scratch folder.
fs::path cloneAt(const Bench& bench, const std::string& commit);

void sieveSection(const Bench& bench);
void thresholdSection(const Bench& bench);
void largeSieveSection(const Bench& bench);
void pythonSection(const Bench& bench);
void javaSection(const Bench& bench);
void functionsSection(const Bench& bench);
void releasedSection(const Bench& bench);
void outlineSection(const Bench& bench);
void courseSection(const Bench& bench);
void inspectSection(const Bench& bench);
void mutateSection(const Bench& bench);
void whySection(const Bench& bench);
void dialogueSection(const Bench& bench);
void replaySection(const Bench& bench);
void forecastSection(const Bench& bench);
void gradeSection(const Bench& bench);
void judgeSection(const Bench& bench);
void sandboxSection(const Bench& bench);
void classSection(const Bench& bench);
void soakSection(const Bench& bench);
void countSection(const Bench& bench);
void solveSection(const Bench& bench);

}  // namespace bench
