// From objects to a program.
#include "judge/language/native/native.hpp"

#include <algorithm>

#include "judge/language/native/diagnostics.hpp"
#include "judge/language/native/facts.hpp"
#include "judge/language/native/includes.hpp"
#include "judge/language/native/unit.hpp"
#include "judge/language/native/windows_habits.hpp"
#include "judge/model/facts/build.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

Words linkFlags(const Recipe& recipe, const Submission& source) {
  Words flags{"-pthread", "-Wl,--as-needed"};
  if (usesOpenMp(source)) flags.emplace_back("-fopenmp");
  // The default linker takes longer over libstdc++ than the compiler does over a short solution.
  if (recipe.flavour != Flavour::Sanitized && fs::exists("/usr/bin/ld.gold"))
    flags.emplace_back("-fuse-ld=gold");
  if (recipe.flavour == Flavour::Helper) return flags + Words{"-static-libstdc++", "-static-libgcc"};
  // At fixed addresses, a stack trace can be looked up without knowing where the program was loaded.
  if (recipe.flavour == Flavour::Sanitized)
    flags = flags + Words{"-fsanitize=address,undefined", "-no-pie", "-rdynamic",
                          "-Wl,--wrap=__asan_load4,--wrap=__asan_load8"};
  if (recipe.flavour == Flavour::Counted) flags = flags + Words{"--coverage", "-no-pie"};
  for (const auto& library : recipe.harness.libraries) flags.push_back("-l" + library);
  return flags + Words{"-Wl,--wrap=system", "-lm"};
}

void addRemarks(const Recipe& recipe, const std::vector<Unit>& units, Build& build) {
  const Unit& first = units[0];
  const auto any = [&](auto holds) { return std::any_of(units.begin(), units.end(), holds); };
  if (first.language != assumedLanguage(first.name).id) build.notes.emplace_back(fact::CompiledAsCpp{});
  if (first.standard != 0) build.notes.push_back(fact::WithoutPrelude{.standard = first.standard});
  if (first.hasEntryPoint && any([](const Unit& unit) { return unit.hasMain(); }))
    build.notes.emplace_back(fact::MainIgnored{});
  if (!first.hasEntryPoint && recipe.hasDriver() && (first.language == "cpp" || recipe.declares())) {
    // Only a file that seems to have meant one is told about functions.
    const Findings miss = nearMissIn(recipe, build.source);
    const Finding wanted = assumedLanguage(first.name).whatToWrite(recipe);
    if (wanted.is<fact::WriteFunction>() && (!miss.empty() || build.source.mentions({"class Solution"})))
      build.suspicions.push_back(
          Finding(fact::WholeProgram{.signature = wanted.as<fact::WriteFunction>().signature}).with(miss));
  }
  if (build.source.mentions({"freopen"})) build.fileAdvice.emplace_back(fact::RedirectsStreams{});
  if (build.source.mentions({"%I64"})) build.suspicions.emplace_back(fact::WindowsFormat{});
  Words habits = windowsHabitsIn(build.source);
  if (any([](const Unit& unit) { return unit.hadVoidMain; })) habits.emplace_back("void main");
  if (!habits.empty()) build.notes.push_back(fact::WindowsHabits{.habits = habits});
  std::string messages;
  for (const Unit& unit : units) messages += unit.messages;
  if (const auto warnings = warningsIn(messages, build.source); !warnings.empty())
    build.suspicions.push_back(Finding(fact::Warnings{}).with(warnings));
}

// Into `workspace` if one is given. Otherwise through the cache.
void link(const SharedParts& parts, const std::vector<Unit>& units, const Part& workspace, Build& build) {
  const Recipe& recipe = parts.recipe;
  Program& program = build.program;
  std::vector<Part> held;
  Words objects;
  if (recipe.flavour != Flavour::Helper)
    objects.push_back(held.emplace_back(parts.runtime("startup"))->folder / "startup.o");
  if (const std::string name = parts.flavoursRuntime(); !name.empty())
    objects.push_back(held.emplace_back(parts.runtime(name))->folder / (name + ".o"));
  if (units[0].hasEntryPoint) objects.push_back(held.emplace_back(parts.driver())->folder / "driver.o");
  for (const Unit& unit : units) {
    objects.push_back(unit.object);
    program.imageBytes += unit.symbols.memoryBytes;
  }
  // Of two mains the linker keeps the first: the driver's. Of the entry header's copies, the first unit's.
  const Words flags =
      linkFlags(recipe, build.source) + Words{"-Wl,--allow-multiple-definition", "-o", "program"};
  // An object is known by its content, so an edited comment needs no link. A huge one, by its place.
  std::vector<SourceFile> contents;
  for (const auto& object : objects)
    contents.push_back({fs::file_size(object) > kMiB ? object : "", readFile(object, kMiB)});
  const std::string key = cacheKey(flags + Words{parts.toolchain.identity()}, contents);
  Part linked = workspace ? nullptr : recipe.builder.cache.find(key);
  if (!linked) {
    Scratch own;
    const fs::path folder = workspace ? workspace->folder : own.path();
    const ToolResult result =
        parts.toolchain.compile(objects + flags, folder, {objects.begin(), objects.end()});
    if (!result.succeeded) {
      if (containsAny(result.errors,
                      {"cannot find -l", "unable to find library", "cannot find /", "cannot open /"}))
        throw JudgeError("a library that the build needs is not installed:\n" + result.errors);
      build.failure = program.imageBytes >= 2048 * kMiB
                          ? Finding(fact::GlobalsUnwritable{.bytes = program.imageBytes})
                      : result.exceeded ? *result.exceeded
                                        : errorsIn(result.errors, build.source, recipe);
      return;
    }
    fs::permissions(folder / "program", fs::perms::owner_all);
    linked = workspace ? workspace : recipe.builder.cache.store(key, std::move(own), {"program"});
  }
  program.parts = {linked};
  program.job.arguments = {linked->folder / "program"};
}

}  // namespace

const Words& headerExtensions() {
  static const Words extensions{".h", ".hh", ".hpp", ".hxx", ".h++", ".inl", ".ipp", ".tpp", ".inc"};
  return extensions;
}

NativeLanguage::NativeLanguage(const std::string& itsId, std::string itsName, Words itsExtensions)
    : Language({.id = itsId,
                .name = std::move(itsName),
                .extensions = std::move(itsExtensions),
                .otherExtensions = headerExtensions(),
                .kattisCodes = {itsId, itsId + "gmp"},
                .trial = "int main() {}\n",
                .programStarter = "int main() {\n  // Read the input, and print the answer.\n}\n",
                .hasSanitizers = true,
                .debuggerHelp = "In gdb: next, step, print NAME, backtrace, break LINE, continue, quit.",
                .driverFile = "driver.cpp",
                .entryFile = "entry.hpp"}) {}

Sentences NativeLanguage::sentences() const { return nativeSentences(); }

// Only headers: any other file could be an answer or a secret, and the compiler's errors would quote it.
Words NativeLanguage::references(const Recipe&, const Submission& source) const {
  Words names;
  for (const SourceFile& file : source.files) {
    for (const auto& [path, quoted] : includesIn(file.text)) {
      for (const auto& [prefix, folder] : source.origin.folders) {
        if (!prefix.empty() || (quoted && isHeader(path)))
          names.push_back((fs::path(prefix) / path).lexically_normal());
      }
      if (quoted && (isHeader(path) || file.isFromLibrary()))
        names.push_back((fs::path(file.name).parent_path() / path).lexically_normal());
    }
  }
  return names;
}

std::string NativeLanguage::identity(Builder& builder) const { return builder.tool<Toolchain>().identity(); }

Finding NativeLanguage::whatToWrite(const Recipe& recipe) const {
  for (const auto line : split(recipe.harness.starter, '\n')) {
    if (!trim(line).starts_with("//") && contains(line, ") {"))
      return fact::WriteFunction{.signature = std::string(trim(line.substr(0, line.find(") {") + 1)))};
  }
  return Language::whatToWrite(recipe);
}

Build NativeLanguage::build(const Recipe& recipe, const Submission& source) const {
  const SharedParts parts(recipe);
  Build built{source, this};
  Part workspace;
  if (recipe.flavour == Flavour::Counted) writeFiles((workspace = uncached(Scratch()))->folder, source.files);
  std::vector<Unit> units;
  for (const auto& unit : source.units) {
    if ((built.failure = units.emplace_back(compileUnit(parts, source, unit, workspace)).failure))
      return built;
  }
  for (const Language* language : languages()) {
    if (language->id == units[0].language) built.language = language;
  }
  if (!units[0].hasEntryPoint && !units[0].hasMain()) {
    built.failure = recipe.hasDriver() ? noEntryPoint(recipe, source)
                                       : Finding(fact::NoMain{}).with(Finding(fact::WriteProgram{}));
    return built;
  }
  built.binding = units[0].binding;
  link(parts, units, workspace, built);
  if (built.failure) return built;
  addRemarks(recipe, units, built);
  Policy& policy = built.program.job.policy;
  policy.readable = parts.toolchain.sharedLibraries();
  policy.listsFolders = recipe.flavour != Flavour::Judged;
  policy.reservesFreely = recipe.flavour == Flavour::Sanitized;
  if (!workspace) return built;
  // A run may write only its counters.
  for (const Unit& unit : units) policy.writable.emplace_back(unit.object).replace_extension(".gcda");
  built.program.job.environment.push_back(
      "KATA_RECORD=" + policy.writable.emplace_back(workspace->folder / kRecordName).string());
  for (const auto& counters : policy.writable) writeFile(counters, "");
  return built;
}

}  // namespace kata
