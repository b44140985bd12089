#include "judge/classroom/fingerprint.hpp"

#include "judge/problem/problem.hpp"
#include "judge/testing/cache.hpp"

namespace kata {
namespace {

// Each is long enough to be compared. A test puts its own code in place of HERE.
constexpr const char* kLongCpp =
    "int best(vector<int> row, int a, int b) {\n  int total = 0;\n"
    "  for (int i = 0; i < 9; ++i) total += row[i] * i + a;\n  HERE\n  return total;\n}\n";
constexpr const char* kLongC =
    "int best(int* row, int a, int b) {\n  int total = 0;\n"
    "  for (int i = 0; i < 9; ++i) total += row[i] * i + a;\n  HERE\n  return total;\n}\n";
constexpr const char* kLongPython =
    "import math\ndef best(row, a, b):\n  total = 0\n  for i in range(len(row)):\n"
    "    total += row[i] * i + a * a - b * b\n  HERE\n  return total\n";

class Fingerprints : public FolderTest {
 protected:
  // Of the first file, and the files that it uses.
  std::string hashOf(std::vector<SourceFile> files) {
    for (SourceFile& file : files) file.shownName = file.name;
    const Fingerprint fingerprint = fingerprintOf(builder, problem, {"mine", files, {files[0].name}});
    EXPECT_EQ(fingerprint.failure, "");
    return fingerprint.hash;
  }

  bool areSame(const std::string& name, const char* frame, const std::string& one, const std::string& other) {
    const std::string hash = hashOf({{name, replaceAll(frame, "HERE", one)}});
    EXPECT_NE(hash, "");
    return hash == hashOf({{name, replaceAll(frame, "HERE", other)}});
  }
  bool areSameCpp(const std::string& one, const std::string& other) {
    return areSame("a.cpp", kLongCpp, one, other);
  }
  bool areSamePython(const std::string& one, const std::string& other) {
    return areSame("a.py", kLongPython, one, other);
  }

  Builder builder = builderForTests();
  Problem problem;
};

TEST_F(Fingerprints, TheLibrarysNamesCount) {
  EXPECT_FALSE(areSameCpp("a = min(a, b);", "a = max(a, b);"));
  EXPECT_FALSE(areSameCpp("a = row.front();", "a = row.back();"));
  EXPECT_FALSE(areSameCpp("a = INT_MIN;", "a = INT_MAX;"));
  EXPECT_FALSE(
      areSameCpp("auto f = [](auto x) { return min(x, x); };", "auto f = [](auto x) { return max(x, x); };"));
  EXPECT_FALSE(areSameCpp("\n#define F(x) min(x, 0)\n", "\n#define F(x) max(x, 0)\n"));
  EXPECT_FALSE(areSame("a.c", kLongC, "a = fmin(a, b);", "a = fmax(a, b);"));
  EXPECT_FALSE(areSame("a.c", kLongC, "a = undeclared(a);", "a = another(a);"));
  EXPECT_FALSE(areSamePython("a = min(a, b)", "a = max(a, b)"));
  EXPECT_FALSE(areSamePython("row.sort()", "row.reverse()"));
  EXPECT_FALSE(areSamePython("a = math.floor(b)", "a = math.ceil(b)"));
  EXPECT_FALSE(areSamePython("from math import floor as f", "from math import ceil as f"));
  EXPECT_FALSE(areSamePython("print(a, end='')", "print(a, sep='')"));
  EXPECT_FALSE(areSamePython("print(f'{min(a, b)}')", "print(f'{max(a, b)}')"));
}

TEST_F(Fingerprints, TheUsersOwnNamesDoNot) {
  EXPECT_TRUE(areSameCpp("struct P { int min; } p; p.min = a;", "struct Q { int max; } q; q.max = a;"));
  EXPECT_TRUE(areSameCpp("for (int k : row) a += k; for (int k : row) b += k;",
                         "for (int x : row) a += x; for (int y : row) b += y;"));
  EXPECT_TRUE(areSameCpp("\n#define F(x) x * total\na = F(b);", "\n#define G(y) y * total\na = G(b);"));
  EXPECT_TRUE(areSamePython("min = 1; print(f'{min:>3}')", "max = 1; print(f\"{max:>3}\")"));
  EXPECT_TRUE(areSamePython("class P:\n   def go(self, k): self.n = k\n  P().go(k=1)",
                            "class Q:\n   def run(me, j): me.m = j\n  Q().run(j=1)"));
  EXPECT_FALSE(areSameCpp("a -= b;", "b -= a;"));
  EXPECT_FALSE(areSamePython("a -= b", "b -= a"));
}

TEST_F(Fingerprints, BracketsCountOnlyWhereTheyChangeTheMeaning) {
  EXPECT_TRUE(areSameCpp("if (a) b = (a + 1); else if (b) a = 0;",
                         "if (a) { b = a + 1; } else { if (b) { a = 0; } }"));
  EXPECT_TRUE(
      areSameCpp("vector<vector<int>> v; a >>= b >> 1;", "std::vector<std::vector<int> > v; a >>= b >> 1;"));
  EXPECT_FALSE(areSameCpp("if (a) { a = 0; b = 0; }", "if (a) a = 0; b = 0;"));
  EXPECT_FALSE(areSameCpp("a = (a + b) * 2;", "a = a + b * 2;"));
  EXPECT_TRUE(areSamePython("if (a): a, b = (b, a,)", "if a:\n    (a, b) = b, a"));
  EXPECT_FALSE(areSamePython("if a:\n    a = 0\n    b = 0", "if a:\n    a = 0\n  b = 0"));
  EXPECT_FALSE(areSamePython("a = (a + b) * 2", "a = a + b * 2"));
}

TEST_F(Fingerprints, AStringCountsOnlyIfItIsUsed) {
  EXPECT_TRUE(areSameCpp("", "string note = \"x\"; [[maybe_unused]] const char* other = R\"(y)\"; \"z\";"));
  EXPECT_FALSE(areSameCpp("string s = \"x\"; cout << s;", "string s = \"y\"; cout << s;"));
  const std::string program = replaceAll(kLongCpp, "HERE", "");
  EXPECT_EQ(hashOf({{"a.cpp", program}}),
            hashOf({{"a.cpp", "[[maybe_unused]] const char kNote[] = \"x\";\n" + program}}));
  EXPECT_TRUE(areSamePython("", "note = 'x'; '''y'''"));
  EXPECT_FALSE(areSamePython("s = 'x'; print(s)", "s = 'y'; print(s)"));
}

TEST_F(Fingerprints, OnlyTheFilesInUseCount) {
  const auto project = [&](const std::string& header, const std::string& word, const std::string& spare) {
    return hashOf({{"a.cpp", "#include \"" + header + "\"\n// \"spare.h\"\n" +
                                 replaceAll(kLongCpp, "HERE", "puts(kWord);")},
                   {header, "const char* kWord = \"" + word + "\";\n"},
                   {"spare.h", spare}});
  };
  EXPECT_EQ(project("one.h", "x", "int a;\n"), project("two.h", "x", "char b[2];\n"));
  EXPECT_NE(project("one.h", "x", "int a;\n"), project("one.h", "y", "int a;\n"));
}

TEST_F(Fingerprints, StartersAndTinyProgramsHaveNone) {
  EXPECT_EQ(hashOf({{"a.py", "def square(n): return n * n\n"}}), "");
  const std::string starter = replaceAll(kLongPython, "HERE", "pass");
  write("p/problem.yaml", "name: Best\n");
  write("p/starter.py", starter);
  write("p/sample/1.in", "1\n");
  write("p/sample/1.ans", "1\n");
  problem = loadProblem(locateProblem(path("p"), {}));
  EXPECT_EQ(hashOf({{"a.py", "# My name\n" + replaceAll(starter, "total", "sum")}}), "");
  EXPECT_NE(hashOf({{"a.py", replaceAll(starter, "pass", "total += 1")}}), "");
}

TEST_F(Fingerprints, WithoutAParserTheMarksStandAndTheReportSaysWhoWasNotCompared) {
  write("p/problem.yaml", "name: Squares\nfunctions: [int square(int n)]\n");
  write("p/level-1/1.in", "3\n");
  write("p/level-1/1.ans", "9\n");
  const std::string program = replaceAll(kLongC, "HERE", "") + "int square(int n) { return n * n; }\n";
  write("d/ann.c", program);
  write("d/bob.c", replaceAll(program, "total", "sum"));
  write("d/cy.py", "def square(n:\n");
  const Words grade = splitWords("grade p d --out o --no-explain --format json");

  environment.push_back("KATA_CLANG_BINDING=" + path("absent").string());
  const nlohmann::json without = nlohmann::json::parse(kata(grade).out)["students"];
  EXPECT_EQ(without[0]["mark"], 100);
  EXPECT_EQ(without[0]["same_as"], nlohmann::json::array());
  EXPECT_THAT(without[0].value("not_compared", ""), HasSubstr("python3-clang"));
  const auto namesThem = AllOf(HasSubstr("ann, bob"), HasSubstr("python3-clang"));
  EXPECT_THAT(kata(splitWords("grade p d --out o --no-explain")).out, namesThem);
  EXPECT_THAT(readFile(path("o/index.html")), namesThem);

  environment.pop_back();
  const nlohmann::json with = nlohmann::json::parse(kata(grade).out);
  EXPECT_EQ(with["judged_anew"], 0);
  EXPECT_EQ(with["students"][0]["same_as"], Words{"bob"});
  EXPECT_EQ(with["students"][0]["not_compared"], nullptr);
  EXPECT_THAT(with["students"][2].value("not_compared", ""), HasSubstr("line 1"));
}

}  // namespace
}  // namespace kata
