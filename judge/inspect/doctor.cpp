#include "judge/inspect/doctor.hpp"

#include "judge/model/facts/run.hpp"
#include "judge/support/errors.hpp"

namespace kata {

Checkup checkUp(const Language& language, Builder& builder) {
  Checkup checkup;
  try {
    checkup.tools = language.tools(builder);
    checkup.failure = runLeastProgram(language, builder).cause;
  } catch (const JudgeError& error) {
    checkup.failure = Finding(fact::JudgeFailed{.why = error.what()});
  }
  return checkup;
}

}  // namespace kata
