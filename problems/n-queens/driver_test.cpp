// The driver's side of the forms that no solution here uses.
#include <gmock/gmock.h>

// The test program has a main of its own.
#define main driverMain
#include "problems/n-queens/driver.cpp"
#undef main

void kata_entry::solve(int /*n*/) {}

namespace {

std::string printedFor(const std::string& squares, const std::vector<int>& rows) {
  testing::internal::CaptureStdout();
  for (const char square : squares) kata_entry::printSquare(square);
  for (const int row : rows) kata_entry::noteRowOfNextColumn(row);
  kata_entry::endBoard(2);
  return testing::internal::GetCapturedStdout();
}

TEST(BoardsDriver, TurnsOtherFormsIntoZerosAndOnes) {
  EXPECT_EQ(printedFor(".Q..", {}), "0 1 0 0\n");
  EXPECT_EQ(printedFor("", {2, 2}), "0 0 1 1\n");
  EXPECT_THAT(printedFor("", {1}), testing::HasSubstr("1 values, but needs 2"));
  EXPECT_THAT(printedFor("", {0, 1}), testing::HasSubstr("names row 0"));
  EXPECT_THAT(printedFor("x...", {}), testing::HasSubstr("holds 'x'"));
}

}  // namespace
