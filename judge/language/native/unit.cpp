#include "judge/language/native/unit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <future>

#include "judge/language/c/declared.hpp"
#include "judge/language/cpp/declared.hpp"
#include "judge/language/native/diagnostics.hpp"
#include "judge/language/native/facts.hpp"
#include "judge/language/native/includes.hpp"
#include "judge/language/native/native.hpp"
#include "judge/language/native/windows_habits.hpp"
#include "judge/model/facts/build.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

// A derived entry point leaves a symbol such as kataForm3, or kataForm<3>.
int formIn(const Symbols& symbols) {
  for (const std::string_view prefix : {"kataForm", "_Z8kataFormILi"}) {
    const auto found = symbols.offered.lower_bound(std::string(prefix));
    if (found != symbols.offered.end() && found->starts_with(prefix))
      return std::atoi(found->c_str() + prefix.size());
  }
  return -1;
}

bool driverCanCall(const SharedParts& parts, const Symbols& symbols, bool isCpp) {
  if (!parts.recipe.hasDriver()) return false;
  if (parts.recipe.declares()) return formIn(symbols) >= 0;
  if (!parts.recipe.harness.entryHeader.empty()) return isCpp && !symbols.needed.contains("kataNoEntryPoint");
  const auto wanted = readSymbols(parts.driver()->folder / "driver.o").needed;
  return std::any_of(wanted.begin(), wanted.end(),
                     [&](const auto& name) { return symbols.defined.contains(name); });
}

// Fills `unit` in, and returns the system headers that it read.
Words compileIn(const SharedParts& parts, const Submission& source, const fs::path& folder, Unit& unit) {
  // On a cold cache these take as long as the prelude does, so they are built beside it.
  const auto otherParts = std::async(std::launch::async, [&parts] {
    if (parts.recipe.flavour != Flavour::Helper) parts.runtime("startup");
    if (!parts.flavoursRuntime().empty()) parts.runtime(parts.flavoursRuntime());
    if (parts.recipe.hasDriver()) parts.driver();
  });
  Compilation compilation(parts, source, unit.name, folder, unit.object);
  static_cast<Attempt&>(unit) =
      dynamic_cast<const NativeLanguage&>(assumedLanguage(unit.name)).compile(compilation);
  unit.hadVoidMain = compilation.hadVoidMain;
  return unit.failure ? Words() : systemDependencies(folder, compilation.readable);
}

void compileThroughCache(const SharedParts& parts, const Submission& source, Unit& unit) {
  const Cache& cache = parts.recipe.builder.cache;
  const std::string key = cacheKey(source.compilerOptions + Words{parts.identity(), unit.name}, source.files);
  if ((unit.part = cache.find(key))) {
    const Words how = splitWords(readFile(unit.part->folder / "kata-dialect"));
    unit.language = how.at(0);
    unit.standard = std::stoi(how.at(1));
    unit.hadVoidMain = how.at(2) == "true";
    unit.messages = readFile(unit.part->folder / "kata-messages");
    return;
  }
  Scratch workspace;
  const fs::path folder = workspace.path();
  writeFiles(folder, source.files);
  const Words dependencies = compileIn(parts, source, folder, unit);
  if (unit.failure) return;
  writeFile(folder / "kata-dialect", fmt::format("{} {} {}", unit.language, unit.standard, unit.hadVoidMain));
  writeFile(folder / "kata-messages", unit.messages);
  unit.part =
      cache.store(key, std::move(workspace), {unit.object, "kata-dialect", "kata-messages"}, dependencies);
}

}  // namespace

Compilation::Compilation(const SharedParts& itsParts, const Submission& itsSource, std::string itsUnit,
                         fs::path folder, std::string object)
    : parts(itsParts),
      source(itsSource),
      unit(std::move(itsUnit)),
      folder_(std::move(folder)),
      object_(std::move(object)) {}

const fs::path& Compilation::use(const Part& part) {
  readable.push_back(part->folder);
  return held_.emplace_back(part)->folder;
}

ToolResult Compilation::run(const Words& dialect) {
  const fs::path& headers = use(parts.headers());
  Words arguments = parts.compileFlags() + source.compilerOptions + Words{"-iquote", "."} + dialect +
                    parts.headerArguments(headers);
  if (usesOpenMp(source)) arguments.emplace_back("-fopenmp");
  if (usesCheckedFunctions(source)) arguments = arguments + Words{"-include", headers / "kata/checked_io.h"};
  arguments = arguments + Words{"-MD", "-MF", "dependencies", "-c", "./" + compiled_, "-o", object_};
  ToolResult result = parts.toolchain.compile(arguments, folder_, readable);
  if (result.succeeded || !mendVoidMain(result.errors, source, folder_)) return result;
  hadVoidMain = true;
  return parts.toolchain.compile(arguments, folder_, readable);
}

void Compilation::append(const std::string& code) {
  compiled_ = code.empty() ? unit : object_ + ".c";
  if (!code.empty()) writeFile(folder_ / compiled_, "#include \"" + unit + "\"\n" + code);
}

Attempt Compilation::failed(const ToolResult& result) const {
  for (const auto& folder : readable) {
    if (!fs::exists(folder))
      throw JudgeError("the cache was deleted during the build; run the command again");
  }
  // An error in our own derived code means that the function cannot be called so.
  if (const auto first = findError(result.errors, {""});
      first && parts.recipe.declares() && !result.exceeded &&
      (first->first.ends_with(object_ + ".c") ||
       containsAny(first->first, {"/kata/declared.hpp", kDerivedEntryHeader})))
    return {noEntryPoint(parts.recipe, source), result.errors};
  // An initialised array is written out in full, so one that is too large stops the assembler.
  if (containsAny(result.errors,
                  {"File size limit exceeded signal", "command failed: File size limit exceeded"}))
    return {Finding(fact::GlobalsUnwritable{.bytes = kToolFileBytes})};
  return {result.exceeded ? *result.exceeded : errorsIn(result.errors, source, parts.recipe), result.errors};
}

bool Compilation::hasEntryPoint() const { return driverCanCall(parts, readSymbols(folder_ / object_), true); }

Unit compileUnit(const SharedParts& parts, const Submission& source, const std::string& name,
                 const Part& workspace) {
  Unit unit;
  unit.name = name;
  unit.object = "kata-" + (workspace ? cacheKey({name}, {}) : "unit") + ".o";
  if ((unit.part = workspace)) {
    compileIn(parts, source, workspace->folder, unit);
  } else {
    compileThroughCache(parts, source, unit);
  }
  if (unit.failure) return unit;
  unit.object = unit.part->folder / unit.object;
  unit.symbols = readSymbols(unit.object);
  if (parts.recipe.declares()) unit.binding.form = formIn(unit.symbols);
  unit.hasEntryPoint = driverCanCall(parts, unit.symbols, unit.language == "cpp");
  return unit;
}

std::vector<NativeDefinition> definitionsOf(const Submission& source, const std::string& unit) {
  std::vector<NativeDefinition> all;
  for (const auto& file : source.files) {
    if (file.name != unit && !(isHeader(file.name) && source.units.size() == 1)) continue;
    for (auto& definition : definitionsIn(file, source)) all.push_back(std::move(definition));
  }
  return all;
}

Findings nearMissIn(const Recipe& recipe, const Submission& source) {
  if (!recipe.declares()) return {};
  const auto found = definitionsOf(source, source.units.at(0));
  const bool isC = assumedLanguage(source.units[0]).id == "c";
  const auto miss = nearMiss({found.begin(), found.end()}, recipe.harness.forms, isC ? cType : cppType,
                             isC ? cArity : nullptr);
  return miss ? Findings{*miss} : Findings();
}

Finding noEntryPoint(const Recipe& recipe, const Submission& source) {
  const bool hasForms = recipe.declares() || !recipe.harness.entryHeader.empty();
  const Findings miss = nearMissIn(recipe, source);
  const bool mayBePrivate =
      hasForms && source.mentions({"class "}) && (miss.empty() || miss[0].is<fact::NearCall>());
  return Finding(fact::NoEntryPoint{})
      .with(miss)
      .with(assumedLanguage(source.units[0]).whatToWrite(recipe))
      .with(mayBePrivate ? Findings{fact::MustBePublic{}} : Findings());
}

bool usesOpenMp(const Submission& source) {
  return source.mentions({"omp.h"}) && source.mentions({"omp_get_", "omp_set_", "omp_init_", "omp_in_"});
}

}  // namespace kata
