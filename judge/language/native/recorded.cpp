// Builds a C or C++ program for a replay, from instrumented copies of the user's files.
#include "judge/language/native/facts.hpp"
#include "judge/language/native/includes.hpp"
#include "judge/language/native/instrument.hpp"
#include "judge/language/native/native.hpp"

namespace kata {
namespace {

using OutlinesByName = std::map<std::string, Outline>;

Submission instrumentedCopy(Submission source, const OutlinesByName& outlines, Instrumenting how,
                            Findings& omissions) {
  Words skipped;
  for (SourceFile& file : source.files) {
    const auto outline = outlines.find(file.name);
    if (outline == outlines.end()) continue;
    if (const auto& errors = outline->second.errors; !errors.empty()) {
      omissions.push_back(Finding(fact::PartlyParsed{.message = errors[0].message})
                              .at(source.placeOf(file.name, errors[0].position.line)));
    }
    Instrumented copy = instrumented(file, outline->second, how);
    file.text = std::move(copy.text);
    skipped = skipped + copy.skippedFunctions;
  }
  if (!skipped.empty()) omissions.emplace_back(fact::FunctionsNotRecorded{.functions = skipped});
  if (how == Instrumenting::Cautious) omissions.emplace_back(fact::RecordedCautiously{});
  return source;
}

}  // namespace

Build NativeLanguage::buildRecorded(const Recipe& recipe, const Submission& source) const {
  OutlinesByName outlines;
  for (const SourceFile& file : source.files) {
    if (file.isUsersOwn() && isNative(file.name))
      outlines[file.name] = outline(recipe.builder, recipe.harness, source, file);
  }
  Build built;
  for (const Instrumenting how : {Instrumenting::Full, Instrumenting::Cautious}) {
    Findings omissions;
    built = buildAsGiven(recipe, instrumentedCopy(source, outlines, how, omissions));
    built.omissions = std::move(omissions);
    if (!built.failure) break;
  }
  built.source = source;
  return built;
}

}  // namespace kata
