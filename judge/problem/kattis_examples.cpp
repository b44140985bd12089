// A package's submissions/ folder, and what each submission there must get.
#include <algorithm>

#include "judge/language/language.hpp"
#include "judge/problem/kattis_parts.hpp"
#include "judge/problem/programs.hpp"

namespace kata {
namespace {

std::optional<Requirement> usualFor(const std::string& folder, bool legacy) {
  const auto needs = [&](const char* permitted, const char* required) {
    // In the legacy format, only accepted submissions bear on the time limit.
    return Requirement{"", splitWords(permitted), splitWords(required), "",
                       legacy && folder != "accepted" ? "false" : ""};
  };
  if (folder == "accepted") return needs("AC", "AC WA TLE RTE");
  if (folder == "rejected") return needs("AC WA TLE RTE", "WA TLE RTE");
  if (folder == "wrong_answer") return needs("AC WA", "WA");
  if (folder == "time_limit_exceeded") return needs(legacy ? "AC WA TLE" : "AC TLE", "TLE");
  if (folder == "run_time_error") return needs(legacy ? "AC WA TLE RTE" : "AC RTE", "RTE");
  if (folder == "brute_force") return needs("AC TLE RTE", "TLE RTE");
  return std::nullopt;
}

Requirement withRules(Requirement requirement, const Settings& rules) {
  for (auto [key, verdicts] :
       {std::pair{"permitted", &requirement.permitted}, {"required", &requirement.required}}) {
    if (rules.has(key)) *verdicts = rules.list(key);
    for (const auto& verdict : *verdicts) {
      if (!isOneOf(verdict, {"AC", "WA", "TLE", "RTE"})) rules.fail(key, "may hold only AC, WA, TLE and RTE");
    }
  }
  requirement.message = rules.text("message", requirement.message);
  requirement.timing = lowerCase(rules.text("use_for_time_limit", requirement.timing));
  if (!isOneOf(requirement.timing, {"", "true", "false", "lower", "upper"}))
    rules.fail("use_for_time_limit", "must be true, false, lower or upper");
  if (requirement.timing == "lower") std::erase(requirement.permitted, "TLE");
  if (requirement.timing == "upper") requirement.required = {"TLE"};
  return requirement;
}

void applyPattern(const std::string& pattern, const Settings& rules, Example& example) {
  const std::string folder = example.name.substr(0, example.name.find('/'));
  auto& requirements = example.requirements;
  // The bare name of a usual folder changes what is usual there. Any other pattern adds to it.
  if (pattern == folder && usualFor(folder, false)) {
    requirements[0] = withRules(requirements[0], rules);
  } else if (Requirement added = withRules({}, rules); added != Requirement()) {
    requirements.push_back(std::move(added));
  }
  for (const auto& key : rules.keys()) {
    if (key != "authors" && rules.isSection(key))
      requirements.push_back(withRules({key}, rules.section(key)));
  }
  example.start = rules.text("entrypoint", example.start);
  const std::string code = rules.text("language");
  const auto isOurs = [&](const Language* language) { return isAmong(code, language->kattisCodes); };
  if (!code.empty() && std::none_of(languages().begin(), languages().end(), isOurs)) example.isForeign = true;
  rules.pass({"authors", "model_solution"});
}

}  // namespace

void readExamples(Package& package) {
  const auto settings =
      package.hasNewNames() ? package.takeSettings("submissions/submissions.yaml") : std::nullopt;
  for (const auto& folder : package.entriesOf("submissions")) {
    for (const auto& entry : package.entriesOf(folder)) {
      const bool isFile = package.inventory.has(entry);
      // A file of an unknown extension may be in one of the many languages that the format allows.
      if (isFile && languageOf(entry) == nullptr &&
          (isSourceOrHeader(entry) || package.inventory.looksLikeInput(entry) ||
           isOneOf(extensionOf(entry), {"", ".ans", ".out", ".txt", ".md"}))) {
        if (isSourceOrHeader(entry)) package.inventory.take(entry);
        continue;
      }
      Example example{entry.substr(entry.find('/') + 1), package.inventory.pathOf(entry)};
      if (auto usual = usualFor(fs::path(folder).filename(), !package.hasNewNames()))
        example.requirements.push_back(*usual);
      for (const auto& pattern : settings ? settings->keys() : Words()) {
        if (matchesPattern(pattern, example.name)) applyPattern(pattern, settings->section(pattern), example);
      }
      package.problem.examples.push_back(std::move(example));
      package.inventory.takeAllButTests(entry);
    }
  }
  if (settings) settings->warnOfRest(package.problem.warnings);
}

}  // namespace kata
