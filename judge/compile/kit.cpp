#include "judge/compile/kit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "judge/compile/runtime_files.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

constexpr const char* kPreludeName = "kata_prelude.hpp";

template <class Make>
std::shared_future<Artifact> onFirstUse(Make make) {
  return std::async(std::launch::deferred, std::move(make)).share();
}

std::vector<SourceFile> visibleHeaders(const Problem& problem) {
  auto files = problem.headers;
  files.push_back({"kata/entry.hpp", kEntryText});
  files.push_back({"kata/rarities.hpp", kRaritiesText});
  files.push_back({"kata/special_functions.hpp", kSpecialFunctionsText});
  files.push_back({"solution.h", ""});  // Drivers pasted from other sites include it.
  return files;
}

Arguments sourcesAmong(const std::vector<SourceFile>& files) {
  Arguments names;
  for (const auto& file : files) {
    if (isCppSource(file.name)) names.push_back(file.name);
  }
  return names;
}

}  // namespace

Kit::Kit(const Problem& subject, Toolchain tools) : problem(subject), toolchain(std::move(tools)) {
  Scratch::sweep(Scratch::temporaryRoot());
  identity_ = cacheKey(
      {toolchain.identity(), kPreludeText, kStartupText, cacheKey(problem.libraries, problem.driver)},
      visibleHeaders(problem));
  const Arguments plain{"-std=gnu++20", "-O2", "-pipe", "-w"};
  headers_ = onFirstUse([this] { return keepFiles(visibleHeaders(problem)); });
  preludeText_ = onFirstUse([this] { return keepFiles({{kPreludeName, kPreludeText}}); });
  prelude_ = onFirstUse([this] { return precompile(Flavour::Judged); });
  sanitizedPrelude_ = onFirstUse([this] { return precompile(Flavour::Sanitized); });
  startup_ = onFirstUse([this, plain] {
    return buildPart("startup.o", {{"startup.cpp", kStartupText}}, plain + Arguments{"-c", "startup.cpp"},
                     {});
  });
  driver_ = onFirstUse([this, plain] {
    return buildPart("driver.o", problem.driver,
                     plain + headerArguments() + Arguments{"-c"} + sourcesAmong(problem.driver), headers());
  });
  checker_ = onFirstUse([this, plain] {
    const Arguments quickToStart{"-static-libstdc++", "-static-libgcc"};  // It runs once for each test.
    return buildPart("checker", problem.checker,
                     plain + quickToStart + headerArguments() + sourcesAmong(problem.checker), headers());
  });
}

Arguments Kit::compileFlags(Flavour flavour) const {
  // Endless recursion must overflow the stack, not turn into a loop, and a huge frame must not jump over
  // its end. Hidden symbols keep a global named `read` or `write` from replacing the C library's.
  auto flags = splitWords(
      "-pipe -DONLINE_JUDGE -fno-optimize-sibling-calls -fstack-clash-protection -fvisibility=hidden "
      "-Wreturn-type -Wuninitialized -Warray-bounds -Wempty-body -Wmisleading-indentation "
      "-Winfinite-recursion "
      "-Wunused-value -fdiagnostics-color=never");
#ifdef __x86_64__
  flags.emplace_back("-mcmodel=medium");  // Globals may pass 2 GiB.
#endif
  flags = flags + splitWords(toolchain.isClang()
                                 ? "-fno-caret-diagnostics -ferror-limit=10 -Xclang -fno-pch-timestamp"
                                 : "-fno-diagnostics-show-caret -fmax-errors=10");
  if (flavour == Flavour::Judged) return flags + Arguments{"-O2"};
  if (flavour == Flavour::Coverage) return flags + Arguments{"-O0", "--coverage", "-fprofile-update=atomic"};
  return flags + splitWords(
                     "-O0 -gdwarf-4 -fsanitize=address,undefined -fno-sanitize=vptr "
                     "-fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS");
}

Arguments Kit::linkFlags(Flavour flavour) const {
  Arguments flags{"-pthread"};
  // The default linker takes longer over libstdc++ than the compiler does over a short solution.
  if (flavour == Flavour::Judged && fs::exists("/usr/bin/ld.gold")) flags.emplace_back("-fuse-ld=gold");
  // At fixed addresses, a stack trace can be looked up without knowing where the program was loaded.
  if (flavour == Flavour::Sanitized)
    flags = flags + Arguments{"-fsanitize=address,undefined", "-no-pie", "-rdynamic"};
  if (flavour == Flavour::Coverage) flags.emplace_back("--coverage");
  flags.emplace_back("-Wl,--as-needed");
  for (const auto& library : problem.libraries) flags.push_back("-l" + library);
  return flags;
}

Arguments Kit::headerArguments() const {
  return {"-iquote", headers(), "-iquote", headers() / "problems" / problem.id};
}

Arguments Kit::preludeArguments(Flavour flavour, std::vector<fs::path>& readable) const {
  const fs::path text = readable.emplace_back(preludeText_.get().folder);
  if (flavour == Flavour::Coverage) return {"-include", text / kPreludeName};
  const fs::path compiled =
      readable.emplace_back((flavour == Flavour::Judged ? prelude_ : sanitizedPrelude_).get().folder);
  if (toolchain.isClang()) return {"-include-pch", (compiled / kPreludeName).string() + ".gch"};
  // GCC takes the first of NAME.gch and NAME that it can use.
  return {"-iquote", compiled, "-iquote", text, "-include", kPreludeName};
}

Artifact Kit::precompile(Flavour flavour) const {
  const fs::path text = preludeText_.get().folder;
  return buildPart(kPreludeName + std::string(".gch"), {},
                   compileFlags(flavour) + Arguments{"-std=gnu++20", "-x", "c++-header", text / kPreludeName},
                   text);
}

Artifact Kit::keepFiles(const std::vector<SourceFile>& files) const {
  const std::string key = cacheKey({}, files);
  if (auto cached = cache.find(key)) return std::move(*cached);
  Scratch workspace;
  writeFiles(workspace.path(), files);
  Arguments names;
  for (const auto& file : files) names.push_back(file.name);
  return cache.store(key, std::move(workspace), names);
}

// `includes` is named after its content, so its path among the arguments is enough for the key.
Artifact Kit::buildPart(const std::string& product, const std::vector<SourceFile>& files,
                        const Arguments& arguments, const fs::path& includes) const {
  Arguments command = arguments + Arguments{"-o", product, "-MD", "-MF", "dependencies"};
  std::vector<fs::path> readable;
  if (!includes.empty()) readable.push_back(includes);
  const std::string key = cacheKey(command + Arguments{toolchain.identity()}, files);
  if (auto cached = cache.find(key)) return std::move(*cached);

  Scratch workspace;
  writeFiles(workspace.path(), files);
  const ToolResult result = toolchain.compile(command, workspace.path(), readable);
  if (!result.succeeded || !fs::exists(workspace.path() / product)) {
    throw JudgeError(fmt::format("{} could not build {}:\n{}", toolchain.compiler().string(),
                                 files.empty() ? "the prelude" : sourcesAmong(files).at(0),
                                 shortened(trim(result.errors), 1500)));
  }
  fs::permissions(workspace.path() / product, fs::perms::owner_all);
  const auto dependencies = systemDependencies(workspace.path(), readable);
  return cache.store(key, std::move(workspace), {product}, dependencies);
}

std::vector<std::string> systemDependencies(const fs::path& workspace, const std::vector<fs::path>& ignored) {
  std::set<std::string> found;
  for (const auto& word : splitWords(readFile(workspace / "dependencies", kMiB))) {
    const auto holds = [&](const fs::path& folder) { return word.starts_with(folder.native()); };
    std::error_code unreadable;
    if (word.starts_with('/') && std::none_of(ignored.begin(), ignored.end(), holds) &&
        fs::is_regular_file(word, unreadable)) {
      found.insert(word);
    }
  }
  return {found.begin(), found.end()};
}

void writeFiles(const fs::path& folder, const std::vector<SourceFile>& files) {
  for (const auto& file : files) writeFile(folder / file.name, file.text);
}

}  // namespace kata
