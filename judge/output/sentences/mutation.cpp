#include "judge/model/facts/mutation.hpp"
#include "judge/output/sentences.hpp"

namespace kata {

Sentences mutationSentences() {
  return {
      say<fact::NoGenerator>("{problem} has no generator, so no input was searched for, and no hole can be "
                             "shown. Name one, run as 'FILE SIZE SEED', with --generator FILE."),
      say<fact::NoAnswerProgram>("{problem} has no program that gives the answer to a new input, so no input "
                                 "was searched for."),
      say<fact::NoSearchAsked>("No input was searched for, as --inputs is 0."),
      say<fact::OnlyTestsGenerated>("Every input that the generator gave is a test already."),
      say<fact::NoInputUsable>("No generated input could be used. The first was skipped for this reason:"),
      say<fact::InputsSkipped>(
          "Generated inputs that were skipped, as they are invalid or take too long: {count}."),
      say<fact::SomeInputsTried>("The program is slow, so only {tried} of the {generated} inputs were used. "
                                 "For more, give --inputs."),
      say<fact::NotShrunk>(
          "The inputs were not made smaller: that needs declared functions and a validator."),
      say<fact::CannotEdit>("It could not be edited, because {why:lines}"),
      say<fact::EditsBuiltAlone>("Its copies cannot share a build, so each was built alone, which is slow."),
      say<fact::SomeEditsTried>(
          "Only {tried} of its {possible} possible edits were tried. For more, give --edits."),
      say<fact::FilesNotEdited>("The other files that it uses were not edited: {files}."),
      say<fact::PartsNotEdited>("The parser could not read line {line}, so edits may be missing: {why}"),
      say<fact::EditUnjudged>("An edit could not be judged on {test}:"),
  };
}

}  // namespace kata
