// Follows docs/adding-a-problem.md, taking its files from the page itself, and then spoils them one by one.
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

class OwnProblem : public FolderTest {
 protected:
  // On the page, a file is its path in backquotes and a colon, then a fenced block.
  void SetUp() override {
    fs::create_directory(path("root"));
    ASSERT_EQ(
        kata({"create", "gcd", "--function", "int greatestDivisor(int a, int b)", "--root", "root"}).code, 0);
    const std::string page = readFile(sourcePath("docs/adding-a-problem.md"));
    constexpr std::string_view kOpening = "`:\n\n```";
    for (auto at = page.find(kOpening); at != std::string::npos; at = page.find(kOpening, at + 1)) {
      const auto name = page.rfind('`', at - 1) + 1;
      const auto text = page.find('\n', at + kOpening.size()) + 1;
      write("root/" + page.substr(name, at - name), page.substr(text, page.find("```", text) - text));
    }
    const Finished generated = kata({"generate", "gcd", "--root", "root"});
    ASSERT_EQ(generated.code, 0) << generated;
  }

  void expectComplaint(const std::string& complaint) const {
    const Finished finished = kata({"verify", "--root", "root"});
    EXPECT_NE(finished.code, 0);
    EXPECT_THAT(finished.out, HasSubstr(complaint));
  }
  std::string solution() const { return readFile(path("root/solutions/gcd/reference.cpp")); }
};

TEST_F(OwnProblem, WorksAsThePageSays) {
  const Finished verified = kata({"--root", "root", "verify"});
  EXPECT_EQ(verified.code, 0) << verified;
  EXPECT_THAT(kata({"list", "--root", "root"}).out, AllOf(HasSubstr("gcd"), Not(HasSubstr("queens"))));
  for (const auto& [name, solution] :
       {std::pair{"mine.cpp", "struct Solution { int findGCD(int a, int b) { return std::gcd(a, b); } };"},
        {"mine.c", "int greatestDivisor(int a, int b) { return b ? greatestDivisor(b, a % b) : a; }"},
        {"mine.py", "def findGCD(a, b):\n    return math.gcd(a, b)\n"}}) {
    EXPECT_EQ(kata({"new", "gcd", name, "--root", "root"}).code, 0);
    EXPECT_THAT(kata({"submit", "gcd", name, "--root", "root", "--no-explain"}).out,
                HasSubstr("wrong answer"));
    EXPECT_EQ(kata({"submit", "root/problems/gcd", write(name, solution)}).code, 0) << name;
  }
}

TEST_F(OwnProblem, GenerateChecksWithoutWriting) {
  const Words check{"generate", "gcd", "--root", "root", "--check"};
  EXPECT_EQ(kata(check).code, 0);
  const std::string answer = write("root/testdata/gcd/sample/09.ans", "0\n");
  const Finished stale = kata(check);
  EXPECT_EQ(stale.code, 1);
  EXPECT_THAT(stale.out, HasSubstr("sample/09.ans"));
  EXPECT_EQ(readFile(path(answer)), "0\n");
  write("root/problems/gcd/generator.py", "print(0, 1)");
  EXPECT_THAT(kata({"generate", "gcd", "--root", "root"}).out, HasSubstr("rejected by validator.py"));
  EXPECT_EQ(readFile(path(answer)), "0\n");
}

TEST_F(OwnProblem, CreateOverwritesNothing) {
  const std::string before = solution();
  EXPECT_EQ(kata({"create", "gcd", "--root", "root"}).code, 2);
  EXPECT_EQ(solution(), before);
  EXPECT_THAT(kata({"create", "other", "--function", "float f(int a)", "--root", "root"}).err,
              HasSubstr("float"));
  EXPECT_FALSE(fs::exists(path("root/problems/other")));
}

TEST_F(OwnProblem, VerifyCatchesABadInput) {
  write("root/testdata/gcd/sample/09.in", "9\nbanana\n");
  expectComplaint("line 2");
  write("root/testdata/gcd/sample/09.in", "0 0\n");
  expectComplaint("validator.py");
}

TEST_F(OwnProblem, VerifyWantsASolutionAndACompiler) {
  environment.emplace_back("CXX=no-such-compiler");
  EXPECT_EQ(kata({"verify", "--root", "root"}).code, 3);
  environment.pop_back();
  fs::remove(path("root/solutions/gcd/reference.cpp"));
  expectComplaint("solutions/gcd holds no solution");
}

using OwnSolutions = FolderTest;

TEST_F(OwnSolutions, AreVerifiedInPlaceOfTheInstalledOnes) {
  write("solutions/n-queens/right.py", readFile(sourcePath("solutions/n-queens/backtracking.py")));
  const Finished sound = kata({"verify"});
  EXPECT_EQ(sound.code, 0) << sound;
  EXPECT_THAT(sound.out,
              AllOf(HasSubstr("right.py  AC"), Not(HasSubstr("bitmask")), Not(HasSubstr("n-queens-count"))));
  write("solutions/n-queens/stub.py", "pass");
  write("solutions/n-quens/a.py", "pass");
  EXPECT_THAT(kata({"verify"}).out,
              AllOf(HasSubstr("stub.py says 'Expect: AC', but got CE"), HasSubstr("n-quens is stray")));
  EXPECT_EQ(kata({"verify", "n-queens"}).code, 1);
  EXPECT_THAT(kata({"verify", "n-queens-one"}).out, HasSubstr("holds no solution"));
}

TEST_F(OwnProblem, VerifyCatchesAMissedVerdict) {
  write("root/solutions/gcd/reference.cpp", replaceAll(solution(), "Expect: AC", "Expect: WA"));
  expectComplaint("says 'Expect: WA', but got AC");
}

TEST_F(OwnProblem, VerifyPrintsTheLineToAdd) {
  write("root/solutions/gcd/reference.cpp", replaceAll(solution(), "Expect: AC", ""));
  expectComplaint("// Expect: AC");
}

TEST_F(OwnProblem, VerifyCatchesABadStarter) {
  write("root/problems/gcd/starter.cpp", solution());
  expectComplaint("is accepted");
  write("root/problems/gcd/starter.cpp", "int broken(");
  expectComplaint("does not compile");
}

TEST_F(OwnProblem, VerifyCatchesARejectedAnswer) {
  write("root/problems/gcd/checker.cpp", "int main() { return 43; }");
  expectComplaint("is not accepted by the checker");
}

TEST_F(OwnProblem, VerifyCatchesStrayAndUnpairedFiles) {
  for (const char* name : {"problems/gcd/notes.txt", "solutions/gcd/a.java", "testdata/gcd/level-1/x.ans",
                           "testdata/gcd/extra/1.in", "solutions/other/a.cpp"})
    write(std::string("root/") + name, "1");
  const Finished finished = kata({"verify", "--root", "root"});
  EXPECT_EQ(finished.code, 1);
  EXPECT_THAT(finished.out, AllOf(HasSubstr("notes.txt is stray"), HasSubstr("a.java is stray"),
                                  HasSubstr("x.ans is unpaired"), HasSubstr("extra is stray"),
                                  HasSubstr("other is stray")));
}

}  // namespace
}  // namespace kata
