// One C or C++ file, on its way to an object file.
#pragma once

#include "judge/language/native/definitions.hpp"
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

// A private folder in which a language tries its dialects on one file.
class Compilation {
 public:
  Compilation(const SharedParts& itsParts, const Submission& itsSource, std::string itsUnit, fs::path folder,
              std::string object);

  // With the flags that all dialects share. `void main` is mended on the way.
  ToolResult run(const Words& dialect);
  // From now on this is compiled after the file; or, if it is empty, nothing is.
  void append(const std::string& code);
  // From now on the file has this text.
  void rewrite(const std::string& text) const { writeFile(folder_ / unit, text); }
  Attempt failed(const ToolResult& result) const;
  // Lets the compiler read it from now on.
  const fs::path& use(const Part& part);
  // After a run that succeeded.
  bool hasEntryPoint() const;

  const SharedParts& parts;
  const Submission& source;
  const std::string unit;
  std::vector<fs::path> readable;
  bool hadVoidMain = false;

 private:
  fs::path folder_;
  std::string object_;
  std::string compiled_ = unit;
  std::vector<Part> held_;
};

struct Unit : Attempt {
  std::string name{};
  bool hadVoidMain = false;
  Part part{};
  fs::path object{};
  Symbols symbols{};
  bool hasEntryPoint = false;  // The problem's driver can call it.
  Binding binding{};

  bool hasMain() const { return symbols.defined.contains("main"); }
};

// In `workspace` if one is given, which must hold the source. Otherwise through the cache.
Unit compileUnit(const SharedParts& parts, const Submission& source, const std::string& name,
                 const Part& workspace = nullptr);

// The functions that a file defines. Those of the headers count too, unless other files may include them as
// well.
std::vector<NativeDefinition> definitionsOf(const Submission& source, const std::string& unit);
// How the nearest of them falls short of a declared function.
Findings nearMissIn(const Recipe& recipe, const Submission& source);
Finding noEntryPoint(const Recipe& recipe, const Submission& source);

// The source includes <omp.h> and calls it. A bare pragma is ignored, as on other judges.
bool usesOpenMp(const Submission& source);

}  // namespace kata
