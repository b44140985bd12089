// A build for a debugger, which finds the user's own files where they are.
#include "judge/language/native/elf.hpp"
#include "judge/language/native/native.hpp"
#include "judge/language/native/windows_habits.hpp"
#include "judge/language/source.hpp"
#include "judge/support/console.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

// The function that a hand-written driver calls is among those of the problem's starter.
Words functionsOfStarter(const Language& language, const Recipe& recipe) {
  if (!recipe.hasDriver() || recipe.harness.starter.empty()) return {};
  const std::string name = "starter" + defaultLanguage().extensions[0];
  const Submission starter = submissionOfText(name, recipe.harness.starter);
  const Outline outline = language.outline(recipe.builder, recipe.harness, starter, starter.start());
  Words names;
  for (const OutlineFunction& function : outline.functions) {
    if (!function.isLambda && function.name != "main") names.push_back(function.name);
  }
  return names;
}

// By line where that is safe: by name, GCC 12 has gdb stop at the closing brace of a function that returns a
// vector. But a function's last line may be the file's, to which the code that sets up globals belongs too.
std::string gdbLocation(const OutlineFunction& function, const Outline& outline, const std::string& path) {
  const std::string file = "-source \"" + path + "\"";
  const std::vector<int>& statements = outline.nodes[function.body].children;
  const int lastLine = function.span.end.line;
  const int firstLine = statements.empty() ? lastLine : outline.nodes[statements[0]].span.begin.line;
  if (firstLine == lastLine) return file + " -function " + function.name;
  return file + " -line " + std::to_string(firstLine);
}

// Of every function of this name in the program's units.
Words gdbLocationsOf(const std::string& name, const Recipe& recipe, const Build& build,
                     const fs::path& copies) {
  Words locations;
  for (const std::string& unit : build.source.units) {
    const SourceFile& file = *build.source.file(unit);
    const std::string path = placeForDebugger(file, copies);
    const Outline outline = build.language->outline(recipe.builder, recipe.harness, build.source, file);
    for (const OutlineFunction& function : outline.functions) {
      if (function.name != name || function.isLambda) continue;
      const bool canBeQuoted = !containsAny(path, {"\"", "\\", "\n"});
      locations.push_back(canBeQuoted ? gdbLocation(function, outline, path) : name);
    }
  }
  return locations;
}

// The judge compiles `void main` under another name, and calls it from a main of its own.
std::string usersMain(const Program& program) {
  for (const auto& [symbol, address] : readSymbols(program.job.arguments[0]).functions) {
    if (contains(symbol, kRenamedMain)) return kRenamedMain;
  }
  return "main";
}

// Without an outline, gdb finds a declared function by its name, and any other program stops in main.
Words stopsIn(const Recipe& recipe, const Build& build, const std::string& declared, const fs::path& copies) {
  try {
    Words names{declared};
    if (declared.empty()) names = recipe.declares() ? Words() : functionsOfStarter(*build.language, recipe);
    // A starter's helpers come before the function that uses them.
    for (auto name = names.rbegin(); name != names.rend(); ++name) {
      Words locations = gdbLocationsOf(*name, recipe, build, copies);
      if (!locations.empty()) return locations;
    }
  } catch (const JudgeError& error) {
    if (declared.empty())
      warn(std::string("gdb stops in main, and not in your function, because ") + error.what());
  }
  return {declared.empty() ? usersMain(build.program) : declared};
}

}  // namespace

DebugSession NativeLanguage::debugSession(const Recipe& recipe, const Build& judged,
                                          const DebugRequest& request) const {
  Submission source = judged.source;
  const Part copies = recipe.builder.folderOf(source.files);
  for (const SourceFile& file : source.files) {
    const std::string place = placeForDebugger(file, copies->folder);
    source.compilerOptions.push_back("-fdebug-prefix-map=./" + file.name + "=" + place);
    source.compilerOptions.push_back("-fdebug-prefix-map=" + file.name + "=" + place);
  }
  const Build built = build({recipe.builder, recipe.harness, Flavour::Debug}, source);
  if (built.failure) throw JudgeError("it compiles for the judge, but not without optimisation");
  // By that name, runtime/startup.cpp knows to read the input beside it: an editor need redirect nothing.
  const std::vector<SourceFile> files{{"program.debug", readFile(built.program.job.arguments[0])},
                                      {"program.debug.input", request.input}};
  const Part folder = recipe.builder.folderOf(files);
  const fs::path program = folder->folder / files[0].name;
  fs::permissions(program, fs::perms::owner_all);
  DebugSession session{Words{program} + request.arguments, {copies, folder}};
  if (request.forEditor) return session;
  const fs::path gdb = findProgram("gdb");
  if (gdb.empty()) throw JudgeError("debugging C and C++ needs gdb:  sudo apt-get install gdb");
  Words command{gdb,    "-q",
                "-iex", "set debuginfod enabled off",
                "-ex",  "skip -rfu ^std::",
                "-ex",  "set print frame-arguments all"};
  for (const auto& place : stopsIn(recipe, built, request.function, copies->folder))
    command = command + Words{"-ex", "tbreak " + place};
  session.command = command + Words{"-ex", "run", "--args"} + session.command;
  return session;
}

}  // namespace kata
