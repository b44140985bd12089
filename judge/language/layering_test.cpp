// The rule that only language/ knows a language, checked on the judge's own source.
#include <regex>

#include "judge/language/language.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

std::string escapedForRegex(const std::string& text) {
  return replaceAll(replaceAll(text, ".", "\\."), "+", "\\+");
}

// The words that give a language away. They come from the table, so a new language is checked too.
std::regex wordsOfLanguages() {
  // Exceptions: a name such as ValueError, or the library's. Our own two are no language's.
  Words patterns{R"(\b(?!UsageError|JudgeError)[A-Z][a-z]+(Error|Exception)\b)",
                 R"(std::(bad_|invalid_|system_|out_of_))"};
  for (const Language* language : languages()) {
    patterns.push_back("(^|[^-\\w])" + escapedForRegex(language->name) + "($|[^-.\\w]|\\.(\\W|$))");
    patterns.push_back("^" + language->id + "$");
    for (const auto& extension : language->extensions + language->otherExtensions)
      patterns.push_back(escapedForRegex(extension) + "($|\\W)");
  }
  return std::regex(join(patterns, "|"));
}

Words breachesIn(const std::string& text) {
  static const std::regex ownHeader(R"(#include "judge/language/\w+/)");
  static const std::regex literal(R"re("((?:[^"\\]|\\.)*)")re");
  static const std::regex words = wordsOfLanguages();
  Words breaches;
  for (const auto view : split(text, '\n')) {
    const std::string line(trim(view.substr(0, view.find("  // "))));  // A comment may give an example.
    bool breaks = std::regex_search(line, ownHeader);
    if (!line.starts_with("#include") && !line.starts_with("//")) {
      for (std::sregex_iterator found(line.begin(), line.end(), literal), end; found != end; ++found)
        breaks = breaks || std::regex_search((*found)[1].str(), words);
    }
    if (breaks) breaches.push_back(line);
  }
  return breaches;
}

TEST(Layering, EachKindOfBreachIsSeen) {
  for (const char* line :
       {R"(#include "judge/language/native/includes.hpp")", R"(if (type == "RecursionError"))",
        R"(return "It takes C++ only";)", R"(name = id + ".py";)", R"(starters["cpp"])",
        R"(isOneOf(type, {"std::bad_alloc"}))"})
    EXPECT_EQ(breachesIn(line).size(), 1) << line;
  EXPECT_THAT(breachesIn("#include \"judge/language/source.hpp\"\nwarn(\"Ctrl-C stops. See a.csv\");"),
              testing::IsEmpty());
}

TEST(Layering, OnlyLanguageKnowsALanguage) {
  int checked = 0;
  for (const auto& entry : fs::recursive_directory_iterator(sourcePath("judge"))) {
    const std::string name = entry.path().lexically_relative(sourcePath("judge"));
    const bool isExempt =
        name.starts_with("language/") || name.starts_with("testing/") || name.ends_with("_test.cpp");
    if (isExempt || !isSourceOrHeader(name)) continue;
    EXPECT_THAT(breachesIn(readFile(entry)), testing::IsEmpty()) << name;
    ++checked;
  }
  EXPECT_GT(checked, 100);
}

}  // namespace
}  // namespace kata
