#include "judge/inspect/contenders.hpp"

#include <algorithm>

#include "judge/model/facts/build.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

constexpr std::size_t kMostVariants = 64;

// NAME=A,B as NAME=A and NAME=B.
Words settingsIn(const std::string& varied) {
  const auto sign = varied.find('=');
  const std::string name(trim(varied.substr(0, sign)));
  const std::string complaint =
      "--vary takes a name and its values, such as COOLING=0.9,0.99; not '" + varied + "'";
  if (sign == std::string::npos || !isIdentifier(name) || printableLine(varied) != varied ||
      contains(varied, "\\"))
    throw UsageError(complaint);
  Words settings;
  for (const std::string_view value : split(std::string_view(varied).substr(sign + 1), ',')) {
    const std::string setting = name + "=" + std::string(trim(value));
    if (trim(value).empty()) throw UsageError(complaint);
    if (isAmong(setting, settings)) throw UsageError("--vary names " + setting + " twice");
    settings.push_back(setting);
  }
  if (settings.empty()) throw UsageError(complaint);
  return settings;
}

Problem withFunctionNamed(Problem problem, const std::string& function) {
  if (function.empty()) return problem;
  if (problem.harness.forms.empty())
    throw UsageError("--function needs a problem with a declared function, and " + problem.id + " has none");
  for (Form& form : problem.harness.forms) {
    form.signature.name = function;
    form.mayBeFree = form.mayBeMember = true;
  }
  return problem;
}

}  // namespace

std::vector<Variant> variantsOf(const Words& functions, const Words& varied) {
  std::vector<Variant> variants;
  for (const std::string& function : functions) {
    if (!isIdentifier(function))
      throw UsageError("--function takes one function's name, and may be repeated; not '" + function + "'");
    variants.push_back({.function = function});
  }
  if (variants.empty()) variants.emplace_back();
  Words names;
  for (const std::string& one : varied) {
    const Words settings = settingsIn(one);
    const std::string name = nameOfSetting(settings[0]);
    if (isAmong(name, names)) throw UsageError("--vary names " + name + " twice");
    names.push_back(name);
    if (variants.size() * settings.size() > kMostVariants)
      throw UsageError("--function and --vary may give at most 64 variants");
    for (const Variant& shorter : std::exchange(variants, {})) {
      for (const std::string& setting : settings)
        variants.push_back({shorter.function, shorter.settings + Words{setting}});
    }
  }
  return variants;
}

VariantJudge::VariantJudge(const Problem& problem, Builder& builder, const std::string& function)
    : function_(function), problem_(withFunctionNamed(problem, function)), judge_(problem_, builder) {}

Build VariantJudge::prepare(const Submission& program, const Rules& rules) const {
  Build built = judge_.prepare(program, rules);
  const bool hasOtherFault = built.failure && !built.failure->is<fact::NoEntryPoint>();
  if (function_.empty() || hasOtherFault || built.binding.form >= 0) return built;
  // The function may have failed a sample that the file's own main passes.
  built = build(judge_.recipe(), program);
  if (built.binding.form < 0)
    throw UsageError(program.name + " has no function " + spelled(problem_.harness.forms[0].signature));
  return built;
}

std::set<std::pair<std::string, std::string>> unusedSettings(const std::vector<Contender>& contenders) {
  std::set<std::pair<std::string, std::string>> unused;
  for (const Contender& contender : contenders) {
    const Submission& source = contender.build.source;
    for (const std::string& setting : source.settings) {
      const std::string name = nameOfSetting(setting);
      const auto namesIt = [&](const SourceFile& file) { return containsWord(file.text, name); };
      if (std::none_of(source.files.begin(), source.files.end(), namesIt))
        unused.emplace(contender.file, name);
    }
  }
  return unused;
}

}  // namespace kata
