// C: GNU C17. Many a .c file is really C++, or leans on its prelude, and is then compiled as that.
#include "judge/language/c/c.hpp"

#include "judge/language/c/declared.hpp"
#include "judge/language/cpp/cpp.hpp"
#include "judge/language/native/unit.hpp"

namespace kata {
namespace {

class C : public NativeLanguage {
 public:
  C() : NativeLanguage("c", "C", {".c"}) {}

  std::string spelling(const Signature& signature) const override {
    return hasFormInC(signature) ? cSignature(signature) : "";
  }

  std::string starter(const Signature& signature, const std::string& task) const override {
    if (!hasFormInC(signature)) return "";
    const auto& [scalar, depth] = signature.returns;
    std::string text = "#include <stdbool.h>\n#include <stdlib.h>\n\n" + commented(task, "//");
    if (depth > 0) text += "// Return an array from malloc, and set *returnSize to its length.\n";
    if (depth > 1) text += "// Set *returnColumnSizes to an array from malloc of each row's length.\n";
    text += cSignature(signature) + " {\n  // Your code goes here.";
    text += signature.isVoid() ? " Change " + signature.parameters[0].name + " in place.\n" : "\n";
    if (depth > 0) text += "  *returnSize = 0;\n";
    if (depth > 1) text += "  *returnColumnSizes = NULL;\n";
    if (!signature.isVoid())
      text += depth > 0                  ? "  return NULL;\n"
              : scalar == Scalar::String ? "  return \"\";\n"
                                         : "  return 0;\n";
    return text + "}\n";
  }

  Attempt compile(Compilation& compilation) const override {
    // With the older rule for `inline`, as in C++, such a function needs no second definition.
    const Words dialect{"-std=gnu17", "-fgnu89-inline", "-x", "c"};
    // C would take these, and mean something else by them than C++ does.
    const Words strict{"-Wmain", "-Werror=main", "-Werror=implicit-function-declaration",
                       "-Werror=implicit-int", "-Werror=absolute-value"};
    const Recipe& recipe = compilation.parts.recipe;
    const Submission& source = compilation.source;
    const std::string entry =
        recipe.declares() ? cEntry(definitionsOf(source, compilation.unit), recipe.harness.forms).value_or("")
                          : "";
    // A function gets LeetCode's headers, unless its own names clash with them.
    const bool isFunction = !entry.empty() || (recipe.declares() && !source.mentions({"main"}));
    const fs::path headers = compilation.use(compilation.parts.headers()) / "kata";
    const auto asC = [&](const Words& flags) {
      compilation.append(entry);
      const Words calls = entry.empty() ? Words() : Words{"-include", headers / "driver.h"};
      ToolResult result =
          compilation.run(flags + calls + (isFunction ? Words{"-include", headers / "prelude.h"} : Words()));
      if (isFunction && !result.succeeded && !result.exceeded) {
        if (ToolResult bare = compilation.run(flags + calls); bare.succeeded) result = std::move(bare);
      }
      compilation.append("");
      return result;
    };
    std::optional<Attempt> asCpp;
    // A hand-written driver can call only C++, so that comes first if the file may have a function for it.
    if (recipe.hasDriver() && !recipe.declares() && mayHaveEntryPoint(compilation)) {
      asCpp = cppLanguage().compile(compilation);
      if (!asCpp->failure && compilation.hasEntryPoint()) return *asCpp;
    }
    if (const ToolResult result = asC(strict + dialect); result.succeeded || result.exceeded)
      return outcomeOf(compilation, result);
    if (!asCpp || !asCpp->failure) asCpp = cppLanguage().compile(compilation);
    if (!asCpp->failure && (entry.empty() || compilation.hasEntryPoint())) return *asCpp;
    const ToolResult result = asC(dialect);
    if (!result.succeeded && asCpp->failure &&
        source.mentions({"using namespace", "std::", "cout", "<iostream>"}))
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
