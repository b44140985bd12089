#include "judge/language/native/unit.hpp"

#include <future>

#include "judge/language/native/native.hpp"
#include "judge/language/native/windows_habits.hpp"

namespace kata {
namespace {

// Beside the object file, a cache entry has these.
constexpr const char* kTraitsFile = "kata-traits";
constexpr const char* kMessagesFile = "kata-messages";

void saveTraits(const Unit& unit, const fs::path& folder) {
  const Words lines{unit.language, std::to_string(unit.standard), unit.includesTestlib ? "testlib" : "plain"};
  writeFile(folder / kTraitsFile, join(lines + unit.windowsHabits, "\n"));
  writeFile(folder / kMessagesFile, unit.messages);
}

void loadTraits(const fs::path& folder, Unit& unit) {
  const std::string text = readFile(folder / kTraitsFile);
  const auto lines = split(text, '\n');
  unit.language = lines.at(0);
  unit.standard = parseCount(lines.at(1)).value();
  unit.includesTestlib = lines.at(2) == "testlib";
  unit.windowsHabits.assign(lines.begin() + 3, lines.end());
  unit.messages = readFile(folder / kMessagesFile);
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
  const auto& language = dynamic_cast<const NativeLanguage&>(assumedLanguage(unit.name));
  static_cast<Attempt&>(unit) = language.compile(compilation);
  if (unit.failure) return {};
  const Words headers = compilation.headersRead();
  unit.symbols = readSymbols(folder / unit.object);
  unit.windowsHabits = habitsShownBy(unit.symbols, headers) + compilation.fixedHabits();
  for (const fs::path header : headers) {
    if (header.filename() == "testlib.h") unit.includesTestlib = true;
  }
  return systemFilesAmong(headers, compilation.readable);
}

void compileThroughCache(const SharedParts& parts, const Submission& source, Unit& unit) {
  const Cache& cache = parts.recipe.builder.cache;
  const std::string key =
      cacheKey(source.compilerOptions + source.settings + Words{parts.identity(), unit.name}, source.files);
  unit.part = cache.find(key);
  if (unit.part) {
    loadTraits(unit.part->folder, unit);
    unit.symbols = readSymbols(unit.part->folder / unit.object);
    return;
  }
  Scratch workspace;
  writeFiles(workspace.path(), source.files);
  const Words dependencies = compileIn(parts, source, workspace.path(), unit);
  if (unit.failure) return;
  saveTraits(unit, workspace.path());
  unit.part = cache.store(key, std::move(workspace), {unit.object, kTraitsFile, kMessagesFile}, dependencies);
}

}  // namespace

Unit compileUnit(const SharedParts& parts, const Submission& source, const std::string& name,
                 const Part& workspace) {
  Unit unit;
  unit.name = name;
  if (workspace) {
    unit.object = "kata-" + cacheKey({name}, {}) + ".o";
    unit.part = workspace;
    compileIn(parts, source, workspace->folder, unit);
  } else {
    unit.object = "kata-unit.o";
    compileThroughCache(parts, source, unit);
  }
  if (unit.failure) return unit;
  unit.object = unit.part->folder / unit.object;
  if (parts.recipe.declares()) unit.binding.form = formIn(unit.symbols);
  unit.hasEntryPoint = driverCanCall(parts, unit.symbols, unit.language == "cpp");
  return unit;
}

}  // namespace kata
