#include "judge/language/native/definitions.hpp"

#include <random>

#include "judge/testing/harness.hpp"

namespace kata {
namespace {

Words namesIn(const std::string& text) {
  Submission source;
  source.name = "a.cpp";
  Words names;
  for (const auto& found : definitionsIn({"a.cpp", text, "a.cpp"}, source)) names.push_back(found.name);
  return names;
}

TEST(Definitions, AreFoundAmongAnyOtherText) {
  const Words others{
      "// int no(int a) {\n",  "/* int no() { } */", "const char* s = \"int no() {\";",
      "char c = '{';",         "int no(int a);",     "struct Other { int no() { return 1; } };",
      "\n#include <vector>\n", "int t[] = {1, 2};"};
  std::mt19937 random(4);
  for (int round = 0; round < 300; ++round) {
    std::string text;
    Words names;
    for (int part = 0; part < 8; ++part) {
      if (random() % 3 > 0) {
        text += others[random() % others.size()];
        continue;
      }
      text += "vector<int> " + names.emplace_back("f" + std::to_string(part)) +
              "(int a, vector<int>& b) { if (a) { g(a); } }\n";
    }
    EXPECT_EQ(namesIn(text), names) << text;
    EXPECT_LE(namesIn(text.substr(0, random() % (text.size() + 1))).size(), names.size()) << text;
  }
}

}  // namespace
}  // namespace kata
