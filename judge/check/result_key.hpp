// What a kept result depends on: a time limit, a timing, an answer, a sample, a mark, or the verdict on a
// screen.
#pragma once

#include "judge/check/rules.hpp"

namespace kata {

struct ResultInputs {
  std::string kind;  // Keeps different kinds of result apart.
  std::vector<Submission> programs{};
  std::vector<Submission> helpers{};  // Such as a generator. Checkers and the like are always counted.
  Rules rules{};
  bool usesTests = true;      // Those that the rules choose. Not for a result on generated inputs.
  bool isPerMachine = false;  // For a time that is kept in the cache, which machines may share.
  Words extras{};             // Whatever else this kind of result depends on.
};

// It changes with the inputs, with the problem's settings and helpers, with every file that these programs
// take in, and with the compilers and interpreters that they need. Tests go by their size and time, so it is
// quick enough to be asked many times a second. A tool that is missing is no error here.
std::string resultKey(const Problem& problem, Builder& builder, const ResultInputs& inputs);

}  // namespace kata
