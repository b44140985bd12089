#include "judge/language/python/modules.hpp"

#include <algorithm>

#include "judge/language/archive.hpp"
#include "judge/language/python/interpreter.hpp"
#include "judge/language/python/python.hpp"
#include "judge/language/python/survey.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

// For each file, the files that it takes in.
using ModuleGraph = std::map<std::string, Words>;

bool isPythonFile(const SourceFile& file) { return languageOf(file.name) == &pythonLanguage(); }

bool hasInterpreter(Builder& builder) try {
  builder.tool<Interpreter>();
  return true;
} catch (const JudgeError&) {
  return false;
}

// Without an interpreter no import is known. The build of each Python program then says that it is missing,
// and a project's programs in other languages are still judged.
Surveys surveysIfPossible(const Recipe& recipe, const Submission& source) {
  Surveys surveys;
  for (const SourceFile& file : source.files) {
    if (isPythonFile(file)) surveys[file.name] = std::make_shared<const Survey>();
  }
  if (surveys.empty() || !hasInterpreter(recipe.builder)) return surveys;
  return surveysOf(recipe, source);
}

// For "a.b": a.py, a/__init__.py, a/b.py and a/b/__init__.py.
void addModuleFiles(fs::path folder, std::string_view module, Words& names) {
  for (const auto part : split(module, '.')) {
    folder /= part;
    names.push_back(folder.string() + ".py");
    names.push_back(folder / "__init__.py");
  }
}

Words possibleModuleFiles(const fs::path& importer, const Survey& survey) {
  Words names;
  for (const std::string_view module : survey.imports) {
    const std::size_t dots = std::min(module.size(), module.find_first_not_of('.'));
    fs::path folder = importer.parent_path();
    if (dots > 0) {
      for (std::size_t up = 1; up < dots; ++up) folder = folder.parent_path();
      names.push_back(folder / "__init__.py");
      addModuleFiles(folder, module.substr(dots), names);
      continue;
    }
    addModuleFiles(folder, module, names);
    while (folder.has_relative_path()) {
      folder = folder.parent_path();
      addModuleFiles(folder, module, names);
    }
  }
  return names;
}

Words modulesUsedBy(const std::string& importer, const Survey& survey, const Submission& project) {
  Words used;
  for (const std::string& name : possibleModuleFiles(importer, survey)) {
    if (name != importer && project.file(name) != nullptr) used.push_back(name);
  }
  if (!survey.changesPath) return used;
  // A module that is not where Python looks may be anywhere on the changed path.
  for (const std::string& module : survey.imports) {
    const auto isModule = [&](const fs::path& name) { return name.stem() == module; };
    if (std::any_of(used.begin(), used.end(), isModule)) continue;
    for (const SourceFile& other : project.files) {
      if (other.name != importer && shareArchive(importer, other.name) && isModule(other.name))
        used.push_back(other.name);
    }
  }
  return used;
}

// `start` first, and then all that it imports, directly or not.
Words modulesReachedFrom(const std::string& start, const ModuleGraph& uses) {
  Words modules{start};
  for (std::size_t next = 0; next < modules.size(); ++next) {
    for (const std::string& used : uses.at(modules[next])) appendIfNew(modules, used);
  }
  return modules;
}

bool isTestModule(const fs::path& name) {
  const std::string stem = name.stem();
  return stem.starts_with("test") || stem.ends_with("_test");
}

bool isLibraryModule(const std::string& name, const Survey& survey, const ModuleGraph& reach) {
  for (const auto& [other, reached] : reach) {
    // A unit test does not make a library of the program that it tests.
    if (survey.hasMainGuard && isTestModule(other)) continue;
    // Modules that import only each other are all programs, or none would be.
    if (isAmong(name, reached) && !isAmong(other, reach.at(name))) return true;
  }
  return false;
}

}  // namespace

Words pythonReferences(const Recipe& recipe, const Submission& source) {
  Words names;
  for (const auto& [name, survey] : surveysIfPossible(recipe, source))
    names = std::move(names) + possibleModuleFiles(name, *survey);
  return names;
}

std::vector<Submission> pythonProgramsIn(const Recipe& recipe, const Submission& project) {
  Submission whole = project;
  std::erase_if(whole.files, [](const SourceFile& file) { return !isPythonFile(file); });
  const Surveys surveys = surveysIfPossible(recipe, whole);
  ModuleGraph uses;
  for (const auto& [name, survey] : surveys) uses[name] = modulesUsedBy(name, *survey, whole);
  ModuleGraph reach;
  for (const SourceFile& file : whole.files) reach[file.name] = modulesReachedFrom(file.name, uses);

  std::vector<Submission> programs;
  for (const SourceFile& file : whole.files) {
    if (trim(file.text).empty() || fs::path(file.name).filename() == "__init__.py") continue;
    if (isLibraryModule(file.name, *surveys.at(file.name), reach)) continue;
    programs.push_back(whole);
    programs.back().units = reach.at(file.name);
  }
  return programs;
}

}  // namespace kata
