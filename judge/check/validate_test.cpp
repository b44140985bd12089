#include "judge/model/facts/verify.hpp"
#include "judge/testing/verified.hpp"

namespace kata {
namespace {

// The little of testlib that a validator uses.
constexpr const char* kSmallTestlib = R"(#include <stdio.h>
#include <stdlib.h>
#define OK_EXIT_CODE 0
inline void registerValidation(int, char**) {}
inline void registerTestlibCmd(int, char**) {}
inline void readInt(int least, int most) {
  int n;
  if (scanf("%d", &n) == 1 && least <= n && n <= most) return;
  fputs("FAIL out of range", stderr);
  exit(3);
}
)";

struct ValidatorPlace {
  const char* name;
  const char* settings;
  const char* validatorFolder;
  const char* testFolder;
};

class TestlibValidator : public FolderTest, public testing::WithParamInterface<ValidatorPlace> {
 protected:
  TestlibValidator() {
    write(GetParam().settings, "limits: {time_limit: 5}");
    write(validatorFile("testlib.h"), kSmallTestlib);
    writeInput("21");
  }

  static std::string validatorFile(const std::string& name) { return GetParam().validatorFolder + name; }

  void writeInput(const std::string& input) const {
    write(GetParam().testFolder + std::string("1.in"), input);
    write(GetParam().testFolder + std::string("1.ans"), "42");
  }

  void writeValidator(const std::string& lastStatement) const {
    const std::string start = "#include \"testlib.h\"\nint main(int c, char** v) { registerValidation(c, v);";
    write(validatorFile("validator.cpp"), start + " readInt(1, 99); " + lastStatement + " }");
  }

  Verified verified() const { return Verified(kata({"verify", "p", "--format", "json"})); }
};

TEST_P(TestlibValidator, AcceptsWithZeroOr42) {
  for (const char* lastStatement : {"return 42;", ""}) {
    writeValidator(lastStatement);
    EXPECT_THAT(verified().good, Has<fact::InputsValid>({{"count", 1}})) << lastStatement;
  }
  writeInput("100");
  EXPECT_THAT(verified().bad, Has<fact::InputRejected>({{"message", "FAIL out of range"}}));
}

TEST_P(TestlibValidator, IsNotOneThatOnlyMentionsIt) {
  write(validatorFile("validator.cpp"), "// #include \"testlib.h\"\n// registerValidation\nint main() {}");
  EXPECT_THAT(verified().bad, AllOf(Has<fact::InputRejected>(), Has<fact::ValidatorExitedWithZero>()));
}

INSTANTIATE_TEST_SUITE_P(
    Formats, TestlibValidator,
    testing::Values(ValidatorPlace{"Kattis", "p/problem.yaml", "p/input_validators/v/", "p/data/secret/"},
                    ValidatorPlace{"Own", "problems/p/problem.yaml", "problems/p/", "testdata/p/level-1/"}),
    kByName);

}  // namespace
}  // namespace kata
