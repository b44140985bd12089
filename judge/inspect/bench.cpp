#include "judge/inspect/bench.hpp"

#include <fmt/core.h>

#include "judge/model/facts/output.hpp"
#include "judge/model/facts/source.hpp"
#include "judge/problem/problem.hpp"
#include "judge/support/console.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {

Bench::Bench(const Judge& judge, Rules rules, Submission generator, std::optional<Submission> reference,
             bool overrules)
    : judge_(judge),
      rules_(std::move(rules)),
      generator_(std::move(generator)),
      inputs_(judge, generator_, std::nullopt),
      reference_(std::move(reference)),
      overrules_(overrules) {}

Contender Bench::contender(const Submission& program) const {
  Contender own{judge_.prepare(program, rules_),
                program.oneOfSeveral ? program.name + " (" + program.program + ")" : program.name};
  if (own.build.failure) return own;
  const Limits limits = limitsFor(own.build, {}, rules_);
  own.key = cacheKey(program.compilerOptions + program.units +
                         Words{fmt::format("{} {} {} {}", limits.cpuSeconds, limits.memoryBytes,
                                           limits.outputBytes, rules_.lenient),
                               judge_.problem.id, cacheKey({}, generator_.files)},
                     program.files)
                .substr(0, 12);
  const std::string name = "trial" + own.build.language->extensions[0];
  const Build trial =
      build({judge_.builder, Harness()}, {name, {{name, own.build.language->trial, name}}, {name}});
  own.startupMs = 1e9;
  for (int i = 0; i < 3; ++i)
    own.startupMs =
        std::min(own.startupMs, 1000 * runProgram(trial, trial.program.job, memoryFile()).outcome.cpuSeconds);
  return own;
}

// The run's number is the generator's seed, so all contenders get the same inputs.
std::unique_ptr<LooseTest> Bench::testOf(std::uint64_t size, int run) const {
  const Made input = inputs_.input(std::to_string(size), std::to_string(run));
  if (input.failure)
    throw JudgeError(fmt::format("{0} fails for size {1} and seed {2}; to see how, run it with '{1} {2}'",
                                 generator_.name, size, run));
  return std::make_unique<LooseTest>(judge_.problem, "the input", input.text);
}

bool Bench::findAnswer(const LooseTest& test) {
  const Problem& problem = judge_.problem;
  if (!overrules_ && copyKnownAnswer(problem, test)) return true;
  if (!reference_ && !problem.answerer) return false;
  const std::string key = cacheKey({"answer", problem.id, readFile(test.input),
                                    problem.answerer ? cacheKey({}, problem.answerer->files) : ""},
                                   reference_ ? reference_->files : std::vector<SourceFile>());
  Part known = judge_.builder.cache.find(key);
  if (!known && !unanswered_.contains(key)) {
    showStatus("Working out the answer...");
    if (!answers_) answers_.emplace(judge_, std::nullopt, reference_, overrules_);
    const Made answer = answers_->canAnswer() ? answers_->answer(test) : Made{"", fact::NoSource{}};
    Scratch workspace;
    writeFile(workspace.path() / "answer", answer.text);
    if (!answer.failure) known = judge_.builder.cache.store(key, std::move(workspace), {"answer"});
  }
  if (known) writeFile(test.answer, readFile(known->folder / "answer"));
  if (!known) unanswered_.insert(key);
  return known != nullptr;
}

Sample Bench::sampleOf(const Contender& contender, std::uint64_t size, int run) {
  const Build& build = contender.build;
  const auto test = testOf(size, run);
  Limits limits = limitsFor(build, *test, rules_);
  if (rules_.scalesOutput || limits.outputBytes == judge_.problem.limits.outputBytes)
    limits.outputBytes = kGenerous.outputBytes;
  Run ran = runProgram(build, jobFor(build, *test, limits), judge_.caller.inputFor(build, *test));
  Sample sample{contender.label,
                contender.key,
                size,
                run,
                "",
                1000 * ran.outcome.cpuSeconds,
                ran.outcome.peakBytes / 1024};
  readCounters(readPart(ran.outcome.errors), sample);
  const Answer answer = judge_.caller.answerOf(build, *test, ran.outcome);
  const bool canCheck = ran.cause || answer.complaint || findAnswer(*test);
  sample.status = canCheck ? codeOf(judge_.assessRun(build, *test, rules_, ran, answer).verdict) : kUnchecked;
  if (sample.status == "JE") sample.status = kUnchecked;
  return sample;
}

void Bench::measure(const Contender& contender, const BenchPlan& plan, SampleStore& samples) {
  for (const std::uint64_t size : plan.sizes) {
    int stopped = 0;
    for (int run = 1; run <= plan.runs; ++run) {
      showStatus(fmt::format("{}: size {}, run {} of {}", shortened(printableLine(contender.label), 40), size,
                             run, plan.runs));
      const Sample* known = samples.find(contender.label, contender.key, size, run);
      Sample sample = known != nullptr ? *known : sampleOf(contender, size, run);
      sample.file = contender.label;  // The CSV guards a name that looks like a formula.
      if (samples.use(sample).metLimit() && 2 * ++stopped > plan.runs) return;
    }
  }
}

Finding Bench::drawing(const Contender& contender, const Sample& sample) {
  const Build& build = contender.build;
  const auto test = testOf(sample.size, sample.run);
  Run ran = runProgram(build, jobFor(build, *test, limitsFor(build, *test, rules_)),
                       judge_.caller.inputFor(build, *test));
  const Answer answer = judge_.caller.answerOf(build, *test, ran.outcome);
  if (ran.cause || answer.complaint) return ran.cause ? *ran.cause : *answer.complaint;
  // A program with a random source of its own may not do as it did.
  if (auto complaint =
          findAnswer(*test) ? judge_.checker.complaint(*test, answer.output, rules_.lenient) : std::nullopt)
    return *complaint;
  return judge_.checker.picture(*test, answer.output, true)
      .value_or(Finding(fact::Picture{.drawing = shortened(readPart(answer.output, 0, 700), 600)}));
}

}  // namespace kata
