// Python 3. Building checks the syntax; a run goes through runtime/kata_launch.py.
#include "judge/language/python/python.hpp"

#include <algorithm>

#include "judge/language/archive.hpp"
#include "judge/language/python/declared.hpp"
#include "judge/language/python/facts.hpp"
#include "judge/language/python/imports.hpp"
#include "judge/language/python/interpreter.hpp"
#include "judge/language/python/templates.hpp"
#include "judge/language/tool.hpp"
#include "judge/model/facts/build.hpp"
#include "judge/model/facts/run.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

Part runtimeOf(Builder& builder) { return builder.folderOf(runtimeFiles("python/runtime/")); }

// The modules of `project` that `file` imports. One that is not where Python looks may be on a changed
// sys.path.
Words modulesUsedBy(const SourceFile& file, const Submission& project) {
  Words used = importedFiles(file);
  std::erase_if(used, [&](const auto& name) { return name == file.name || project.file(name) == nullptr; });
  for (const auto& module : importsIn(file.text)) {
    const auto isIt = [&](const fs::path& name) { return name.stem() == module; };
    if (!contains(file.text, "sys.path") || std::any_of(used.begin(), used.end(), isIt)) continue;
    for (const auto& other : project.files) {
      if (&other != &file && shareArchive(file.name, other.name) && isIt(other.name))
        used.push_back(other.name);
    }
  }
  return used;
}

bool isUnitTest(const fs::path& name) {
  const std::string stem = name.stem();
  return stem.starts_with("test") || stem.ends_with("_test");
}

Words closureOf(const std::string& start, const std::map<std::string, Words>& uses) {
  Words modules{start};
  for (std::size_t next = 0; next < modules.size(); ++next) {
    for (const auto& used : uses.at(modules[next])) {
      if (!isAmong(used, modules)) modules.push_back(used);
    }
  }
  return modules;
}

// The runtime reports a place as:  File "NAME", line N
std::optional<Place> placeIn(std::string_view line, const Submission& source) {
  constexpr std::string_view kOpening = "  File \"";
  constexpr std::string_view kMiddle = "\", line ";
  const auto middle = line.rfind(kMiddle);
  if (!line.starts_with(kOpening) || middle == std::string_view::npos || middle < kOpening.size())
    return std::nullopt;
  const std::string_view number = line.substr(middle + kMiddle.size());
  return source.placeOf(line.substr(kOpening.size(), middle - kOpening.size()),
                        parseCount(number.substr(0, number.find(','))).value_or(0));
}

Finding syntaxError(const ToolResult& result, const Submission& source) {
  if (result.exceeded) return *result.exceeded;
  const auto lines = split(result.output, '\n');
  const auto place = lines.size() >= 2 ? placeIn(lines[0], source) : std::nullopt;
  if (!place) throw JudgeError("Python could not check the file: " + shortened(trim(result.errors), 600));
  if (source.mentions({"\n```"}) || source.start().text.starts_with("```")) return fact::MarkdownFences{};
  return Finding(fact::Diagnostic{.message = shortened(lines[1], 300)}).at(*place);
}

class Python : public Language {
 public:
  Python()
      : Language({.id = "python",
                  .name = "Python",
                  .extensions = {".py", ".py3"},
                  .otherExtensions = {},
                  .kattisCodes = {"python3", "python3numpy"},
                  .trial = "pass\n",
                  .timeFactor = 5,
                  .keepsFileNames = true,
                  .hasModules = true,
                  .hasBraces = false,
                  .commentMark = "#",
                  .debuggerHelp = "In pdb: next, step, p NAME, where, break LINE, continue, quit.",
                  .byProducts = {"__pycache__"},
                  .otherVersions = {"python2"}}) {}

  std::string identity(Builder& builder) const override {
    const Interpreter& python = builder.tool<Interpreter>();
    return python.executable() + " " + python.version();
  }

  std::vector<SourceFile> helperTemplates(const std::optional<Signature>& signature) const override {
    return pythonHelperTemplates(signature);
  }

  Sentences sentences() const override { return pythonSentences(); }

  std::string spelling(const Signature& signature) const override { return pythonSignature(signature); }
  std::string starter(const Signature& signature, const std::string& task) const override {
    return pythonStarter(signature, task);
  }

  Words references(Builder&, const Submission& source) const override {
    Words names;
    for (const SourceFile& file : source.files) names = std::move(names) + importedFiles(file);
    return names;
  }

  std::vector<Submission> programsIn(const Recipe&, const Submission& project) const override {
    Submission whole = project;
    std::erase_if(whole.files, [&](const SourceFile& file) { return languageOf(file.name) != this; });
    std::map<std::string, Words> uses;
    for (const auto& file : whole.files) uses[file.name] = modulesUsedBy(file, whole);
    std::map<std::string, Words> reach;
    for (const auto& file : whole.files) reach[file.name] = closureOf(file.name, uses);
    std::vector<Submission> programs;
    for (const auto& file : whole.files) {
      // Modules that import only each other are all programs, or none would be.
      const auto isAbove = [&](const auto& other) {
        // A unit test does not make a library of the program that it tests.
        const bool testsIt = isUnitTest(other.first) && contains(file.text, "__main__");
        return !testsIt && isAmong(file.name, other.second) && !isAmong(other.first, reach[file.name]);
      };
      if (trim(file.text).empty() || fs::path(file.name).filename() == "__init__.py" ||
          std::any_of(reach.begin(), reach.end(), isAbove)) {
        continue;
      }
      programs.emplace_back(whole).units = reach[file.name];
    }
    return programs;
  }

  Build build(const Recipe& recipe, const Submission& source) const override {
    const Interpreter& python = recipe.builder.tool<Interpreter>();
    const Part runtime = runtimeOf(recipe.builder);
    Build built{source, this};
    // A single file comes with only the modules that it imports.
    const Words checked = source.program.empty() ? namesOf(source.files) : source.units;
    const std::string task = recipe.declares() ? "survey" : "check";
    const std::string key =
        cacheKey(checked + Words{task, python.executable(), python.version(), runtime->folder}, source.files);
    const bool counts = recipe.flavour == Flavour::Counted;
    Part folder = counts ? nullptr : recipe.builder.cache.find(key);
    if (!folder) {
      Scratch workspace;
      writeFiles(workspace.path() / "source", source.files);
      Job job = python.jobFor(Words{"-I", "-S", runtime->folder / "kata_prepare.py", task} + checked);
      job.policy.readable.push_back(runtime->folder);
      if (const ToolResult result = runTool(job, workspace.path()); !result.succeeded) {
        built.failure = syntaxError(result, source);
        return built;
      }
      Words kept = recipe.declares() ? Words{"functions", "functions.code"} : Words();
      for (const auto& file : source.files) kept.push_back("source/" + file.name);
      folder = counts ? uncached(std::move(workspace))
                      : recipe.builder.cache.store(key, std::move(workspace), kept);
    }
    const auto bindings = recipe.declares()
                              ? bindingsIn(readFile(folder->folder / "functions"), recipe, built)
                              : std::vector<Binding>(1);
    if (built.failure) return built;
    const auto jobOf = [&](Binding binding) {
      return python.jobFor({runtime->folder / "kata_launch.py", folder->folder / "source", source.units[0],
                            std::string(binding.form < 0 ? "run" : "call") + (counts ? ",count" : "")});
    };
    Job& job = built.program.job = jobOf(built.binding = bindings[0]);
    for (std::size_t i = 1; i < bindings.size(); ++i)
      built.alternatives.emplace_back(bindings[i], jobOf(bindings[i]).arguments);
    job.policy.readable.insert(job.policy.readable.end(), {runtime->folder, folder->folder});
    if (counts) {
      writeFile(job.policy.writable.emplace_back(folder->folder / kRecordName), "");
      job.environment.push_back("KATA_RECORD=" + job.policy.writable[0].string());
    }
    built.program.parts = {folder, runtime};
    if (recipe.hasDriver() && !recipe.declares()) built.suspicions.emplace_back(fact::FunctionsOnlyInCpp{});
    if (source.program.empty() && source.mentions({"sys.path", "import_module", "__import__"}))
      built.suspicions.emplace_back(fact::ModuleLeftBehind{});
    Words habits;
    if (source.mentions({"system(\"pause\")", "system('pause')"})) habits.emplace_back("system(\"pause\")");
    if (source.mentions({"system(\"cls\")", "system('cls')"})) habits.emplace_back("system(\"cls\")");
    if (!habits.empty()) built.notes.push_back(fact::WindowsHabits{.habits = habits});
    return built;
  }

  CrashReport crashReport(const Submission& source, std::string_view errors) const override {
    const auto start = errors.rfind("Traceback (most recent call last):\n");
    if (start == std::string_view::npos) return {};
    const auto lines = split(errors.substr(start), '\n');
    const auto last =
        std::find_if(lines.begin() + 1, lines.end(), [](auto line) { return !line.starts_with("  "); });
    if (last == lines.end() || last + 1 != lines.end()) return {};
    const auto colon = std::min(last->size(), last->find(": "));
    const std::string type(last->substr(0, colon));
    const std::string message(last->substr(std::min(last->size(), colon + 2)));
    Finding raised = fact::Raised{.type = type,
                                  .message = message,
                                  .isTooDeep = type == "RecursionError",
                                  .rejectsValue = type == "ValueError"};
    if (type == "MemoryError") raised = fact::OutOfMemory{.type = type};
    for (auto line = last; line-- != lines.begin();) {
      auto place = placeIn(*line, source);
      if (!place || place->file.empty()) continue;
      if (raised.place.file.empty()) {
        raised.place = std::move(*place);
      } else if (raised.details.size() < 3) {
        raised.details.push_back(Finding(fact::CalledFrom{}).at(std::move(*place)));
      }
    }
    return {std::move(raised), errors.size() - start};
  }

  Profile profileOf(const Recipe&, const Build& build) const override {
    const std::string record = readFile(build.program.folder() / kRecordName, 256 * kMiB);
    Profile profile;
    std::map<std::string, FunctionProfile> functions;
    for (const auto line : split(record, '\n')) {
      const auto words = split(line, ' ');
      const std::size_t fileAt = line.starts_with("line ") ? 3 : line.starts_with("def ") ? 5 : words.size();
      const SourceFile* file = fileAt < words.size()
                                   ? build.source.file(line.substr(words[fileAt].data() - line.data()))
                                   : nullptr;
      if (file == nullptr) continue;
      const int number = parseCount(words[2]).value_or(0);
      if (fileAt == 3) profile.lines[file->name][number] += std::strtoull(words[1].data(), nullptr, 10);
      if (fileAt == 5)
        functions[std::string(words[1])] = {std::string(words[4]), file->name, number,
                                            parseCount(words[3]).value_or(0)};
    }
    addRecord(record, functions, profile);
    return profile;
  }

  DebugSession debugSession(const Recipe& recipe, const Build& judged,
                            const DebugRequest& request) const override {
    const Part runtime = runtimeOf(recipe.builder);
    const Part input = recipe.builder.folderOf({{"input", request.input}});
    const fs::path copies = judged.program.folder() / "source";
    return {Words{recipe.builder.tool<Interpreter>().executable(), "-B", runtime->folder / "kata_debug.py",
                  request.forEditor ? "plain" : "pdb", judged.binding.form < 0 ? "run" : "call",
                  placeForDebugger(judged.source.start(), copies), copies, input->folder / "input"} +
                request.arguments,
            {runtime, input, judged.program.parts[0]}};
  }

  std::vector<ToolReport> tools(Builder& builder) const override {
    const Interpreter& python = builder.tool<Interpreter>();
    return {{"python", python.executable() + ": " + python.version(), "python3"}};
  }
};

}  // namespace

const Language& pythonLanguage() {
  static const Python language;
  return language;
}

}  // namespace kata
