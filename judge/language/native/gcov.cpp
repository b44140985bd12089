// The counts of a counted build: lines from gcov, and calls from runtime/profile.cpp.
#include <cxxabi.h>

#include "judge/language/native/counted_lines.hpp"
#include "judge/language/native/elf.hpp"
#include "judge/language/native/facts.hpp"
#include "judge/language/native/native.hpp"
#include "judge/language/native/outline.hpp"
#include "judge/language/native/toolchain.hpp"
#include "judge/language/native/windows_habits.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

// g++-13 has gcov-13, x86_64-linux-gnu-g++ has x86_64-linux-gnu-gcov, and clang++-14 has llvm-cov-14.
std::string gcovNameFor(const fs::path& compiler, bool isClang) {
  const std::string name = compiler.filename().string();
  const std::size_t pluses = name.find("++");
  const bool isUsual = pluses != std::string::npos && pluses > 0;
  const std::string version = isUsual ? name.substr(pluses + 2) : "";
  if (isClang) return "llvm-cov" + version;
  const std::string target = isUsual ? name.substr(0, pluses - 1) : "";
  return target + "gcov" + version;
}

// The command of the gcov that matches the compiler. Empty if there is none.
Words matchingGcov(const Toolchain& toolchain) {
  const bool isClang = toolchain.isClang();
  const fs::path named = toolchain.compiler();
  const fs::path real = fs::canonical(named);
  const fs::path candidates[]{real.parent_path() / gcovNameFor(real, isClang),
                              named.parent_path() / gcovNameFor(named, isClang), gcovNameFor(named, isClang)};
  for (const fs::path& candidate : candidates) {
    const fs::path path = findProgram(candidate);
    if (!path.empty()) return isClang ? Words{path, "gcov"} : Words{path};
  }
  return {};
}

std::string withoutBracketedParts(std::string_view text) {
  std::string outside;
  int depth = 0;
  for (const char c : text) {
    if (c == '<' || c == '(' || c == '[') ++depth;
    if (depth == 0) outside += c;
    if (depth > 0 && (c == '>' || c == ')' || c == ']')) --depth;
  }
  return outside;
}

// Without its scope, parameters and template arguments.
std::string plainName(const std::string& symbol) {
  // A name in C is not mangled. The demangler would take `f` for the code of `float`.
  if (!symbol.starts_with("_Z")) return symbol;
  const std::unique_ptr<char, void (*)(void*)> full(
      abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr), std::free);
  if (!full) return symbol;
  const std::string name = replaceAll(withoutBracketedParts(full.get()), " const", "");
  if (containsAny(name, {"{lambda", "$_"})) return kUnnamedLambda;
  if (containsWord(name, "operator")) return "an operator";
  return name.substr(name.find_last_of(": ") + 1);
}

FunctionProfile functionAt(const std::string& symbol, const SourceFile& file, int line) {
  const std::string name = plainName(symbol);
  return {name == kRenamedMain ? "main" : name, file.name, line, line};
}

struct ListedLine {
  std::string count;  // "-" for a line without code.
  int number;
  std::string_view text;
};

// gcov prints "COUNT:LINE:TEXT".
std::optional<ListedLine> listedLine(std::string_view line) {
  const auto colon = line.find(':');
  const auto second = line.find(':', colon + 1);
  if (second == std::string_view::npos) return std::nullopt;
  const auto number = parseCount(trim(line.substr(colon + 1, second - colon - 1)));
  if (!number) return std::nullopt;
  return ListedLine{std::string(trim(line.substr(0, colon))), *number, line.substr(second + 1)};
}

// Below a line of code: "branch 0 taken 50%" or "branch 1 never executed". A call that may throw has two, of
// which the second ends in "(throw)". Those are no choice of the program's.
void addBranch(std::string_view text, std::vector<bool>& branches) {
  if (!text.ends_with("(throw)")) {
    branches.push_back(contains(text, " taken ") && !contains(text, " taken 0%"));
  } else if (!branches.empty()) {
    branches.pop_back();
  }
}

// "function SYMBOL called ..." stands before a function's first line. A template's lines come once in all,
// and then again for each instance.
FunctionsBySymbol readListing(std::string_view listing, const Submission& source, Profile& profile) {
  FunctionsBySymbol functions;
  int lastLine = 0;
  const SourceFile* file = nullptr;
  Words symbols;
  std::set<int> seen;
  for (const auto text : split(listing, '\n')) {
    if (text.starts_with("function ")) symbols.push_back(splitWords(text).at(1));
    if (text.starts_with("branch ") && file != nullptr)
      addBranch(text, profile.branches[file->name][lastLine]);
    const auto line = listedLine(text);
    if (!line) continue;
    lastLine = line->number;
    if (line->number == 0 && line->text.starts_with("Source:")) {
      file = source.file(line->text.substr(7));
      seen.clear();
    }
    const Words starting = std::exchange(symbols, {});
    if (file == nullptr || file->isFromLibrary()) continue;
    for (const auto& symbol : starting) {
      const bool setsUpGlobals =
          containsAny(symbol, {"_GLOBAL__sub_", "_GLOBAL__I_", "__static_init", "__cxx_global"});
      if (!setsUpGlobals) functions[symbol] = functionAt(symbol, *file, line->number);
    }
    if (line->count == "-" || !seen.insert(line->number).second) continue;
    // A run that was stopped within a function can leave a count of -1.
    profile.lines[file->name][line->number] += std::max(0LL, std::atoll(line->count.c_str()));
  }
  return functions;
}

std::string listingOf(const Toolchain& toolchain, const Program& program) {
  Words command = matchingGcov(toolchain);
  if (command.empty())
    throw JudgeError("counting lines needs the compiler's gcov, or llvm-cov, which is not installed");
  command = command + Words{"--stdout", "--relative-only", "--branch-probabilities"};
  for (const auto& path : program.job.policy.writable) {
    if (path.extension() != ".gcda") continue;
    if (fs::exists(path) && fs::is_empty(path)) fs::remove(path);
    command.push_back(path.filename());
  }
  ToolResult result = runTool(toolchain.jobFor(command, {}), program.folder(), {20, 2048 * kMiB, 256 * kMiB});
  if (!result.succeeded) throw JudgeError("gcov failed:\n" + shortened(result.errors, 1500));
  return std::move(result.output);
}

// In a project, another file may be another program's.
bool isCounted(const SourceFile& file, const Submission& source, const LineCounts& lines) {
  if (!file.isUsersOwn()) return false;
  return source.program.empty() || isAmong(file.name, source.units) || lines.contains(file.name);
}

}  // namespace

Profile NativeLanguage::profileOf(const Recipe& recipe, const Build& build) const {
  const Submission& source = build.source;
  Profile profile;
  const std::string listing = listingOf(recipe.builder.tool<Toolchain>(), build.program);
  FunctionsBySymbol bySymbol = readListing(listing, source, profile);
  std::vector<FunctionProfile> unused;
  for (const SourceFile& file : source.files) {
    if (!isCounted(file, source, profile.lines)) continue;
    CountedFile counted(file.name, profile.lines[file.name], bySymbol);
    try {
      const Outline found = outline(recipe.builder, recipe.harness, source, file);
      if (const ParseError* error = counted.firstErrorInUncountedCode(found)) {
        profile.omissions.push_back(fact::CountedPastParseError{
            .file = file.shownName, .line = error->position.line, .message = error->message});
      }
      counted.describeFunctions(found);
      counted.addUnusedFunctions(found, unused);
      counted.dropNonCode(found);
    } catch (const JudgeError& error) {
      profile.omissions.push_back(
          fact::CountedWithoutOutline{.file = file.shownName, .reason = error.what()});
      counted.endFunctionsAtTheNext();
    }
  }
  const fs::path& folder = build.program.folder();
  std::map<std::string, FunctionProfile> byAddress;
  for (const auto& [symbol, address] : readSymbols(folder / "program").functions) {
    if (bySymbol.contains(symbol)) byAddress[std::to_string(address)] = bySymbol.at(symbol);
  }
  addRecord(readFile(folder / kRecordName, 64 * kMiB), byAddress, profile);
  profile.functions.insert(profile.functions.end(), unused.begin(), unused.end());
  std::erase_if(profile.lines, [](const auto& file) { return file.second.empty(); });
  return profile;
}

std::vector<ToolReport> NativeLanguage::tools(Builder& builder) const {
  const Toolchain& toolchain = builder.tool<Toolchain>();
  return {
      {"compiler", toolchain.compiler().string() + ": " + toolchain.version(), "g++"},
      {"gcov", join(matchingGcov(toolchain), " "), toolchain.isClang() ? "llvm" : "gcc", "counting lines"},
      {"gdb", findProgram("gdb"), "gdb", "'kata debug'"},
      libclangReport()};
}

}  // namespace kata
