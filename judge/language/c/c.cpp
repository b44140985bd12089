// C: GNU C17. Many a .c file is really C++, or leans on its prelude, and is then compiled as that.
#include "judge/language/c/c.hpp"

#include "judge/language/cpp/cpp.hpp"
#include "judge/language/native/unit.hpp"

namespace kata {
namespace {

class C : public NativeLanguage {
 public:
  C() : NativeLanguage("c", "C", {".c"}) {}

  Attempt compile(Compilation& compilation) const override {
    // With the older rule for `inline`, as in C++, such a function needs no second definition.
    const Words dialect{"-std=gnu17", "-fgnu89-inline", "-Wmain", "-Werror=main", "-x", "c"};
    // C would take these, and mean something else by them than C++ does.
    const Words strict{"-Werror=implicit-function-declaration", "-Werror=implicit-int",
                       "-Werror=absolute-value"};
    std::optional<Attempt> asCpp;
    // A hand-written driver can call only C++, so that comes first if the file may have a function for it.
    if (compilation.parts.recipe.hasDriver() && mayHaveEntryPoint(compilation)) {
      asCpp = cppLanguage().compile(compilation);
      if (!asCpp->failure && compilation.hasEntryPoint()) return *asCpp;
    }
    if (const ToolResult result = compilation.run(strict + dialect); result.succeeded || result.exceeded)
      return outcomeOf(compilation, result);
    if (!asCpp || !asCpp->failure) asCpp = cppLanguage().compile(compilation);
    if (!asCpp->failure) return *asCpp;
    const ToolResult result = compilation.run(dialect);
    if (!result.succeeded && compilation.source.mentions({"using namespace", "std::", "cout", "<iostream>"}))
      return *asCpp;
    return outcomeOf(compilation, result);
  }

 private:
  Attempt outcomeOf(const Compilation& compilation, const ToolResult& result) const {
    return result.succeeded ? Attempt{.messages = result.errors, .language = id} : compilation.failed(result);
  }

  // Whether the file defines or calls a function that the driver or the entry header names.
  static bool mayHaveEntryPoint(const Compilation& compilation) {
    const Harness& harness = compilation.parts.recipe.harness;
    std::string callers = harness.driver.at(0).text;
    for (const auto& header : harness.headers) {
      if (header.name.starts_with(harness.folder)) callers += header.text;
    }
    for (const auto& file : compilation.source.files) {
      for (auto before : split(file.text, '(')) {
        before = trim(before);
        std::size_t start = before.size();
        while (start > 0 && isNamePart(before[start - 1])) --start;
        const std::string_view name = before.substr(start);
        if (!isOneOf(name, {"", "main", "if", "for", "while", "switch", "return", "sizeof"}) &&
            containsWord(callers, name)) {
          return true;
        }
      }
    }
    return false;
  }
};

}  // namespace

const NativeLanguage& cLanguage() {
  static const C language;
  return language;
}

}  // namespace kata
