#include "judge/testing/checker_test_base.hpp"

namespace kata {
namespace {

TEST_F(CheckerTest, EstimateMustBeWithinFivePercent) {
  const auto checked = [&](const char* output) { return check("n-queens-estimate", "8 1", "92", output); };
  for (const char* output : {"87.5", "9.65e1"}) EXPECT_EQ(checked(output), "accepted");
  for (const char* output : {"87.3", "96.7", "nan", "inf"})
    EXPECT_THAT(checked(output), HasSubstr("from 87.4 to 96.6"));
  EXPECT_THAT(checked("about 92"), HasSubstr("must be one number"));
  EXPECT_EQ(check("n-queens-estimate", "3 1", "0", "0"), "accepted");
}

}  // namespace
}  // namespace kata
