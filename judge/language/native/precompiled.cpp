#include "judge/language/native/precompiled.hpp"

namespace kata {

Words precompiledHeaderArguments(Compilation& compilation, const Part& text, const std::string& name,
                                 const Words& dialect) {
  const SharedParts& parts = compilation.parts;
  const fs::path header = compilation.use(text) / name;
  // GCC takes the first of NAME.gch and NAME that it can use. Clang must be given one that it can.
  const bool isClang = parts.toolchain.isClang();
  const bool hasOwnOptions = !compilation.source.compilerOptions.empty();
  const Flavour flavour = parts.recipe.flavour;
  if (flavour == Flavour::Debug || flavour == Flavour::Helper || (isClang && hasOwnOptions))
    return {"-include", header};
  const std::string product = name + ".gch";
  const Words command = parts.compileFlags() + dialect + Words{"-c", header};
  const fs::path compiled = compilation.use(parts.compileOnce(product, {}, command, text));
  if (isClang) return {"-include-pch", compiled / product};
  return {"-iquote", compiled, "-iquote", text->folder, "-include", name};
}

}  // namespace kata
