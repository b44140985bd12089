#include "judge/check/maker.hpp"

#include "judge/check/validate.hpp"
#include "judge/language/source.hpp"
#include "judge/model/facts/verify.hpp"
#include "judge/problem/programs.hpp"
#include "judge/support/encoding.hpp"

namespace kata {

LooseTest::LooseTest(const Problem& problem, const std::string& itsName, std::string_view itsInput)
    : TestCase(problem.pattern) {
  name = itsName;
  writeFile(input = folder.path() / "input", itsInput);
  writeFile(answer = folder.path() / "answer", "");
}

bool copyKnownAnswer(const Problem& problem, const LooseTest& test) {
  const auto textOf = [](const TestCase& one) { return cleanInput(readFile(one.input)); };
  const std::string input = textOf(test);
  for (const TestCase& known : problem.tests) {
    if (fs::file_size(known.input) > 2 * input.size() + 8 || trim(textOf(known)) != trim(input)) continue;
    writeFile(test.answer, readFile(known.answer));
    return true;
  }
  return false;
}

std::optional<Submission> solutionFor(const Problem& problem, int level) {
  const std::size_t index = std::max(level, 1) - 1;
  const std::string& name = index < problem.levels.size() && !problem.levels[index].solution.empty()
                                ? problem.levels[index].solution
                                : problem.reference;
  if (!name.empty()) return loadSubmission(problem.solutionsFolder() / name);
  for (const Example& example : problem.examples) {
    if (example.name.starts_with("accepted/") && !example.isForeign && !obstacleTo(example.path))
      return loadOwnProgram(problem, example.path);
  }
  return std::nullopt;
}

std::optional<Submission> bestSolution(const Problem& problem, int level) {
  while (level < std::ssize(problem.levels) && !problem.levels[level].optional) ++level;
  return solutionFor(problem, level);
}

TestMaker::TestMaker(const Judge& judge, const std::optional<Submission>& generator,
                     const std::optional<Submission>& solution, bool overrules)
    : judge_(judge) {
  const Problem& problem = judge.problem;
  if (generator) generator_ = buildOwn(judge.recipe(Flavour::Helper), *generator);
  if (problem.answerer && (!overrules || problem.partialAnswers)) {
    answerer_ = buildOwn(judge.recipe(Flavour::Helper), *problem.answerer);
  } else if (solution && !problem.partialAnswers) {
    answerer_ = judge.prepare(ownProgram(judge.recipe(), *solution), {kGenerous});
  }
  for (const auto& path : problem.validators) {
    if (!obstacleTo(path)) validators_.push_back(builtValidator(judge, path));
  }
}

Made TestMaker::input(const std::string& size, const std::string& seed) const {
  const Build& generator = generator_.value();
  const Run run =
      runProgram(generator, jobFor(generator, {.arguments = {size, seed}}, kGenerous), memoryFile());
  if (!run.cause) return {readPart(run.outcome.output)};
  return {"", Finding(fact::CannotGenerate{.what = "the input of size " + size + " and seed " + seed,
                                           .program = generator.source.name})
                  .with(*run.cause)};
}

std::optional<Finding> TestMaker::invalidity(const TestCase& test) const {
  if (auto fault = typeFault(judge_.problem, test, test.name)) return fault;
  for (const Build& validator : validators_) {
    if (auto fault = rejection(judge_, validator, test, test.name)) return fault;
  }
  return std::nullopt;
}

Made TestMaker::answer(const TestCase& test, const Limits& limits) const {
  const auto failed = [&](const Finding& cause) {
    return Made{"", Finding(fact::CannotGenerate{.what = "the answer to " + test.name,
                                                 .program = answerer().source.name})
                        .with(cause)};
  };
  Run solved =
      runProgram(answerer(), jobFor(answerer(), test, limits), judge_.caller.inputFor(answerer(), test));
  if (solved.cause) return failed(*solved.cause);
  const Answer answer = judge_.caller.answerOf(answerer(), test, solved.outcome);
  return answer.complaint ? failed(*answer.complaint) : Made{readPart(answer.output)};
}

}  // namespace kata
