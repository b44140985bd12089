// The findings that only Python has.
#pragma once

#include "judge/model/sentence.hpp"

namespace kata::fact {

struct FunctionsOnlyInCpp {
  KATA_FACT(FunctionsOnlyInCpp);
};

struct ModuleLeftBehind {
  KATA_FACT(ModuleLeftBehind);
};

}  // namespace kata::fact

namespace kata {

Sentences pythonSentences();

}  // namespace kata
