#include "judge/language/python/facts.hpp"

namespace kata {

Sentences pythonSentences() {
  return {
      say<fact::FunctionsOnlyInCpp>("This problem's driver calls only C++. In Python, write a whole program "
                                    "that reads stdin and prints."),
      say<fact::ModuleLeftBehind>("A file comes only with the modules that it plainly imports from its "
                                  "folder. For others of your own, name\n"
                                  "the whole folder, with --together."),
  };
}

}  // namespace kata
