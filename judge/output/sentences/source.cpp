#include "judge/model/facts/source.hpp"
#include "judge/language/language.hpp"
#include "judge/language/source.hpp"
#include "judge/output/sentences.hpp"

namespace kata {
namespace {

std::string foreignFileSentence(const Finding& finding) {
  const auto found = finding.as<fact::ForeignFile>();
  return "Not judged: " + whyForeign(found.extension);
}

}  // namespace

namespace {

std::string filesIncludedSentence(const Finding& finding) {
  const auto found = finding.as<fact::FilesIncluded>();
  std::string text = "The package adds its own files to the submission: {files}.";
  if (!found.replaced.empty()) text += " They replace yours of the same name: {replaced}.";
  return text;
}

}  // namespace

Sentences sourceSentences() {
  return {
      say<fact::Unreadable>("Not judged: {why}."),
      say<fact::ForeignFile>(foreignFileSentence),
      say<fact::UnreadableFolder>("Not judged: this folder cannot be read."),
      say<fact::SymbolicLink>("Not judged: this is a symbolic link."),
      say<fact::UnknownName>("Not judged: its name does not end in " + extensionList() + "."),
      say<fact::NoSource>("Not judged: it holds no program in " + languageList("or") + "."),
      say<fact::FilesIncluded>(filesIncludedSentence),
      say<fact::StartsInDriver>("The program starts in the package's {file}, which calls your code."),
      say<fact::HasScripts>("{program} was not run: the judge runs no build or run script"),
      say<fact::OtherLanguage>("{program} was not run: it is not in " + languageList("or")),
      say<fact::LanguageAbsent>("Not judged: this machine cannot run {language}, as {why}"),
      say<fact::NotRun>("{program} was skipped. {details}"),
      say<fact::LanguageBarred>("This problem may not be solved in {language}. It allows: {allowed}."),
      say<fact::CodeTooLong>("The source is {bytes} bytes long, and this problem allows {limitBytes}."),
      say<fact::SkippedFiles>("Skipped, because these are not source files of the project: {files}."),
      say<fact::NotebookCode>("{file} is a notebook, so its code cells were joined in order. Line numbers "
                              "count in that joined text."),
      say<fact::NotNeeded>("These files were left out, because no program uses them: {files}."),
      say<fact::OneOfSeveral>(
          "This is program {number} of the {count} in the submission: the one that starts in {program}."),
  };
}

}  // namespace kata
