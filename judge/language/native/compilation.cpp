#include "judge/language/native/compilation.hpp"

#include <algorithm>

#include <fmt/core.h>
#include "judge/language/native/diagnostics.hpp"
#include "judge/language/native/facts.hpp"
#include "judge/language/native/windows_habits.hpp"
#include "judge/model/facts/build.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

// It includes the user's file, where something must be compiled around that.
constexpr const char* kWrapper = "kata-wrapper";

// {0} is a macro's name, {1} its value, and {2} the text in which it holds. With -D, a name such as T would
// break the judge's own headers. The assertion catches a file that gives the macro a value of its own.
constexpr const char* kWithSetting = R"(#define {0} {1}
{2}#define KATA_TEXT(...) #__VA_ARGS__
#define KATA_EXPANDED(...) KATA_TEXT(__VA_ARGS__)
#ifdef __cplusplus
static_assert
#else
_Static_assert
#endif
(__builtin_strcmp(KATA_EXPANDED({0}), KATA_EXPANDED({1})) == 0,
 "kata-setting {0} was redefined");
#undef {0}
)";

std::string withSettings(const Words& settings, std::string text) {
  for (const std::string& setting : settings) {
    const auto sign = setting.find('=');
    text = fmt::format(kWithSetting, setting.substr(0, sign), setting.substr(sign + 1), text);
  }
  return text;
}

bool isDerivedCode(const std::string& file) {
  return file.ends_with(kWrapper) || file.ends_with("/kata/declared.hpp") ||
         file.ends_with(kDerivedEntryHeader);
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

ToolResult Compilation::compileOnce(const Words& flags, const std::string& ending) {
  const fs::path& headers = use(parts.headers());
  Words arguments = parts.compileFlags() + source.compilerOptions + Words{"-iquote", "."};
  arguments = arguments + flags + parts.headerArguments(headers) + flagsForHabits(fixedHabits_, headers);
  const std::string inclusion = "#include \"" + unit + "\"\n";
  const std::string wrapped =
      wrappedForHabits(fixedHabits_, withSettings(source.settings, inclusion)) + ending;
  const bool needsWrapper = wrapped != inclusion;
  if (needsWrapper) write(kWrapper, wrapped);
  arguments = arguments + Words{"-c", "./" + (needsWrapper ? kWrapper : unit)};
  return parts.toolchain.compile(arguments, folder_, readable);
}

ToolResult Compilation::compileFixingHabits(const Words& flags, const std::string& ending) {
  while (true) {
    ToolResult result = compileOnce(flags, ending);
    if (result.succeeded || result.exceeded) return result;
    const std::size_t known = fixedHabits_.size();
    for (const auto& habit : habitsComplainedOf(result.errors)) appendIfNew(fixedHabits_, habit);
    if (fixedHabits_.size() == known) return result;
  }
}

ToolResult Compilation::run(const Words& dialect, const std::string& ending) {
  return compileFixingHabits(dialect + Words{"-MD", "-MF", "dependencies", "-o", object_}, ending);
}

Words Compilation::probeFlags() const {
  const char* keepUnused = parts.toolchain.isClang() ? "-femit-all-decls" : "-fkeep-inline-functions";
  return {"-O0", "-g", keepUnused};
}

ToolResult Compilation::probe(const Words& dialect) {
  return compileFixingHabits(dialect + probeFlags() + Words{"-o", kProbeObject}, "");
}

Attempt Compilation::failed(const ToolResult& result) const {
  for (const auto& folder : readable) {
    if (!fs::exists(folder))
      throw JudgeError("the cache was deleted during the build; run the command again");
  }
  // An initialised array is written out in full, so one that is too large stops the assembler.
  if (containsAny(result.errors,
                  {"File size limit exceeded signal", "command failed: File size limit exceeded"}))
    return {fact::GlobalsUnwritable{.bytes = kToolFileBytes}};
  if (result.exceeded) return {result.exceeded, result.errors};
  for (const std::string& setting : source.settings) {
    const std::string name = nameOfSetting(setting);
    if (contains(result.errors, "kata-setting " + name + " was redefined"))
      return {fact::SettingRedefined{.name = name}, result.errors};
  }
  // An error in our own derived code means that the function cannot be called so.
  const auto errors = errorsAmong(result.errors);
  if (parts.recipe.declares() && !errors.empty() && isDerivedCode(errors[0].file))
    return {noEntryPoint(parts.recipe, source), result.errors};
  return {compileErrors(result.errors, source, parts.recipe), result.errors};
}

bool Compilation::hasEntryPoint() const { return driverCanCall(parts, readSymbols(folder_ / object_), true); }

Words Compilation::headersRead() const { return filesRead(folder_); }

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

Finding noEntryPoint(const Recipe& recipe, const Submission& source) {
  return Finding(fact::NoEntryPoint{}).with(assumedLanguage(source.units[0]).whatToWrite(recipe));
}

}  // namespace kata
