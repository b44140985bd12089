#include "judge/testing/checker_test_base.hpp"

namespace kata {
namespace {

TEST_F(CheckerTest, CountMustBeExact) {
  const auto checked = [&](const char* output) { return check("n-queens-count", "13", "73712", output); };
  EXPECT_EQ(checked(" 73712\r\n"), "accepted");
  EXPECT_THAT(checked("0"), testing::EndsWith("is 73712, not 0.\n"));
  EXPECT_THAT(checked("8176"), HasSubstr("too narrow"));
  EXPECT_THAT(checked("81782"), testing::EndsWith("is 73712, not 81782.\n"));
  EXPECT_THAT(checked(""), HasSubstr("empty"));
  for (const char* output : {"73712 1", "73712.0", "-73712", "99999999999999999999"})
    EXPECT_THAT(checked(output), HasSubstr("must be one number"));
}

using LenientCount = CheckerTest;

TEST_F(LenientCount, IsTheLastNumber) {
  const auto checked = [&](const char* output) {
    return check("n-queens-count", "11", "2680", output, {"lenient"});
  };
  for (const char* output : {"N? Solutions for 11: 2680.\n", "2,680 ways", "total --2680"})
    EXPECT_EQ(checked(output), "accepted") << output;
  for (const char* output : {"2680 for 11", "-2680", "0.2680", "12,680", "none"})
    EXPECT_THAT(checked(output), testing::StartsWith("rejected")) << output;
}

}  // namespace
}  // namespace kata
