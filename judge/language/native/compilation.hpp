// A private folder in which a language tries its dialects on one file.
#pragma once

#include "judge/language/native/elf.hpp"
#include "judge/language/native/shared_parts.hpp"

namespace kata {

// How a file was compiled, or why it could not be.
struct Attempt {
  std::optional<Finding> failure{};
  std::string messages{};
  std::string language{};
  int standard = 0;  // Of C++, if it had to do without the prelude.
};

class Compilation {
 public:
  Compilation(const SharedParts& itsParts, const Submission& itsSource, std::string itsUnit, fs::path folder,
              std::string object);

  // Makes the object file, with `ending` compiled after the file. If the compiler complains of a Windows
  // habit, that is made harmless, and it is tried again.
  ToolResult run(const Words& dialect, const std::string& ending = "");
  // As that, but it makes a quick object file with debug information, and leaves the real one alone.
  ToolResult probe(const Words& dialect);
  // What a probe adds to the flags.
  Words probeFlags() const;
  fs::path probeObject() const { return folder_ / kProbeObject; }

  // Adds a file to the folder, or replaces one.
  void write(const std::string& name, const std::string& text) const { writeFile(folder_ / name, text); }
  // Lets the compiler read it from now on.
  const fs::path& use(const Part& part);

  Attempt failed(const ToolResult& result) const;
  // These are for after a run that succeeded.
  bool hasEntryPoint() const;
  Words headersRead() const;
  // The habits for which the compiler had to be asked again, as they are typed.
  const Words& fixedHabits() const { return fixedHabits_; }

  const SharedParts& parts;
  const Submission& source;
  const std::string unit;
  std::vector<fs::path> readable;

 private:
  static constexpr const char* kProbeObject = "kata-probe.o";

  ToolResult compileOnce(const Words& flags, const std::string& ending);
  ToolResult compileFixingHabits(const Words& flags, const std::string& ending);

  fs::path folder_;
  std::string object_;
  Words fixedHabits_;
  std::vector<Part> held_;
};

// Which of the declared forms the derived entry point in an object file calls. -1 for none.
int formIn(const Symbols& symbols);
bool driverCanCall(const SharedParts& parts, const Symbols& symbols, bool isCpp);
Finding noEntryPoint(const Recipe& recipe, const Submission& source);

}  // namespace kata
