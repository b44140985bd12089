#include "judge/language/native/preprocessor.hpp"

#include <random>

#include "judge/testing/harness.hpp"

namespace kata {
namespace {

class Preprocessor : public FolderTest {
 protected:
  Preprocessor() { setenv("XDG_CACHE_HOME", path("cache").c_str(), 1); }
};

TEST_F(Preprocessor, FindsIncludesAmongAnyCommentsAndLiterals) {
  // In each piece, @ stands for a name of its own.
  const std::vector<std::pair<std::string, std::string>> pieces{
      {" # include\"@.h\" // \"b.h\"", "@.h"},
      {"/* x */#include <c/@>", "c/@"},
      {"#inc\\\nlude \"a $#@ b.h\"", "a $#@ b.h"},
      {"// #include \"no.h\"", ""},
      {"/*\n#include \"no.h\"\n*/", ""},
      {"#if 0\n#include \"no.h\"\n#endif", ""},
      {"auto r = R\"(\n#include \"no.h\"\n)\";", ""},
      {R"(auto s = "\"/*";)", ""},
      {"char c = '\"'; int n = 1'000;", ""}};
  std::mt19937 random(5);
  Submission source;
  std::map<std::string, Words> expected;
  for (int round = 0; round < 40; ++round) {
    SourceFile file{std::to_string(round) + " é.cpp", "", "shown"};
    Words& names = expected[file.name];
    for (int i = 0; i < 12; ++i) {
      const auto& [code, name] = pieces[random() % pieces.size()];
      file.text += replaceAll(code, "@", std::to_string(i)) + "\n";
      if (!name.empty()) names.push_back(replaceAll(name, "@", std::to_string(i)));
    }
    source.files.push_back(file);
  }
  Builder builder;
  auto found = includesOf(builder, source, namesOf(source.files));
  for (const SourceFile& file : source.files)
    EXPECT_EQ(found[file.name].missing, expected[file.name]) << file.text;
}

TEST_F(Preprocessor, TellsOfNamesAndMacros) {
  Submission source;
  source.files = {{"a.cpp", "#include \"b.h\"\n// second\nint first = sizeof \"second\";\n", "a.cpp"},
                  {"b.h", "#define CODE 42\nint second;\n", "b.h"}};
  Builder builder;
  EXPECT_EQ(includesOf(builder, source, "a.cpp").found, Words{"b.h"});
  EXPECT_TRUE(usesName(builder, source, "a.cpp", {"first"}));
  EXPECT_FALSE(usesName(builder, source, "a.cpp", {"second"}));
  EXPECT_TRUE(holdsAfter(builder, source, "a.cpp", "CODE == 42"));
  EXPECT_FALSE(holdsAfter(builder, source, "a.cpp", "CODE == 0"));
}

TEST(MakeRules, GiveBackAnyNames) {
  const std::vector<std::pair<std::string, std::string>> letters{
      {"a", "a"}, {"/", "/"}, {" ", "\\ "}, {"#", "\\#"}, {"$", "$$"}, {"é", "é"}, {"\\b", "\\b"}};
  std::mt19937 random(6);
  for (int round = 0; round < 500; ++round) {
    std::string text = "a\\ b.o:";
    Words names(random() % 5);
    for (std::string& name : names) {
      text += random() % 2 == 0 ? " " : " \\\n ";
      for (auto length = 1 + random() % 5; length > 0; --length) {
        const auto& [letter, escaped] = letters[random() % letters.size()];
        name += letter;
        text += escaped;
      }
    }
    ASSERT_EQ(readMakeRules(text + "\n"), std::vector<Words>{names}) << text;
  }
}

}  // namespace
}  // namespace kata
