#include "judge/inspect/doctor.hpp"

#include "judge/model/facts/run.hpp"
#include "judge/support/errors.hpp"

namespace kata {

Checkup checkUp(const Language& language, Builder& builder) {
  Checkup checkup;
  try {
    checkup.tools = language.tools(builder);
    const std::string name = "trial" + language.extensions[0];
    const Build trial = build({builder, Harness()}, {name, {{name, language.trial, name}}, {name}});
    checkup.failure = runProgram(trial, trial.program.job, memoryFile()).cause;
  } catch (const JudgeError& error) {
    checkup.failure = Finding(fact::JudgeFailed{.why = error.what()});
  }
  return checkup;
}

}  // namespace kata
