// Measures programs on generated inputs of growing size, one run at a time.
#pragma once

#include "judge/check/maker.hpp"
#include "judge/inspect/samples.hpp"

namespace kata {

struct Contender {
  Build build;
  std::string label;
  std::string key{};     // Changes with all that its samples depend on.
  double startupMs = 0;  // What the least program of its language takes.
};

struct BenchPlan {
  std::vector<std::uint64_t> sizes;
  int runs = 5;
  bool predicts = false;
  bool draws = false;
};

struct Measured {
  std::string label;
  double startupMs;
  std::vector<BenchRow> rows;
  std::vector<Prediction> predictions{};
  std::optional<std::pair<std::uint64_t, Finding>> drawing{};  // With its size.
};

class Bench {
 public:
  // The answers come from `against`. Without it they come from the tests, or else from the best solution,
  // which is built only then.
  Bench(const Judge& judge, Rules rules, Submission generator, const std::optional<Submission>& against);

  Contender contender(const Submission& program) const;
  // Adds what `samples` lacks. A contender goes no further than the first size at which most runs pass a
  // limit.
  Measured measure(const Contender& contender, const BenchPlan& plan, SampleStore& samples);

 private:
  void takeSamples(const Contender& contender, const BenchPlan& plan, SampleStore& samples);
  // Runs a sample again, for the problem's drawing of its output, or else the start of that.
  Finding drawing(const Contender& contender, const Sample& sample);
  std::unique_ptr<LooseTest> testOf(std::uint64_t size, int run) const;
  bool findAnswer(const LooseTest& test);
  TestRun runOn(const Build& build, const LooseTest& test);
  Sample sampleOf(const Contender& contender, std::uint64_t size, int run);

  const Judge& judge_;
  const Rules rules_;
  const Submission generator_;
  const TestMaker inputs_;
  const std::optional<Submission> reference_;
  const bool overrules_;
  std::optional<TestMaker> answers_;
  std::set<std::string> unanswered_;
};

}  // namespace kata
