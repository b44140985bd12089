#include "judge/model/facts/problem.hpp"
#include "judge/output/sentences.hpp"

namespace kata {

Sentences problemSentences() {
  return {
      say<fact::UnusedFiles>("these files in {folder} are not used, because they are not tests with answers, "
                             "or known parts of a problem: {files}"),
      say<fact::UnusedKeys>(
          "{file}: these keys are ignored, because they are unknown or not supported: {keys}"),
      say<fact::PatternsMatchNothing>("these patterns in submissions.yaml match no submission: {patterns}"),
      say<fact::IllNamedFiles>("ignored, as the format does not allow their names: {files}"),
      say<fact::LinksLeavePackage>("these symbolic links do not lead to anything inside the package, so no "
                                   "program can take in files through them: {links}"),
      say<fact::BrokenLink>("{file} was not run: it is a symbolic link that leads nowhere"),
      say<fact::OtherCheckers>("the checker is {used}; not run: {others}"),
      say<fact::CheckerDecides>("'tolerance' is not used, as the problem's checker decides"),
      say<fact::UnusedInteractor>("the interactor is not run, as no problem.yaml says 'type: interactive'"),
      say<fact::OnlySamples>("the package has no test in data/secret, only its samples"),
      say<fact::WideTolerance>("a relative tolerance of {tolerance} accepts almost any number. Was a small "
                               "one, such as 1e-6, meant?"),
      say<fact::UntimedExamples>("the time limit of {limitSeconds} s leaves out submissions that do not run, "
                                 "or miss their verdict, here: {submissions}"),
      say<fact::NoTimeLimit>(
          "the package has no time limit, and no submission to infer one from; it is {limitSeconds} s"),
  };
}

}  // namespace kata
