#include "judge/language/cpp/prelude.hpp"

#include <algorithm>

#include "judge/language/cpp/missing_class.hpp"
#include "judge/language/native/diagnostics.hpp"
#include "judge/language/native/precompiled.hpp"
#include "judge/language/native/preprocessor.hpp"

namespace kata {
namespace {

constexpr const char* kPreludeName = "kata_prelude.hpp";

// What even the full prelude leaves out for speed.
constexpr const char* kRarities = "kata/rarities.hpp";
constexpr const char* kSpecialFunctions = "kata/special_functions.hpp";

std::string textOf(Prelude prelude) {
  const char* name = prelude == Prelude::Full ? "cpp/runtime/kata/prelude.hpp" : "cpp/runtime/kata/usual.hpp";
  return runtimeFiles(name).at(0).text;
}

// A header of the library that the usual prelude lacks. The full one has it precompiled.
bool isUnusual(const std::string& header) {
  static const std::string usual = textOf(Prelude::Usual);
  const bool isStandard = !fs::path(header).has_extension() || header.starts_with("ext/");
  return isStandard && !contains(usual, "<" + header + ">");
}

// The headers that would bring what the compiler missed.
Words lateHeadersFor(const std::string& errors) {
  Words headers;
  if (hasError(errors, {"filesystem", "future", "async", "promise", "packaged_task", "launch"}))
    headers.emplace_back(kRarities);
  if (hasError(errors, {"airy_", "bessel", "beta", "ellint", "expint", "hermite", "hyperg", "laguerre",
                        "legendre", "neumann", "riemann_zeta"}))
    headers.emplace_back(kSpecialFunctions);
  return headers;
}

// The entry header comes after whatever `arguments` put in front of the file.
ToolResult compileWithEntry(Compilation& compilation, Words arguments) {
  const Recipe& recipe = compilation.parts.recipe;
  const fs::path headers = compilation.use(compilation.parts.headers());
  if (recipe.hasDriver() && !recipe.harness.entryHeader.empty())
    arguments = arguments + Words{"-include", headers / recipe.harness.entryHeader};
  if (recipe.declares()) arguments = arguments + Words{"-include", headers / kDerivedEntryHeader};
  return compilation.run(arguments + Words{"-x", "c++"});
}

ToolResult compileBehind(Compilation& compilation, Prelude prelude, const Words& lateHeaders = {}) {
  Words arguments = Words{"-std=gnu++20"} + preludeArguments(compilation, prelude);
  const fs::path headers = compilation.use(compilation.parts.headers());
  for (const auto& header : lateHeaders) arguments = arguments + Words{"-include", headers / header};
  return compileWithEntry(compilation, arguments);
}

bool hasOnlySyntaxErrors(const std::string& messages) {
  const auto errors = errorsAmong(messages);
  const auto isSyntax = [](const CompilerMessage& error) {
    return containsAny(error.text, {"expected ';'", "expected ',' or ';'", "expected '}' at end", "stray '"});
  };
  return !errors.empty() && std::all_of(errors.begin(), errors.end(), isSyntax);
}

bool moreHeadersMayHelp(const ToolResult& result) {
  if (result.succeeded || result.exceeded) return false;
  return !hasOnlySyntaxErrors(result.errors) && !lacksSolutionClass(result.errors);
}

ToolResult compileBehindFullPrelude(Compilation& compilation, Words lateHeaders) {
  ToolResult result = compileBehind(compilation, Prelude::Full, lateHeaders);
  while (moreHeadersMayHelp(result)) {
    const std::size_t known = lateHeaders.size();
    for (const auto& header : lateHeadersFor(result.errors)) appendIfNew(lateHeaders, header);
    if (lateHeaders.size() == known) break;
    ToolResult retry = compileBehind(compilation, Prelude::Full, lateHeaders);
    // The name may have been a variable of the user's that was never declared.
    if (!retry.succeeded && !getsFurther(retry.errors, result.errors, compilation.source)) break;
    result = std::move(retry);
  }
  return result;
}

}  // namespace

Words preludeArguments(Compilation& compilation, Prelude prelude) {
  const SharedParts& parts = compilation.parts;
  std::vector<SourceFile> files{{kPreludeName, textOf(prelude)}};
  // The real one would undo the gain.
  if (prelude == Prelude::Usual) files.push_back({"usual/bits/stdc++.h", ""});
  const Part text = parts.recipe.builder.folderOf(files);
  const Words path{"-isystem", text->folder / "usual"};
  return path +
         precompiledHeaderArguments(compilation, text, kPreludeName, {"-std=gnu++20", "-x", "c++-header"});
}

ToolResult compileWithPrelude(Compilation& compilation) {
  const Words included =
      includesOf(compilation.parts.recipe.builder, compilation.source, compilation.unit).missing;
  if (isAmong("filesystem", included) || isAmong("future", included))
    return compileBehindFullPrelude(compilation, {kRarities});
  if (std::none_of(included.begin(), included.end(), isUnusual)) {
    ToolResult quick = compileBehind(compilation, Prelude::Usual);
    if (!moreHeadersMayHelp(quick)) return quick;
  }
  return compileBehindFullPrelude(compilation, {});
}

ToolResult compileWithoutPrelude(Compilation& compilation, int standard) {
  Words arguments{"-std=gnu++" + std::to_string(standard)};
  if (standard < 20) arguments.emplace_back("-Wfatal-errors");
  return compileWithEntry(compilation, arguments);
}

}  // namespace kata
