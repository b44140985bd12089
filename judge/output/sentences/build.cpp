#include "judge/model/facts/build.hpp"
#include "judge/language/language.hpp"
#include "judge/output/sentences.hpp"

namespace kata {

Sentences buildSentences() {
  return {
      say<fact::CompileErrors>(""),
      say<fact::Diagnostic>("{message:lines}"),
      say<fact::Warnings>("The compiler warned:"),
      say<fact::MarkdownFences>("The file holds Markdown fences (```): keep only the code between them."),
      say<fact::NoEntryPoint>("The file has no function that the judge knows how to call."),
      say<fact::WriteFunction>("The function to write is:\n\n{signature:block}"),
      say<fact::WriteProgram>("Write a program with a main() that reads stdin and prints the answer."),
      say<fact::WholeProgram>("Judged as a whole program, as it has no function with a known signature."),
      say<fact::FunctionsOnlyInCpp>("This problem's driver calls only " + defaultLanguage().name +
                                    ". In {language}, write a whole program that reads stdin and prints."),
      say<fact::NearName>("this function is named {name}, but the judge looks for {wanted}"),
      say<fact::NearArity>(
          "{function} has the right name, but its number of parameters is {count}, not {wanted}"),
      say<fact::NearParameter>(
          "parameter {number} of {function} is '{written}', but its type must be {wanted}"),
      say<fact::NearResult>("{function} returns {written}, but must return {wanted}"),
      say<fact::NearCall>("{function} has the right name, but the judge cannot call it. Check its types, and "
                          "whether it must be in a class"),
      say<fact::CompilerTime>("The compiler went past its limit of {limitSeconds} s of time. Look for a "
                              "template, macro or #include that expands without end."),
      say<fact::CompilerMemory>("The compiler went past its limit of {limitBytes:mib} MiB of memory. Look "
                                "for a template, macro or #include that expands without end."),
      say<fact::CompilerOutput>("The compiler went past its limit of {limitBytes:mib} MiB of error messages. "
                                "Look for a template, macro or #include that expands without end."),
      say<fact::GlobalsUnwritable>(
          "The program's global arrays take at least {bytes:mib} MiB. Make them smaller."),
      say<fact::WindowsHabits>("Windows habits were made harmless: {habits}. Other judges may refuse them."),
  };
}

}  // namespace kata
