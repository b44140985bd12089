#include "judge/language/native/link.hpp"

#include "judge/language/native/diagnostics.hpp"
#include "judge/model/facts/build.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

Words linkFlags(const SharedParts& parts, const Submission& source) {
  const Flavour flavour = parts.recipe.flavour;
  // Of two mains the linker keeps the first: the driver's. Of the entry header's copies, the first unit's.
  Words flags{"-pthread", "-Wl,--as-needed", "-Wl,--allow-multiple-definition", "-o", "program"};
  if (isAmong("-fopenmp", source.compilerOptions)) flags.emplace_back("-fopenmp");
  if (flavour != Flavour::Sanitized) flags = flags + parts.toolchain.quickLinkerFlags();
  if (flavour == Flavour::Helper) return flags + Words{"-static-libstdc++", "-static-libgcc"};
  // At fixed addresses, a stack trace can be looked up without knowing where the program was loaded.
  if (flavour == Flavour::Sanitized)
    flags = flags + Words{"-fsanitize=address,undefined", "-no-pie", "-rdynamic",
                          "-Wl,--wrap=__asan_load4,--wrap=__asan_load8"};
  if (flavour == Flavour::Counted) flags = flags + Words{"--coverage", "-no-pie"};
  return flags + Words{"-Wl,--wrap=system", "-lm"};
}

Words libraryFlags(const Harness& harness) {
  Words flags;
  for (const auto& library : harness.libraries) flags.push_back("-l" + library);
  return flags;
}

bool lacksLibrary(const ToolResult& result) {
  return containsAny(result.errors,
                     {"cannot find -l", "unable to find library", "cannot find /", "cannot open /"});
}

// A compiler that brings its own system does not see the problem's libraries, and most programs use none.
ToolResult runLinker(const SharedParts& parts, const Words& objects, const Words& flags,
                     const fs::path& folder) {
  const std::vector<fs::path> readable(objects.begin(), objects.end());
  const Words libraries = libraryFlags(parts.recipe.harness);
  ToolResult withLibraries = parts.toolchain.compile(objects + flags + libraries, folder, readable);
  if (libraries.empty() || !lacksLibrary(withLibraries)) return withLibraries;
  ToolResult without = parts.toolchain.compile(objects + flags, folder, readable);
  if (!without.succeeded) without.errors = withLibraries.errors + without.errors;
  return without;
}

// The judge's own object files. `held` keeps them in the cache meanwhile.
Words runtimeObjects(const SharedParts& parts, bool needsDriver, std::vector<Part>& held) {
  Words objects;
  const auto add = [&](const Part& part, const std::string& name) {
    held.push_back(part);
    objects.push_back(part->folder / (name + ".o"));
  };
  if (parts.recipe.flavour != Flavour::Helper) add(parts.runtime("startup"), "startup");
  if (const std::string name = parts.flavoursRuntime(); !name.empty()) add(parts.runtime(name), name);
  if (needsDriver) add(parts.driver(), "driver");
  return objects;
}

// An object is known by its content, so an edited comment needs no link. A huge one is known by its place.
std::string keyOfLink(const Toolchain& toolchain, const Words& objects, const Words& flags) {
  std::vector<SourceFile> contents;
  for (const auto& object : objects) {
    const bool isHuge = fs::file_size(object) > kMiB;
    contents.push_back({isHuge ? object : "", readFile(object, kMiB)});
  }
  return cacheKey(flags + Words{toolchain.identity()}, contents);
}

Finding linkFailure(const ToolResult& result, const Recipe& recipe, const Build& build) {
  if (lacksLibrary(result))
    throw JudgeError("a library that the build needs is not installed:\n" + result.errors);
  if (build.program.imageBytes >= 2048 * kMiB)
    return fact::GlobalsUnwritable{.bytes = build.program.imageBytes};
  if (result.exceeded) return *result.exceeded;
  return compileErrors(result.errors, build.source, recipe);
}

}  // namespace

void linkProgram(const SharedParts& parts, const std::vector<Unit>& units, const Part& workspace,
                 Build& build) {
  const Cache& cache = parts.recipe.builder.cache;
  std::vector<Part> held;
  Words objects = runtimeObjects(parts, units[0].hasEntryPoint, held);
  for (const Unit& unit : units) {
    objects.push_back(unit.object);
    build.program.imageBytes += unit.symbols.memoryBytes;
  }
  const Words flags = linkFlags(parts, build.source);
  const std::string key = keyOfLink(parts.toolchain, objects, flags + libraryFlags(parts.recipe.harness));
  Part linked = workspace ? nullptr : cache.find(key);
  if (!linked) {
    Scratch own;
    const fs::path folder = workspace ? workspace->folder : own.path();
    const ToolResult result = runLinker(parts, objects, flags, folder);
    if (!result.succeeded) {
      build.failure = linkFailure(result, parts.recipe, build);
      return;
    }
    fs::permissions(folder / "program", fs::perms::owner_all);
    linked = workspace ? workspace : cache.store(key, std::move(own), {"program"});
  }
  build.program.parts = {linked};
  build.program.job.arguments = {linked->folder / "program"};
}

}  // namespace kata
