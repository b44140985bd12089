#include <algorithm>
#include <numeric>
#include <random>

#include "judge/testing/checker_test_base.hpp"
#include "problems/common/placement.hpp"

namespace kata {
namespace {

TEST_F(CheckerTest, PlacementFaultsAreNamed) {
  const auto checked = [&](const char* output) { return check("n-queens-one", "4 1", "exists", output); };
  EXPECT_EQ(checked("1 3 0 2\n"), "accepted");
  EXPECT_THAT(checked("0 3 1 2"), HasSubstr("rows 3 and 4 share a diagonal.\n\n    1 2 3 4\n"));
  EXPECT_THAT(checked("2 4 1 3"), HasSubstr("value 2 is 4, but the columns of 4 queens run from 0 to 3"));
  EXPECT_THAT(checked("1 3 0"), HasSubstr("It has 3"));
  EXPECT_THAT(checked("none"), HasSubstr("there is a solution"));
  EXPECT_THAT(checked("1 3 x"), HasSubstr("Value 3 is not a column"));
  EXPECT_EQ(check("n-queens-one", "3 1", "none", "none\n"), "accepted");
  EXPECT_THAT(check("n-queens-one", "3 1", "none", "0 2 1"), HasSubstr("must be 'none'"));
  EXPECT_EQ(check("n-queens-one", "3 1", "maybe", "none"), "judge error");
}

TEST(Placement, AgreesWithTestingEveryPair) {
  std::mt19937 random(3);
  int solutions = 0;
  for (int round = 0; round < 20000; ++round) {
    std::vector<int> columns(1 + random() % 7);
    std::iota(columns.begin(), columns.end(), 0);
    std::shuffle(columns.begin(), columns.end(), random);
    if (round % 2 == 0) columns[random() % columns.size()] = columns[0];
    const auto picture = queens::pictureWithAttacks(columns);
    const auto attack = queens::findAttack(columns);
    ASSERT_EQ(attack.has_value(), contains(join(picture, ""), "X"));
    ASSERT_TRUE(!attack ||
                (queens::attacks(attack->first, attack->second) && attack->first.row < attack->second.row));
    solutions += attack ? 0 : 1;
  }
  EXPECT_GT(solutions, 100);
}

using LenientPlacement = CheckerTest;

TEST_F(LenientPlacement, IsTheLastBoard) {
  const auto checked = [&](const std::string& output) {
    return check("n-queens-one", "4", readFile(sourcePath("testdata/n-queens-one/sample/04.ans")), output,
                 {"lenient"});
  };
  const std::string start = "Start:\nQ...\nQ...\nQ...\nQ...\n";
  const std::string solved = "Solved:\n.Q..\n...Q\nQ...\n..Q.\n";
  EXPECT_EQ(checked(start + solved), "accepted");
  EXPECT_THAT(checked(solved + start), HasSubstr("not a solution"));
  EXPECT_THAT(checked("QQ..\n....\nQ...\n..Q.\n"), HasSubstr("one queen in each row"));
  EXPECT_THAT(checked(solved + "Q...\n"), HasSubstr("cut short"));
  EXPECT_THAT(checked("I give up"), testing::StartsWith("rejected"));
  EXPECT_EQ(check("n-queens-one", "3", "none", "No solution", {"lenient"}), "accepted");
}

}  // namespace
}  // namespace kata
