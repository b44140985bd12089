#include "judge/problem/kattis.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/language/native/includes.hpp"
#include "judge/problem/settings.hpp"
#include "judge/problem/test_data.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

bool isCppSource(const fs::path& path) { return isNative(path) && !isHeader(path); }

class PackageReader {
 public:
  explicit PackageReader(const fs::path& folder)
      : folder_(folder), settings_(Settings::load(folder / "problem.yaml")) {
    const std::string version = settings_.text("problem_format_version", "legacy");
    legacy_ = isOneOf(version, {"legacy", "legacy-icpc"});
    if (!legacy_ && !isOneOf(version, {"2025-09", "2023-07", "2023-07-draft"})) {
      refuse("is in format version '" + version + "'; the judge reads legacy and 2025-09");
    }
  }

  Problem read(const std::string& id) const {
    refuseOtherKinds();
    Problem problem;
    problem.id = id;
    problem.folder = folder_;
    problem.name =
        settings_.isSection("name") ? settings_.section("name").text("en", id) : settings_.text("name", id);
    problem.statement = statement();
    problem.isPackage = true;
    if (auto files = validator(); !files.empty())
      problem.checkers.push_back({"the output validator", std::move(files)});
    readAllLimits(problem);
    const TestCase inherited = withGroupSettings({}, folder_ / "data");
    addGroup("sample", 0, inherited, problem.tests);
    addGroup("secret", 1, inherited, problem.tests);
    if (problem.tests.empty()) throw JudgeError(id + " has no tests in data/sample or data/secret");
    return problem;
  }

 private:
  [[noreturn]] void refuse(const std::string& reason) const {
    throw UsageError("the package " + folder_.string() + " " + reason);
  }

  std::vector<std::string> words(const std::string& key) const {
    return splitWords(join(settings_.list(key), " "));
  }

  void refuseOtherKinds() const {
    auto kinds = words("type");
    if (legacy_) {
      for (const auto& word : words("validation")) kinds.push_back(word == "score" ? "scoring" : word);
    }
    for (const auto& kind : kinds) {
      if (isOneOf(kind, {"pass-fail", "default", "custom"})) continue;
      refuse("is of the type '" + kind + "'; only pass-fail problems can be judged");
    }
    for (const char* language : {"include/cpp", "include/default"}) {
      if (visibleEntries(folder_ / language).empty()) continue;
      refuse(fmt::format("adds files to submissions ({}/), which the judge does not support", language));
    }
  }

  std::string statement() const {
    for (const char* name : {"problem.en.md", "problem.md", "problem.en.tex", "problem.tex"}) {
      fs::path path = folder_ / (legacy_ ? "problem_statement" : "statement") / name;
      if (fs::exists(path)) return withConstants(cleanText(readFile(path)));
    }
    return {};
  }

  // 2025-09 lets validators and test settings write {{name}} for a constant of problem.yaml.
  std::string withConstants(std::string text) const {
    if (legacy_) return text;
    const Settings constants = settings_.section("constants");
    const auto put = [&](const std::string& name, const std::string& value) {
      text = replaceAll(std::move(text), "{{" + name + "}}", value);
    };
    for (const auto& name : constants.keys()) {
      const bool hasVariants = constants.isSection(name);
      const std::string value = hasVariants ? constants.section(name).text("value") : constants.text(name);
      put(name, value);
      put(name + ".value", value);
      if (!hasVariants) continue;
      const Settings variants = constants.section(name);
      for (const auto& variant : variants.keys())
        put(fmt::format("{}.{}", name, variant), variants.text(variant));
    }
    return text;
  }

  std::vector<SourceFile> validator() const {
    fs::path program = folder_ / "output_validator";
    if (legacy_) {
      if (!settings_.text("validation").starts_with("custom")) return {};
      const auto programs = visibleEntries(folder_ / "output_validators");
      if (programs.empty()) throw JudgeError("'validation: custom' needs a program in output_validators/");
      const bool several =
          programs.size() > 1 && std::count_if(programs.begin(), programs.end(), [](const auto& path) {
                                   return fs::is_directory(path) || isCppSource(path);
                                 }) > 1;
      if (several) refuse("has several output validators; the judge runs only one");
      program =
          programs.size() == 1 && fs::is_directory(programs[0]) ? programs[0] : folder_ / "output_validators";
    }
    if (!fs::is_directory(program)) return {};
    std::vector<SourceFile> files;
    for (const auto& entry : fs::recursive_directory_iterator(program)) {
      if (!isCppSource(entry) && !isHeader(entry)) continue;
      files.push_back({"validator/" + entry.path().lexically_relative(program).string(),
                       withConstants(cleanText(readFile(entry))), entry.path().string()});
    }
    if (std::none_of(files.begin(), files.end(), [](const auto& file) { return isCppSource(file.name); })) {
      refuse("has an output validator that is not in C++");
    }
    std::sort(files.begin(), files.end(), [](const auto& a, const auto& b) { return a.name < b.name; });
    return files;
  }

  void readAllLimits(Problem& problem) const {
    const Settings limits = settings_.section("limits");
    problem.limits = readLimits(limits, {1, 2048 * kMiB, 8 * kMiB});
    problem.checkerLimits = {limits.number("validation_time", 60, kLeastSeconds, kMostSeconds),
                             limits.mebibytes("validation_memory", 2048 * kMiB),
                             limits.mebibytes("validation_output", 8 * kMiB)};
    if (limits.has("time_limit")) return;
    if (fs::exists(folder_ / ".timelimit")) {  // Not in the format, but how contest systems record the limit.
      const fs::path file = folder_ / ".timelimit";
      const auto recorded = Settings::parse("time_limit: " + cleanText(readFile(file, 100)), file.string());
      problem.limits = readLimits(recorded, problem.limits);
      return;
    }
    TimeLimitRule rule;
    rule.multiplier = legacy_ ? limits.number("time_multiplier", 5, 1, 1000)
                              : limits.section("time_multipliers").number("ac_to_time_limit", 2, 1, 1000);
    rule.resolution = limits.number("time_resolution", 1, kLeastSeconds, kMostSeconds);
    for (const auto& path : visibleEntries(folder_ / "submissions/accepted")) {
      if (isCppSource(path)) rule.accepted.push_back(path);
    }
    problem.timeLimitRule = rule;
  }

  TestCase withSettings(TestCase test, const fs::path& file) const {
    if (!fs::exists(file)) return test;
    const Settings own = Settings::parse(withConstants(cleanText(readFile(file, kMiB))), file.string());
    const char* flags = legacy_ ? "output_validator_flags" : "output_validator_args";
    if (own.has(flags)) test.checkerArguments = legacy_ ? splitWords(own.text(flags)) : own.list(flags);
    if (!legacy_ && own.has("args")) test.arguments = own.list("args");
    return test;
  }

  TestCase withGroupSettings(const TestCase& inherited, const fs::path& group) const {
    return withSettings(inherited, group / (legacy_ ? "testdata.yaml" : "test_group.yaml"));
  }

  void addGroup(const std::string& name, int level, const TestCase& inherited,
                std::vector<TestCase>& tests) const {
    const fs::path group = folder_ / "data" / name;
    const TestCase shared = withGroupSettings(inherited, group);
    const auto first = static_cast<std::ptrdiff_t>(tests.size());
    for (auto& test : testsIn(group, name + "/", level)) {
      const auto beside = [&](const char* extension) {
        return fs::path(test.input).replace_extension(extension);
      };
      const TestCase own = legacy_ ? shared : withSettings(shared, beside(".yaml"));
      if (legacy_) test.checkerArguments = words("validator_flags");
      test.checkerArguments.insert(test.checkerArguments.end(), own.checkerArguments.begin(),
                                   own.checkerArguments.end());
      test.arguments = own.arguments;
      if (fs::is_directory(beside(".files"))) test.files = fs::absolute(beside(".files"));
      tests.push_back(std::move(test));
    }
    for (const auto& entry : visibleEntries(group)) {
      if (!fs::is_directory(entry) || entry.extension() == ".files") continue;
      addGroup(name + "/" + entry.filename().string(), level, shared, tests);
    }
    // The format orders by name, letter by letter, each group among the tests beside it.
    std::sort(tests.begin() + first, tests.end(),
              [](const auto& a, const auto& b) { return fs::path(a.name) < fs::path(b.name); });
  }

  fs::path folder_;
  Settings settings_;
  bool legacy_ = true;
};

}  // namespace

bool isKattisPackage(const fs::path& folder) {
  return fs::exists(folder / "problem.yaml") && fs::is_directory(folder / "data");
}

Problem loadKattisPackage(const fs::path& folder, const std::string& id) {
  return PackageReader(folder).read(id);
}

}  // namespace kata
