// Follows docs/adding-a-problem.md, taking its files from the page itself, and then spoils them one by one.
#include "judge/model/facts/verify.hpp"
#include "judge/testing/verified.hpp"

namespace kata {
namespace {

class OwnProblem : public FolderTest {
 protected:
  void SetUp() override {
    fs::create_directory(path("root"));
    ASSERT_EQ(
        kata({"create", "gcd", "--function", "int greatestDivisor(int a, int b)", "--root", "root"}).code, 0);
    writeFilesOfPage("docs/adding-a-problem.md", "root/");
    const Finished generated = kata({"generate", "gcd", "--root", "root"});
    ASSERT_EQ(generated.code, 0) << generated;
  }

  Verified verified() const { return Verified(kata({"verify", "--root", "root", "--format", "json"})); }
  void expectFault(const FactsMatcher& fault) const {
    const Verified checks = verified();
    EXPECT_NE(checks.code, 0);
    EXPECT_THAT(checks.bad, fault);
  }
  std::string solution() const { return readFile(path("root/solutions/gcd/reference.cpp")); }
};

TEST_F(OwnProblem, WorksAsThePageSays) {
  const Finished finished = kata({"--root", "root", "verify"});
  EXPECT_EQ(finished.code, 0) << finished;
  EXPECT_THAT(finished.out, HasSubstr("Everything is as expected"));
  EXPECT_THAT(kata({"list", "--root", "root"}).out, AllOf(HasSubstr("gcd"), Not(HasSubstr("n-queens"))));
  for (const auto& [name, solution] :
       {std::pair{"mine.cpp", "struct Solution { int findGCD(int a, int b) { return std::gcd(a, b); } };"},
        {"mine.c", "int greatestDivisor(int a, int b) { return b ? greatestDivisor(b, a % b) : a; }"},
        {"mine.py", "def findGCD(a, b):\n    return math.gcd(a, b)\n"}}) {
    EXPECT_EQ(kata({"new", "gcd", name, "--root", "root"}).code, 0);
    EXPECT_EQ(submitted({"gcd", name, "--root", "root", "--no-explain"}).at(0).verdict, "WA");
    EXPECT_EQ(kata({"submit", "root/problems/gcd", write(name, solution)}).code, 0) << name;
  }
}

TEST_F(OwnProblem, ASolutionThatIsTooSlowAgainstItsLineIsJudgedTwice) {
  const std::string endless = "def findGCD(a, b):\n    while True: pass\n";
  write("root/problems/gcd/problem.yaml",
        readFile(path("root/problems/gcd/problem.yaml")) + "limits: {time_limit: 0.1}\n");
  write("root/solutions/gcd/wrong/endless.py", "# Expect: TLE\n" + endless);
  EXPECT_THAT(verified().good, Not(Has<fact::JudgedTwice>()));
  write("root/solutions/gcd/wrong/endless.py", "# Expect: AC\n" + endless);
  expectFault(AllOf(Has<fact::NotAsExpected>({{"verdict", "TLE"}}), Has<fact::JudgedTwice>()));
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
  const Finished invalid = kata({"generate", "gcd", "--root", "root"});
  EXPECT_EQ(invalid.code, 1);
  EXPECT_THAT(invalid.out, HasSubstr("validator.py"));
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
  EXPECT_THAT(valuesOf<fact::InputMisfit>(verified().bad).value("why", ""), HasSubstr("line 2"));
  write("root/testdata/gcd/sample/09.in", "0 0\n");
  expectFault(Has<fact::InputRejected>({{"validator", "validator.py"}}));
}

TEST_F(OwnProblem, VerifyWantsASolutionAndACompiler) {
  environment.emplace_back("CXX=no-such-compiler");
  EXPECT_EQ(kata({"verify", "--root", "root"}).code, 3);
  environment.pop_back();
  fs::remove(path("root/solutions/gcd/reference.cpp"));
  expectFault(Has<fact::NoSolutions>({{"folder", "root/solutions/gcd"}}));
}

using OwnSolutions = FolderTest;

TEST_F(OwnSolutions, AreVerifiedInPlaceOfTheInstalledOnes) {
  write("solutions/n-queens/right.py", readFile(sourcePath("solutions/n-queens/backtracking.py")));
  const Words verify{"verify", "--format", "json"};
  const Verified sound(kata(verify));
  EXPECT_EQ(sound.code, 0) << sound;
  EXPECT_EQ(sound.good.json.size(), 1U);
  EXPECT_THAT(sound.good,
              Has<fact::AsExpected>({{"file", "solutions/n-queens/right.py"}, {"verdict", "AC"}}));
  write("solutions/n-queens/stub.py", "pass");
  write("solutions/n-quens/a.py", "pass");
  const FoundFacts faults = Verified(kata(verify)).bad;
  EXPECT_THAT(faults, Has<fact::NotAsExpected>(
                          {{"file", "solutions/n-queens/stub.py"}, {"expected", "AC"}, {"verdict", "CE"}}));
  EXPECT_THAT(faults, Has<fact::StrayFolder>({{"problem", "n-quens"}}));
  EXPECT_EQ(kata({"verify", "n-queens"}).code, 1);
  EXPECT_THAT(Verified(kata(verify + Words{"n-queens-one"})).bad, Has<fact::NoSolutions>());
}

TEST_F(OwnProblem, VerifyCatchesAMissedVerdict) {
  write("root/solutions/gcd/reference.cpp", replaceAll(solution(), "Expect: AC", "Expect: WA"));
  expectFault(Has<fact::NotAsExpected>({{"expected", "WA"}, {"verdict", "AC"}}));
}

TEST_F(OwnProblem, WordingGivesTheLineToAdd) {
  write("root/solutions/gcd/reference.cpp", replaceAll(solution(), "Expect: AC", ""));
  expectFault(Has<fact::NoExpectation>({{"verdict", "AC"}}));
  EXPECT_THAT(kata({"verify", "--root", "root"}).out, HasSubstr("// Expect: AC"));
}

TEST_F(OwnProblem, VerifyCatchesABadStarter) {
  write("root/problems/gcd/starter.cpp", solution());
  expectFault(Has<fact::StarterAccepted>());
  write("root/problems/gcd/starter.cpp", "int broken(");
  expectFault(Has<fact::DoesNotCompile>({{"file", "root/problems/gcd/starter.cpp"}}));
}

TEST_F(OwnProblem, VerifyCatchesARejectedAnswer) {
  write("root/problems/gcd/checker.cpp", "int main() { return 43; }");
  expectFault(Has<fact::AnswerRejected>());
}

TEST_F(OwnProblem, VerifyCatchesStrayAndUnpairedFiles) {
  for (const char* name : {"problems/gcd/notes.txt", "solutions/gcd/a.rs", "testdata/gcd/level-1/x.ans",
                           "testdata/gcd/extra/1.in", "solutions/other/a.cpp"})
    write(std::string("root/") + name, "1");
  const Verified checks = verified();
  EXPECT_EQ(checks.code, 1);
  EXPECT_THAT(checks.bad, Has<fact::StrayPart>({{"file", "root/problems/gcd/notes.txt"}}));
  EXPECT_THAT(checks.bad, Has<fact::StraySolution>({{"file", "root/solutions/gcd/a.rs"}}));
  EXPECT_THAT(checks.bad, Has<fact::Unpaired>({{"file", "root/testdata/gcd/level-1/x.ans"}}));
  EXPECT_THAT(checks.bad, Has<fact::StrayTestData>({{"file", "root/testdata/gcd/extra"}}));
  EXPECT_THAT(checks.bad, Has<fact::StrayFolder>({{"folder", "root/solutions/other"}}));
}

}  // namespace
}  // namespace kata
