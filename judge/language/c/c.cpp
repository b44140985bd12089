// C: GNU C17. Many a .c file is really C++, or leans on its prelude, and is then compiled as that.
#include "judge/language/c/c.hpp"

#include <algorithm>

#include "judge/language/c/declared.hpp"
#include "judge/language/c/entry.hpp"
#include "judge/language/cpp/cpp.hpp"
#include "judge/language/native/compilation.hpp"
#include "judge/language/native/diagnostics.hpp"
#include "judge/language/native/editing.hpp"
#include "judge/language/native/precompiled.hpp"

namespace kata {
namespace {

// With the older rule for `inline`, as in C++, such a function needs no second definition.
Words gnuC() { return {"-std=gnu17", "-fgnu89-inline"}; }

// All that GCC 12 takes. Later compilers refuse much old C unless they are told not to.
Words oldC(const Toolchain& toolchain) {
  const Words dialect = gnuC() + Words{"-x", "c"};
  if (!toolchain.isClang()) return dialect + Words{"-fpermissive"};
  return dialect +
         splitWords(
             "-Wno-error=implicit-int -Wno-error=implicit-function-declaration -Wno-error=int-conversion "
             "-Wno-error=incompatible-function-pointer-types -Wno-error=return-type");
}

// Also refuses code that C accepts, but reads otherwise than C++ does.
Words strictC(const Toolchain& toolchain) {
  return oldC(toolchain) + Words{"-Wmain", "-Werror=main", "-Werror=implicit-function-declaration",
                                 "-Werror=implicit-int", "-Werror=absolute-value"};
}

// LeetCode's headers, for a compile that has these further flags.
Words preludeFor(Compilation& compilation, const Words& flags) {
  const std::string name = "kata_prelude.h";
  const std::string text = runtimeFiles("native/runtime/kata/prelude.h").at(0).text;
  const Part folder = compilation.parts.recipe.builder.folderOf({{name, text}});
  const Words dialect = gnuC() + Words{"-x", "c-header"};
  return precompiledHeaderArguments(compilation, folder, name, dialect + flags);
}

// How a file is to be compiled, or why it cannot be.
struct Plan {
  Words flags{};
  std::string entry{};  // Empty if it has none of the declared functions.
  std::optional<ToolResult> failure{};
};

// Only the compiler knows which functions a file defines, so it is first compiled to find that out.
Plan planFor(Compilation& compilation, const Words& dialect) {
  const Recipe& recipe = compilation.parts.recipe;
  if (!recipe.declares()) return {dialect};
  // A function gets the prelude, unless its own names clash with it.
  const ToolResult withPrelude =
      compilation.probe(dialect + preludeFor(compilation, compilation.probeFlags()));
  if (withPrelude.exceeded) return {.failure = withPrelude};
  if (!withPrelude.succeeded) {
    const ToolResult bare = compilation.probe(dialect);
    const bool clashes = getsFurther(bare.errors, withPrelude.errors, compilation.source);
    if (!bare.succeeded) return {.failure = clashes ? bare : withPrelude};
  }
  const auto functions = functionsDefinedIn(compilation.probeObject());
  Plan plan{dialect, cEntry(functions, recipe.harness.forms)};
  const auto isMain = [](const CFunction& function) { return function.name == "main"; };
  const bool isWholeProgram = plan.entry.empty() && std::any_of(functions.begin(), functions.end(), isMain);
  if (withPrelude.succeeded && !isWholeProgram) plan.flags = plan.flags + preludeFor(compilation, {});
  if (!plan.entry.empty())
    plan.flags =
        plan.flags + Words{"-include", compilation.use(compilation.parts.headers()) / "kata/driver.h"};
  return plan;
}

ToolResult carryOut(Compilation& compilation, const Plan& plan) {
  return plan.failure ? *plan.failure : compilation.run(plan.flags, plan.entry);
}

class C : public NativeLanguage {
 public:
  C() : NativeLanguage("c", "C", {".c"}) {}

  std::string spelling(const Signature& signature) const override {
    return hasFormInC(signature) ? cSignature(signature) : "";
  }

  std::string starter(const Signature& signature, const std::string& task) const override {
    return hasFormInC(signature) ? cStarter(signature, task) : "";
  }

  std::optional<Finding> nearestMiss(const std::vector<Definition>& definitions,
                                     const std::vector<Form>& forms) const override {
    return nearMiss(definitions, forms, cType, cArity);
  }

  Attempt compile(Compilation& compilation) const override {
    const Recipe& recipe = compilation.parts.recipe;
    const Toolchain& toolchain = compilation.parts.toolchain;
    // A hand-written driver can call only C++, so that comes first.
    if (recipe.hasDriver() && !recipe.declares()) {
      Attempt called = cppLanguage().compile(compilation);
      if (!called.failure && compilation.hasEntryPoint()) return called;
    }
    const ToolResult strict = carryOut(compilation, planFor(compilation, strictC(toolchain)));
    if (strict.succeeded || strict.exceeded) return outcomeOf(compilation, strict);

    Attempt asCpp = cppLanguage().compile(compilation);
    if (!asCpp.failure && compilation.hasEntryPoint()) return asCpp;
    const Plan old = planFor(compilation, oldC(toolchain));
    if (!asCpp.failure && old.entry.empty()) return asCpp;
    const ToolResult result = carryOut(compilation, old);
    // If it is neither, it is taken to be in the language in which the compiler gets further.
    if (!result.succeeded && asCpp.failure && getsFurther(asCpp.messages, result.errors, compilation.source))
      return asCpp;
    return outcomeOf(compilation, result);
  }

  std::optional<CopyDialect> copyDialect(Compilation& compilation, Binding /*binding*/,
                                         int attempt) const override {
    if (attempt > 0) return std::nullopt;
    const Plan plan = planFor(compilation, oldC(compilation.parts.toolchain));
    if (plan.failure) return std::nullopt;
    return CopyDialect{.flags = plan.flags, .entry = plan.entry};
  }

  const Editing* editing() const override {
    static const auto own = nativeEditing(false);
    return own.get();
  }

 private:
  Attempt outcomeOf(const Compilation& compilation, const ToolResult& result) const {
    if (!result.succeeded) return compilation.failed(result);
    return {.messages = result.errors, .language = id};
  }
};

}  // namespace

const NativeLanguage& cLanguage() {
  static const C language;
  return language;
}

}  // namespace kata
