// What `kata bench` compares: a program, as it is or in one of its variants.
#pragma once

#include "judge/check/judge.hpp"

namespace kata {

struct Variant {
  std::string function{};  // Called in place of the problem's own.
  Words settings{};        // Each is NAME=VALUE.

  // "dfs COOLING=0.9". Empty for the program as it is.
  std::string name() const { return join(Words{function} + settings, " "); }
};

// Every function with every combination of settings. Each of `varied` is NAME=A,B,C. A fault is a UsageError.
std::vector<Variant> variantsOf(const Words& functions, const Words& varied);

// The problem as a variant sees it: all its forms have the variant's function's name.
class VariantJudge {
 public:
  VariantJudge(const Problem& problem, Builder& builder, const std::string& function);

  // A program that lacks the function is a UsageError.
  Build prepare(const Submission& program, const Rules& rules) const;
  const Judge& judge() const { return judge_; }

 private:
  const std::string function_;
  const Problem problem_;
  const Judge judge_;
};

struct Contender {
  std::shared_ptr<const VariantJudge> judge;
  Build build;
  std::string file;
  std::string variant;
  std::string key{};     // Changes with all that its samples depend on.
  double startupMs = 0;  // What the least program of its language takes.
};

// For each setting that a file never names: the file, and the name.
std::set<std::pair<std::string, std::string>> unusedSettings(const std::vector<Contender>& contenders);

}  // namespace kata
