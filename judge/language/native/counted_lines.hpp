// Completes gcov's counts of one file from that file's outline.
#pragma once

#include "judge/model/outline.hpp"
#include "judge/model/profile.hpp"

namespace kata {

inline constexpr const char* kUnnamedLambda = "a lambda";

using FunctionsBySymbol = std::map<std::string, FunctionProfile>;

class CountedFile {
 public:
  CountedFile(std::string name, std::map<int, std::uint64_t>& counts, FunctionsBySymbol& functions);

  // gcov gives neither a function's last line, nor the variable that holds a lambda.
  void describeFunctions(const Outline& outline);
  // In place of that, when there is no outline.
  void endFunctionsAtTheNext();
  // The compiler makes no code of an inline function or a template that nothing uses, so gcov knows nothing
  // of it.
  void addUnusedFunctions(const Outline& outline, std::vector<FunctionProfile>& unused);
  // Such an error may hide an unused function, or some of its lines.
  const ParseError* firstErrorInUncountedCode(const Outline& outline) const;
  // A brace that was not reached says nothing. Nor do lines that a comment excludes, as for lcov and gcovr.
  void dropNonCode(const Outline& outline);

 private:
  bool hasCounts(const OutlineFunction& function) const;

  std::string name_;
  std::map<int, std::uint64_t>& counts_;
  std::vector<FunctionProfile*> functions_;
};

}  // namespace kata
