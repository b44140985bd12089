#include "judge/language/native/windows_habits.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/language/native/diagnostics.hpp"
#include "judge/language/native/includes.hpp"

namespace kata {
namespace {

// Without comments and spaces, so that one search finds every way of typing a call.
std::string denseCode(const Submission& source) {
  std::string code;
  for (const auto& file : source.files) {
    if (isNative(file.name)) code += withoutComments(file.text);
  }
  std::erase_if(code, isSpace);
  return code;
}

}  // namespace

bool usesCheckedFunctions(const Submission& source) {
  if (!source.mentions({"scanf_s", "printf_s"})) return false;
  const std::string code = denseCode(source);
  return containsAny(code, {"scanf_s(", "printf_s("}) &&
         !containsAny(code, {"#definescanf_s", "intscanf_s(", "#defineprintf_s", "intprintf_s("});
}

bool mendVoidMain(std::string_view errors, const Submission& source, const fs::path& folder) {
  const auto error = findError(errors, {"main' must return 'int'", "return type of 'main' is not"});
  const SourceFile* file = error ? source.file(error->first) : nullptr;
  if (file == nullptr) return false;
  std::string text = withoutComments(readFile(folder / file->name));
  bool mended = false;
  for (auto at = text.find("main"); at != std::string::npos; at = text.find("main", at + 1)) {
    const std::string_view before = trim(std::string_view(text).substr(0, at));
    const auto close = text.find(')', at);
    if (!before.ends_with("void") || !isSpace(text[at - 1]) || close == std::string::npos ||
        std::count(text.data(), text.data() + at, '\n') + 1 < error->second) {
      continue;
    }
    const std::string parameters = join(splitWords(text.substr(at + 4, close - at - 3)), " ");
    if (!parameters.starts_with('(')) continue;
    const bool defines = trim(std::string_view(text).substr(close + 1)).starts_with('{');
    text.replace(
        at, 4,
        !defines ? "kataMain"
                 : fmt::format("kataMain{}; signed main(signed kataCount, char** kataWords) {{ kataMain({}); "
                               "return 0; }} void kataMain",
                               parameters, contains(parameters, ",") ? "kataCount, (char**)kataWords" : ""));
    mended = true;
    if (defines) break;
  }
  if (mended) writeFile(folder / file->name, text);
  return mended;
}

Words windowsHabitsIn(const Submission& source) {
  Words habits;
  if (!source.mentions({"system", "conio.h", "indows.h", "f_s"})) return habits;
  const std::string code = lowerCase(denseCode(source));
  for (const char* habit : {"system(\"pause", "system(\"cls", "<conio.h>", "<windows.h>"}) {
    if (contains(code, habit)) habits.push_back(habit + std::string(habit[0] == '<' ? "" : "\")"));
  }
  if (usesCheckedFunctions(source)) habits.emplace_back(contains(code, "scanf_s(") ? "scanf_s" : "printf_s");
  return habits;
}

}  // namespace kata
