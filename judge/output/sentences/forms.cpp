#include "judge/model/facts/forms.hpp"
#include "judge/output/sentences.hpp"

namespace kata {
namespace {

std::string testsLeftOutSentence(const Finding& finding) {
  const auto found = finding.as<fact::TestsLeftOut>();
  const char* opening =
      found.count == 1 ? "1 test was left out: {tests}" : "{count} tests were left out: {tests}";
  return opening + std::string(found.count > found.tests.size() ? " and others." : ".");
}

std::string beyondSiteSentence(const Finding& finding) {
  const std::string largest =
      finding.as<fact::BeyondSite>().isLength ? "{largest} items in {parameter}" : "{parameter} = {largest}";
  return "{site} stops at " + largest + ", and this test is larger. So your file may be right there.";
}

}  // namespace

Sentences formSentences() {
  return {
      say<fact::OutsideForm>("Such an input cannot be given to {function}. {why}"),
      say<fact::TestsLeftOut>(testsLeftOutSentence),
      say<fact::AnswerInPart>("{function} does not give {omitted}, so that was not checked."),
      say<fact::JudgedInPart>("So the file was judged only in part. It does not count as passing a level."),
      say<fact::BeyondSite>(beyondSiteSentence),
      say<fact::InputAsOnSite>(
          "The program reads its input as {site} gives it, so the judge gave it that way."),
      say<fact::WrongAsOnSite>(
          "If the program was written for {site}: with the input as that site gives it, it fails {test}."),
      say<fact::SiteConstants>("The judge defined {constants}, as the site of this function does."),
  };
}

}  // namespace kata
