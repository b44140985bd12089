// The outline of a C or C++ file, from libclang. runtime/kata_outline.py drives it.
#include "judge/language/native/outline.hpp"

#include <algorithm>

#include "judge/language/native/native.hpp"
#include "judge/language/native/shared_parts.hpp"
#include "judge/language/outlines.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

// The system's own Python, since that is the one for which the system installs the binding.
constexpr const char* kSystemPython = "/usr/bin/python3";
constexpr const char* kBindingModule = "clang/cindex.py";

// The folder that holds libclang's Python binding. Empty if there is none.
fs::path findBinding() {
  const std::string chosen = environmentVariable("KATA_CLANG_BINDING");
  const fs::path folder = fs::absolute(chosen.empty() ? "/usr/lib/python3/dist-packages" : chosen);
  std::error_code missing;
  const bool isUsable = fs::exists(folder / kBindingModule, missing) && fs::exists(kSystemPython);
  return isUsable ? folder : fs::path();
}

class Libclang {
 public:
  explicit Libclang(const Cache&) : binding_(findBinding()) {
    if (binding_.empty())
      throw JudgeError("libclang is not installed. Install it with:  sudo apt-get install python3-clang");
    identity_ = stampOf(binding_ / kBindingModule);
  }

  Job jobFor(const Toolchain& toolchain, const Part& scripts, const Words& arguments) const {
    const Words command{kSystemPython, "-B", "-I", "-S", "-X", "utf8", scripts->folder / "kata_outline.py",
                        binding_};
    return toolchain.jobFor(command + arguments, {scripts->folder, binding_});
  }

  const std::string& identity() const { return identity_; }

 private:
  fs::path binding_;
  std::string identity_;
};

// Clang's messages say whether another dialect may read the file better.
bool hasErrorAbout(const Outline& outline, std::initializer_list<std::string_view> phrases) {
  return std::any_of(outline.errors.begin(), outline.errors.end(),
                     [&](const ParseError& error) { return containsAny(error.message, phrases); });
}

bool mayClashWithPrelude(const Outline& outline) {
  return hasErrorAbout(outline, {"is ambiguous", "redefinition of", "conflict", "cannot be overloaded",
                                 "static declaration of", "in declaration specifiers", "previous '"});
}

void keepBetter(Outline& best, Outline other) {
  if (other.errors.size() < best.errors.size()) best = std::move(other);
}

// Tries the dialects that the judge's compiler would, and keeps the outline with the fewest errors.
class NativeOutliner {
 public:
  NativeOutliner(const Recipe& recipe, const Submission& source, const SourceFile& file)
      : builder_(recipe.builder),
        libclang_(builder_.tool<Libclang>()),
        parts_(recipe),
        scripts_(builder_.folderOf(runtimeFiles("native/runtime/"))),
        headers_(parts_.headers()),
        source_(source),
        file_(file) {}

  Outline asC() {
    const Words lenient = splitWords("-x c -std=gnu17 -fgnu89-inline");
    const Words strict = lenient + Words{"-Werror=implicit-function-declaration"};
    Outline best = inDialect(strict + Words{"-include", headers_->folder / "kata/prelude.h"});
    if (!best.errors.empty()) keepBetter(best, inDialect(strict));
    if (!best.errors.empty()) keepBetter(best, asCpp());
    if (!best.errors.empty()) keepBetter(best, inDialect(lenient));
    return best;
  }

  Outline asCpp() {
    const fs::path prelude = precompiledPrelude();
    // The submission's own macros may differ from the header's, and the cache has checked its files.
    Outline best =
        inDialect(splitWords("-x c++ -std=gnu++20 -Xclang -fno-validate-pch -include-pch") + Words{prelude});
    if (mayClashWithPrelude(best)) keepBetter(best, inDialect({"-x", "c++", "-std=gnu++20"}));
    return best;
  }

 private:
  static Words commonArguments() {
    return splitWords("-DONLINE_JUDGE -Wno-everything -ferror-limit=0 -fno-spell-checking");
  }

  Outline inDialect(const Words& dialect) {
    Outline best = parse(dialect);
    if (hasErrorAbout(best, {"scanf_s'", "printf_s'"}))
      keepBetter(best, parse(dialect + Words{"-include", headers_->folder / "kata/checked_io.h"}));
    return best;
  }

  Outline parse(const Words& dialect) {
    Words options = source_.compilerOptions;
    std::erase(options, "-fopenmp");  // With it, libclang hides the loop under each pragma.
    const Words arguments = Words{"outline", file_.name, kOwnFilesList} + commonArguments() + options +
                            Words{"-iquote", "."} + parts_.headerArguments(headers_->folder) + dialect;
    Job parser = libclang_.jobFor(parts_.toolchain, scripts_, arguments);
    parser.policy.readable.push_back(headers_->folder);
    for (const Part& part : held_) parser.policy.readable.push_back(part->folder);
    return runParser(builder_, parser, libclang_.identity(), source_, file_);
  }

  fs::path precompiledPrelude() {
    const Part text = builder_.folderOf(runtimeFiles("cpp/runtime/kata/"));
    const Words arguments = Words{"precompile", text->folder / "rarities.hpp", "prelude.pch", "-include",
                                  text->folder / "prelude.hpp"} +
                            commonArguments() +
                            splitWords("-x c++-header -std=gnu++20 -fpch-instantiate-templates");
    const std::string key = cacheKey(arguments + Words{libclang_.identity()}, {});
    const Part compiled = builder_.shared(key, [&] {
      Job job = libclang_.jobFor(parts_.toolchain, scripts_, arguments);
      job.policy.readable.push_back(text->folder);
      Scratch workspace;
      const ToolResult result = runTool(job, workspace.path());
      if (!result.succeeded)
        throw JudgeError("libclang could not read the standard headers: " + lastErrorLine(result.errors));
      Words systemHeaders;
      for (const std::string_view header : split(result.output, '\n')) {
        if (!header.starts_with(text->folder.native())) systemHeaders.emplace_back(header);
      }
      return builder_.cache.store(key, std::move(workspace), {"prelude.pch"}, systemHeaders);
    });
    held_ = {text, compiled};
    return compiled->folder / "prelude.pch";
  }

  Builder& builder_;
  const Libclang& libclang_;
  const SharedParts parts_;
  const Part scripts_;
  const Part headers_;
  const Submission& source_;
  const SourceFile& file_;
  std::vector<Part> held_;
};

}  // namespace

ToolReport libclangReport() {
  return {"libclang", findBinding(), "python3-clang", "comparing programs, and some explanations"};
}

Outline NativeLanguage::outline(Builder& builder, const Harness& harness, const Submission& source,
                                const SourceFile& file) const {
  const Recipe recipe{builder, harness};
  NativeOutliner outliner(recipe, source, file);
  // A header is in the language of the program that includes it.
  const Language* own = languageOf(file.name);
  const std::string& language = own != nullptr ? own->id : id;
  return language == "c" ? outliner.asC() : outliner.asCpp();
}

}  // namespace kata
