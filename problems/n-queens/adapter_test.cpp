#include "problems/n-queens/adapter.cpp"

#include <gmock/gmock.h>

namespace {

using Boards = std::vector<std::vector<int>>;

auto rejects(const char* why) {
  return testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(why));
}

TEST(BoardsAdapter, TurnsOtherFormsIntoZerosAndOnes) {
  EXPECT_EQ(fromDrawings(2, {{".Q", ".."}, {"1", "0", "0", "1"}}), (Boards{{0, 1, 0, 0}, {1, 0, 0, 1}}));
  EXPECT_EQ(fromRowNumbers(2, {{2, 2}}), (Boards{{0, 0, 1, 1}}));
  EXPECT_THAT([] { fromRowNumbers(2, {{1}}); }, rejects("1 values, but needs 2"));
  EXPECT_THAT([] { fromRowNumbers(2, {{0, 1}}); }, rejects("names row 0"));
  EXPECT_THAT([] { fromDrawings(2, {{"x..."}}); }, rejects("holds 'x'"));
}

}  // namespace
