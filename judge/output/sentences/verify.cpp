#include "judge/model/facts/verify.hpp"
#include "judge/language/language.hpp"
#include "judge/output/sentences.hpp"

namespace kata {
namespace {

std::string noExpectationSentence(const Finding& finding) {
  const auto found = finding.as<fact::NoExpectation>();
  return "{file} states no verdict. Add this to its opening comment:\n    " +
         assumedLanguage(found.file).commentMark + " Expect: {verdict}";
}

std::string asExpectedSentence(const Finding& finding) {
  return finding.as<fact::AsExpected>().score.empty() ? "{file}  {verdict}"
                                                      : "{file}  {verdict}, score {score}";
}

std::string notAsExpectedSentence(const Finding& finding) {
  std::string text = "{file} says 'Expect: {expected}', but got {verdict}";
  if (!finding.as<fact::NotAsExpected>().isStated)
    text = "{file} must be AC, as it has no 'Expect:' line, but got {verdict}";
  if (!finding.details.empty()) text += "\n    {details:line}";
  return text;
}

std::string inputRejectedSentence(const Finding& finding) {
  const auto found = finding.as<fact::InputRejected>();
  std::string text = "{input} is rejected by {validator}";
  if (!found.message.empty()) text += ":\n{message:block}";
  return text;
}

}  // namespace

Sentences verifySentences() {
  return {
      say<fact::StrayPart>("{file} is stray: a problem has no such part"),
      say<fact::HelperModule>("{file} is a module of {user}, and is judged only as a part of it"),
      say<fact::StraySolution>("{file} is stray: a solution is one " + extensionList() + " file"),
      say<fact::StrayTestData>("{file} is stray: test data is NAME.in and NAME.ans, in sample/ or level-K/"),
      say<fact::StrayFolder>("{folder} is stray: there is no folder problems/{problem}"),
      say<fact::Unpaired>("{file} is unpaired: it has no {missingExtension}"),
      say<fact::AnswersPartial>("the answers are partial, so they are not checked as outputs"),
      say<fact::AnswersAccepted>("the checker accepts every .ans file"),
      say<fact::AnswerRejected>("{file} is not accepted by the checker:\n{details:block}"),
      say<fact::DoesNotCompile>("{file} does not compile:\n{details:block}"),
      say<fact::StarterAccepted>("{file} is accepted: a starter must leave the work to do"),
      say<fact::StarterLeavesWork>("{file} compiles, and is not accepted"),
      say<fact::NoSuchLevel>("{file} names level {level}, but the highest is {highest}"),
      say<fact::NoExpectation>(noExpectationSentence),
      say<fact::AsExpected>(asExpectedSentence),
      say<fact::JudgedTwice>("    That is its second try. At the first, it was too slow on {test}."),
      say<fact::NotAsExpected>(notAsExpectedSentence),
      say<fact::NoSolutions>("{folder} holds no solution, so nothing shows that the problem can be solved"),
      say<fact::LevelsMiscounted>(
          "{file} lists {listed} under 'levels', but the tests go up to level {highest}"),
      say<fact::LevelUnreached>("{file} is named for level {level}, but it is missing, or its 'Expect:' line "
                                "does not reach that level"),
      say<fact::LevelUntaught>("{file} has no section '## Level {level}'"),
      say<fact::LevelsAsListed>("the levels agree with the tests, the solutions and the lesson"),
      say<fact::Draws>("{program} draws the first test's answer"),
      say<fact::OutputsAsStated>("the checker agrees with the package on its own outputs: {count}"),
      say<fact::BadOutputAccepted>("{file} is meant to be wrong, but the checker accepts it"),
      say<fact::InputsValid>("{validator} accepts every input: {count}"),
      say<fact::InputsOfDeclaredTypes>("every input is of the declared types"),
      say<fact::InputMisfit>("{input}, {why}"),
      say<fact::CannotGenerate>("{what} could not be made by {program}:\n{details:block}"),
      say<fact::TestUpToDate>("{test} is up to date"),
      say<fact::TestWritten>("wrote {files}"),
      say<fact::TestStale>("not what would be generated: {files}"),
      say<fact::TestsNotListed>(
          "these tests were not changed, because problem.yaml does not list them: {tests}"),
      say<fact::InputRejected>(inputRejectedSentence),
      say<fact::ValidatorExitedWithZero>(
          "It exited with 0. Unless it uses testlib, it must exit with 42 for a valid input."),
      say<fact::BadInputAccepted>("{file} is meant to be invalid, but every validator accepts it"),
      say<fact::NothingRequired>("{file} was not run: the package does not say what it must get"),
      say<fact::ResultNotListed>("{file} gets {result}, but may get only {listed}"),
      say<fact::VerdictNotPermitted>("{file} gets {verdict} on {test}, but may get only {permitted}"),
      say<fact::VerdictNeverCame>("{file} must get {required} on some test, but never does"),
      say<fact::MessageNeverCame>("{file} must make the checker say {message:quoted}, but never does"),
      say<fact::NoSuchTests>("{file} has rules for the tests {pattern}, but there are none of that name"),
      say<fact::BrokenProblem>("{why:lines}"),
      say<fact::CannotVerify>("{file}: {details}"),
      say<fact::InTest>("{test}: {details}"),
  };
}

}  // namespace kata
