#include "judge/language/language.hpp"
#include "judge/support/errors.hpp"
#include "judge/testing/cache.hpp"

namespace kata {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Outlines : public testing::Test {
 protected:
  // Of the first file.
  const Outline& outlineOf(std::vector<SourceFile> files, const Words& options = {}) {
    for (SourceFile& file : files) file.shownName = file.name;
    text = files[0].text;
    const Submission source{
        .name = "mine", .files = files, .units = {files[0].name}, .compilerOptions = options};
    outline = assumedLanguage(files[0].name).outline(builder, harness, source, source.start());
    return outline;
  }

  std::string written(const Span& span) const { return std::string(span.in(text)); }

  // The text of every node of this kind.
  Words all(NodeKind kind) const {
    Words found;
    for (const Node& node : outline.nodes) {
      if (node.kind == kind) found.push_back(written(node.span));
    }
    return found;
  }

  const Node& nodeOf(const std::string& wanted) const {
    for (const Node& node : outline.nodes) {
      if (written(node.span) == wanted && node.kind != NodeKind::Block && node.kind != NodeKind::Evaluate)
        return node;
    }
    throw std::logic_error("no node is written as " + wanted);
  }

  std::string partOf(const std::string& whole, Role role) const {
    const Node* child = outline.childOf(nodeOf(whole), role);
    return child == nullptr ? "none" : written(child->span);
  }

  Operator operatorOf(const std::string& expression) const { return nodeOf(expression).operators.at(0).kind; }

  // For each token of this text, the line of its declaration; or 0 if it is not the user's.
  std::vector<int> declaredAt(const std::string& name) const {
    std::vector<int> lines;
    for (const Token& token : outline.tokens) {
      if (token.text != name) continue;
      lines.push_back(
          token.declaration == kNoIndex ? 0 : outline.declarations[token.declaration].span.begin.line);
    }
    return lines;
  }

  Words variablesAt(const std::string& marker) const {
    Words found;
    for (const Declaration* variable : outline.variablesAt(text.find(marker)))
      found.push_back(join({variable->type.text, variable->name}, " "));
    return found;
  }

  // "Owner.name(types) result", with the types as a signature has them.
  Words functions() const {
    const auto shown = [](const OutlineType& type) { return type.model ? spelled(*type.model) : "?"; };
    Words found;
    for (const OutlineFunction& function : outline.functions) {
      Words types;
      for (const OutlineParameter& parameter : function.parameters) types.push_back(shown(parameter.type));
      found.push_back(join({function.owner, function.name}, ".") + "(" + join(types, ", ") + ") " +
                      shown(function.result));
    }
    return found;
  }

  Builder builder = builderForTests();
  Harness harness;
  std::string text;
  Outline outline;
};

TEST_F(Outlines, CppFunctions) {
  outlineOf({{"a.cpp", R"(typedef long long Big;
int declaredOnly(int);
template <class T> T twice(T x) { return x + x; }
constexpr int one() { return 1; }
class Solution {
  Big hidden(const vector<vector<int>>& grid, char* word, pair<int, int> both) { return 0; }
 public:
  vector<string> shown(unsigned long n, double rows[]);
};
vector<string> Solution::shown(unsigned long n, double rows[]) {
  auto go = [&](bool deep) { return deep; };
  return {};
}
)"}});
  EXPECT_THAT(outline.errors, IsEmpty());
  ASSERT_THAT(functions(), ElementsAre("twice(?) ?", "one() int", "Solution.hidden(int[][], string, ?) long",
                                       "Solution.shown(ulong, double[]) string[]", "go(bool) ?"));
  const auto& found = outline.functions;
  EXPECT_TRUE(found[0].isTemplate && !found[1].isTemplate);
  EXPECT_TRUE(found[1].isConstexpr && !found[0].isConstexpr);
  EXPECT_TRUE(!found[2].isPublic && found[3].isPublic);
  EXPECT_TRUE(found[4].isLambda && !found[3].isLambda);
  EXPECT_EQ(found[2].result.text, "Big");
  EXPECT_EQ(found[2].parameters[0].type.text, "const vector<vector<int>>&");
  EXPECT_EQ(found[3].nameSpan.begin, (Position{text.rfind("shown"), 10, 26}));
  EXPECT_EQ(found[3].span.end.line, 13);
  EXPECT_EQ(written(outline.nodes[found[1].body].span), "{ return 1; }");
}

TEST_F(Outlines, CppStatementsOperatorsAndScopes) {
  outlineOf({{"a.cpp", R"(int total, i;
void walk(vector<int>& row, string word) {
  for (long i = 0; i < 3; ++i) if (!row[i]) continue; else break;
  for (auto at = row.begin(); at != row.end(); at++) total += min(*at, 2);
  for (char letter : word) cout << letter;
  do total = -total; while (word < word);
  int late = i ? 1 : 0;
}
)"}});
  const std::string loop = "for (long i = 0; i < 3; ++i) if (!row[i]) continue; else break;";
  EXPECT_EQ(partOf(loop, Role::Start), "long i = 0;");
  EXPECT_EQ(partOf(loop, Role::Condition), "i < 3");
  EXPECT_EQ(partOf(loop, Role::Step), "++i");
  EXPECT_EQ(partOf(partOf(loop, Role::Body), Role::Otherwise), "break;");
  EXPECT_EQ(partOf("for (char letter : word) cout << letter;", Role::Target), "letter");
  EXPECT_EQ(partOf("do total = -total; while (word < word);", Role::Body), "total = -total;");
  EXPECT_EQ(partOf("min(*at, 2)", Role::Callee), "min");
  EXPECT_EQ(partOf("row[i]", Role::Argument), "i");
  EXPECT_EQ(partOf("late = i ? 1 : 0", Role::Value), "i ? 1 : 0");
  // A class's operators read as the built-in ones do, even where C++20 rewrites them.
  EXPECT_EQ(operatorOf("at != row.end()"), Operator::NotEqual);
  EXPECT_EQ(operatorOf("word < word"), Operator::Less);
  EXPECT_EQ(operatorOf("at++"), Operator::Increment);
  EXPECT_EQ(operatorOf("*at"), Operator::Dereference);
  EXPECT_EQ(operatorOf("total += min(*at, 2)"), Operator::Add);
  EXPECT_THAT(all(NodeKind::Assign), ElementsAre("total += min(*at, 2)", "total = -total"));
  EXPECT_THAT(all(NodeKind::OtherExpression), IsEmpty());
  EXPECT_THAT(declaredAt("i"), ElementsAre(1, 3, 3, 3, 3, 1));
  EXPECT_THAT(declaredAt("min"), ElementsAre(0));
  EXPECT_THAT(variablesAt("continue"),
              ElementsAre("long i", "vector<int>& row", "int total", testing::EndsWith("string word")));
}

TEST_F(Outlines, MacrosCommentsAndOtherFiles) {
  harness.headers = {{"given.hpp", "const int kGiven = 1;\n"}};
  outlineOf({{"a.cpp",
              "#include \"given.hpp\"\n#include \"part.h\"\n#include <conio.h>\n"
              "#define EACH(v, n) for (int v = 0; v < (n); ++v)  // caf\xE9\n"
              "#if !defined(ONLINE_JUDGE) || !MINE\nint never() {\n#endif\n"
              "/* \xE9 */ int sum() { int s = 0; EACH(k, 4) s += k * part(kGiven); assert(s > 0); return "
              "getch(); }\n"},
             {"part.h", "int part(int n);\n"},
             {"unused.h", "int unused();\n"}},
            {"-DMINE=1"});
  EXPECT_THAT(outline.errors, IsEmpty());
  EXPECT_THAT(functions(), ElementsAre("sum() int"));
  EXPECT_EQ(outline.functions.at(0).nameSpan.begin.column, 13);
  EXPECT_THAT(outline.usedFiles, ElementsAre("part.h"));
  EXPECT_EQ(partOf("EACH(k, 4) s += k * part(kGiven);", Role::Body), "s += k * part(kGiven);");
  EXPECT_EQ(operatorOf("s > 0"), Operator::Greater);
  EXPECT_THAT(declaredAt("k"), ElementsAre(8, 8));
  EXPECT_THAT(declaredAt("EACH"), ElementsAre(4, 4));
  EXPECT_THAT(declaredAt("kGiven"), ElementsAre(0));
  EXPECT_TRUE(outline.declarations.at(nodeOf("part").declaration).isInOtherFile);
}

TEST_F(Outlines, EveryDialectThatTheJudgeTakes) {
  const std::vector<std::tuple<std::string, std::string, Words>> cases{
      {"a.c", "bool f(int* new) { return new != NULL; }\n", {"f(int[]) bool"}},
      {"a.c", "typedef int bool;\nbool f(void) { return 1; }\n", {"f() int"}},
      {"a.c", "main() { return later(); }\nlater() { return 0; }\n", {"main() int", "later() int"}},
      {"a.c", "int f(vector<int>& row) { return row.size(); }\n", {"f(int[]) int"}},
      {"a.cpp", "int count;\nint f() { return count++; }\n", {"f() int"}},
      {"a.cpp", "void main() { int n; scanf_s(\"%d\", &n); }\n", {"main() void"}},
      {"a.cpp", "int Solution::f(int n) { return n; }\n", {"Solution.f(int) int"}},
  };
  for (const auto& [name, code, expected] : cases) {
    EXPECT_THAT(outlineOf({{name, code}}).errors, IsEmpty()) << code;
    EXPECT_EQ(functions(), expected) << code;
  }
}

TEST_F(Outlines, AFileWithErrorsKeepsItsFunctions) {
  outlineOf(
      {{"a.cpp", "#include \"absent.h\"\nint f(Unknown a, string b) {\n  return nothing\n}\nbool g() {\n"}});
  EXPECT_THAT(functions(), ElementsAre("f(?, string) ?", "g() bool"));
  ASSERT_THAT(outline.errors, Not(IsEmpty()));
  EXPECT_EQ(outline.errors[0].position.line, 1);
}

TEST_F(Outlines, TheParserReadsNoOtherFile) {
  const Scratch outside;
  writeFile(outside.path() / "secret.h", "#define SECRET 1\n");
  outlineOf({{"a.c", "#include \"" + (outside.path() / "secret.h").string() +
                         "\"\n#ifdef SECRET\nint leaked() { return 1; }\n#endif\n"}});
  const Words layers = sandboxLayers();
  if (!contains(lowerCase(join(layers, " ")), "landlock")) GTEST_SKIP() << "This kernel has no Landlock.";
  EXPECT_THAT(functions(), IsEmpty());
}

TEST_F(Outlines, PythonFunctionsAndScopes) {
  outlineOf({{"a.py", R"(import helper
from math import floor
total = 0
class Solution:
    def solve(self, grid: List[List[int]], word: str, free) -> list[float]:
        global total
        self.seen = [word for word in grid if 0 < word <= free]
        total += floor(helper.aid(self.seen.pop()))
        key = lambda total: -total
    def __inner(self): pass
def pop(n): return pop(n=n)
)"},
             {"helper.py", "def aid(n): return n\n"}});
  EXPECT_THAT(functions(), ElementsAre("Solution.solve(int[][], string, ?) double[]", "key(?) ?",
                                       "Solution.__inner() ?", "pop(?) ?"));
  EXPECT_FALSE(outline.functions.at(2).isPublic);
  EXPECT_THAT(outline.usedFiles, ElementsAre("helper.py"));
  EXPECT_THAT(declaredAt("total"), ElementsAre(3, 3, 3, 9, 9));
  EXPECT_THAT(declaredAt("word"), ElementsAre(5, 7, 7, 7));
  EXPECT_THAT(declaredAt("floor"), ElementsAre(0, 0));
  EXPECT_THAT(declaredAt("pop"), ElementsAre(0, 11, 11));
  EXPECT_THAT(declaredAt("seen"), ElementsAre(7, 7));
  EXPECT_THAT(declaredAt("n"), ElementsAre(11, 11, 11));
  EXPECT_EQ(nodeOf("0 < word <= free").operators.at(1).kind, Operator::LessOrEqual);
  EXPECT_EQ(partOf("total += floor(helper.aid(self.seen.pop()))", Role::Target), "total");
  EXPECT_THAT(variablesAt("total +="),
              ElementsAre("free", "List[List[int]] grid", "key", "self", "total", "str word"));
}

TEST_F(Outlines, PythonPlacesAreBytes) {
  for (const std::string letter : {"\xC3\xA9", "\xF0\x9F\x91\x91", "\xE9"}) {
    outlineOf({{"a.py", replaceAll("n = 1  # @\ns = '@' + f'''@{n + 1:>{n}} {{n}}\n@{n!r}''' + str(n * 2)\n",
                                   "@", letter)}});
    EXPECT_THAT(declaredAt("n"), ElementsAre(1, 1, 1, 1, 1));
    EXPECT_EQ(operatorOf("n + 1"), Operator::Add);
    EXPECT_EQ(nodeOf("n * 2").span.begin,
              (Position{text.find("n * 2"), 3, static_cast<int>(letter.size()) + 16}));
  }
  outlineOf({{"a.py", "# coding: latin-1\ncaf\xE9 = 1; x = caf\xE9\n"}});
  EXPECT_THAT(declaredAt("caf\xE9"), ElementsAre(2, 2));
}

TEST_F(Outlines, PythonThatDoesNotParseHasNone) {
  EXPECT_THAT(
      [&] {
        outlineOf({{"a.py", "x = 1\ndef f(:\n"}});
      },
      testing::ThrowsMessage<JudgeError>(HasSubstr("line 2")));
}

}  // namespace
}  // namespace kata
