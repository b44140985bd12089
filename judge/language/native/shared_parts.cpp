#include "judge/language/native/shared_parts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "judge/language/cpp/declared.hpp"
#include "judge/language/native/preprocessor.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

Words plainFlags() { return {"-std=gnu++20", "-O2", "-pipe", "-w"}; }

}  // namespace

SharedParts::SharedParts(const Recipe& itsRecipe)
    : recipe(itsRecipe), toolchain(recipe.builder.tool<Toolchain>()), headers_(recipe.harness.headers) {
  for (const char* folder : {"cpp/runtime/", "native/runtime/"}) {
    for (auto& file : runtimeFiles(folder)) headers_.push_back(std::move(file));
  }
  if (recipe.declares()) headers_.push_back({kDerivedEntryHeader, cppEntryHeader(recipe.harness.forms)});
  // Pasted drivers include the first, and Visual Studio's projects the others.
  for (const char* name :
       {"solution.h", "windows/stdafx.h", "windows/pch.h", "windows/windows.h", "windows/Windows.h"})
    headers_.push_back({name, ""});
}

Words SharedParts::compileFlags() const {
  const Words few =
      splitWords(toolchain.isClang() ? "-ferror-limit=10 -Xclang -fno-pch-timestamp" : "-fmax-errors=10");
  const Words brief = toolchain.plainMessageFlags() + few + Words{"-pipe"};
  if (recipe.flavour == Flavour::Helper) return brief + Words{"-O1"};  // A first verdict waits for them.
  // Endless recursion must overflow the stack, not turn into a loop, and a huge frame must not jump over
  // its end. Hidden symbols keep a global named `read` or `write` from replacing the C library's.
  Words flags =
      brief + splitWords(
                  "-DONLINE_JUDGE -fno-optimize-sibling-calls -fstack-clash-protection "
                  "-fvisibility=hidden -Wreturn-type -Wuninitialized -Warray-bounds -Wempty-body "
                  "-Wmisleading-indentation -Winfinite-recursion -Wunused-value -Wparentheses -Wformat "
                  "-Wtautological-compare -Wsequence-point");
#ifdef __x86_64__
  flags.emplace_back("-mcmodel=medium");  // Globals may pass 2 GiB.
#endif
  if (recipe.flavour == Flavour::Judged) return flags + Words{"-O2"};
  if (recipe.flavour == Flavour::Quick) return flags + Words{"-O0"};
  // By the pattern, the recorder tells a variable that was never set.
  if (recipe.flavour == Flavour::Recorded)
    return flags + Words{"-O0", "-w", "-ftrivial-auto-var-init=pattern"};
  if (recipe.flavour == Flavour::Debug) return flags + Words{"-O0", "-g"};
  const bool clang = toolchain.isClang();
  if (recipe.flavour == Flavour::Counted) {
    return flags +
           splitWords(
               "-O0 --coverage -fprofile-update=atomic -fprofile-exclude-files=^/usr/ "
               "-finstrument-functions") +
           (clang ? Words() : Words{"-finstrument-functions-exclude-file-list=/usr/,/kata/de,/kata/entry"});
  }
  // Each load is a call, for runtime/sanitized.cpp. The library's debug mode gives a bad index with the size,
  // but changes the containers, which a driver that is compiled apart would then misread.
  return flags +
         splitWords(
             "-O0 -gdwarf-4 -fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all "
             "-ftrivial-auto-var-init=pattern") +
         Words{clang ? "-fsanitize-address-outline-instrumentation"
                     : "--param=asan-instrumentation-with-call-threshold=0",
               recipe.harness.driver.empty() ? "-D_GLIBCXX_DEBUG" : "-D_GLIBCXX_ASSERTIONS"};
}

Part SharedParts::headers() const { return recipe.builder.folderOf(headers_); }

Words SharedParts::headerArguments(const fs::path& headers) const {
  return {"-iquote", headers, "-iquote", headers / recipe.harness.folder, "-idirafter", headers / "windows"};
}

Part SharedParts::runtime(const std::string& name) const {
  return compileOnce(name + ".o", runtimeFiles("native/runtime/"),
                     plainFlags() + Words{"-fno-exceptions", "-c", name + ".cpp"}, nullptr);
}

std::string SharedParts::flavoursRuntime() const {
  if (recipe.flavour == Flavour::Counted) return "profile";
  if (recipe.flavour == Flavour::Sanitized) return "sanitized";
  if (recipe.flavour == Flavour::Recorded) return "recorder";
  return "";
}

Part SharedParts::driver() const {
  if (recipe.declares()) return runtime("driver");
  const Part includes = headers();
  const auto& files = recipe.harness.driver;
  return compileOnce("driver.o", files,
                     plainFlags() + headerArguments(includes->folder) + Words{"-c", files.at(0).name},
                     includes);
}

Part SharedParts::compileOnce(const std::string& product, const std::vector<SourceFile>& files,
                              const Words& arguments, const Part& includes) const {
  const Words command = arguments + Words{"-o", product, "-MD", "-MF", "dependencies"};
  const std::string key = cacheKey(command + Words{toolchain.identity()}, files);
  return recipe.builder.shared(key, [&] {
    std::vector<fs::path> readable;
    if (includes) readable.push_back(includes->folder);
    Scratch workspace;
    writeFiles(workspace.path(), files);
    const ToolResult result = toolchain.compile(command, workspace.path(), readable);
    if (!result.succeeded || !fs::exists(workspace.path() / product)) {
      throw JudgeError(fmt::format("{} could not build {}:\n{}", toolchain.compiler().string(),
                                   fs::path(arguments.back()).filename().string(),
                                   shortened(trim(result.errors), 1500)));
    }
    const Words dependencies = systemFilesAmong(filesRead(workspace.path()), readable);
    return recipe.builder.cache.store(key, std::move(workspace), {product}, dependencies);
  });
}

std::string SharedParts::identity() const {
  const Harness& harness = recipe.harness;
  return cacheKey(compileFlags() + Words{toolchain.identity(), harness.folder, cacheKey({}, harness.driver)},
                  headers_);
}

Words filesRead(const fs::path& workspace) {
  const auto rules = readMakeRules(readFile(workspace / "dependencies", kMiB));
  return rules.empty() ? Words() : rules[0];
}

Words systemFilesAmong(const Words& files, const std::vector<fs::path>& ignored) {
  std::set<std::string> found;
  for (const auto& file : files) {
    const auto holds = [&](const fs::path& folder) { return file.starts_with(folder.native()); };
    if (!file.starts_with('/') || std::any_of(ignored.begin(), ignored.end(), holds)) continue;
    std::error_code unreadable;
    if (fs::is_regular_file(file, unreadable)) found.insert(file);
  }
  return {found.begin(), found.end()};
}

}  // namespace kata
