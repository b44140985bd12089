#include <algorithm>
#include <random>

#include "judge/testing/checker_test_base.hpp"

namespace kata {
namespace {

class BoardsChecker : public CheckerTest {
 protected:
  const std::string answer = readFile(sourcePath("testdata/n-queens/level-1/05.ans"));
  const std::vector<std::string_view> lines = split(answer, '\n');
  std::mt19937 random{1};

  std::string checked(const std::string& output) const { return check("n-queens", "5", answer, output); }
};

TEST_F(BoardsChecker, AcceptsAnyOrderAndLineEnd) {
  Words boards(lines.begin(), lines.end());
  for (int round = 0; round < 30; ++round) {
    std::shuffle(boards.begin(), boards.end(), random);
    EXPECT_EQ(checked(join(boards, std::array{"\n", " \n", "\r\n"}[round % 3])), "accepted");
  }
  EXPECT_EQ(check("n-queens", "3", "", "\n"), "accepted");
}

TEST_F(BoardsChecker, RejectsAnyOneChangeToABoard) {
  for (int round = 0; round < 200; ++round) {
    std::string output = answer;
    const std::size_t value = random() % (answer.size() / 2) * 2;
    const Words changes{
        output[value] == '0' ? "1" : "0", "",  "2", "-1", "0 0", "Q", "01", std::string(1, '\0'),
        std::string(99, '\x80'),          "\n"};
    EXPECT_THAT(checked(output.replace(value, 1, changes[random() % changes.size()])),
                testing::StartsWith("rejected"))
        << output;
  }
}

TEST_F(BoardsChecker, NamesEachFault) {
  const std::string first = std::string(lines[0]) + "\n";
  EXPECT_THAT(checked("N is 5\n" + answer), HasSubstr("stderr is free"));
  EXPECT_THAT(checked("5\n" + answer), Not(HasSubstr("stderr is free")));
  EXPECT_THAT(checked("[]\n"), HasSubstr("has 0 values"));
  EXPECT_THAT(checked(answer + first), HasSubstr("came 2 times"));
  EXPECT_THAT(checked(answer.substr(first.size())),
              HasSubstr("9 of the 10 boards came, and those are valid"));
  EXPECT_THAT(checked(replaceAll(answer, "\n", " ")), HasSubstr("250 values, but a board needs 25"));
  EXPECT_THAT(check("n-queens", "2", "", "1 1 0 0"), HasSubstr("columns 1 and 2 share row 1"));
  EXPECT_THAT(check("n-queens", "2", "", "1 0 1 0"), HasSubstr("rows 1 and 2 share a column"));
}

class HomeworkChecker : public CheckerTest {
 protected:
  std::string checked(const std::string& output) const {
    return check("n-queens", "4", readFile(sourcePath("testdata/n-queens/sample/04.ans")), output,
                 {"lenient"});
  }
};

TEST_F(HomeworkChecker, FindsTheBoardsInAnyLayout) {
  for (const char* output : {
           "Enter N: Solution 1:\n. Q . .\n. . . Q\nQ . . .\n. . Q .\n\nSolution 2:\n. . Q .\nQ . . .\n. . . "
           "Q\n. Q . .\nTotal: 2",
           "-*--\r\n---*\r\n*---\r\n--*-\r\n----\r\n--*-\r\n*---\r\n---*\r\n-*--\r\n",
           "  1 2 3 4\n1 □ ♛ □ □\n2 □ □ □ ♛\n3 ♛ □ □ □\n4 □ □ ♛ □\n1 □ □ ♛ □\n2 ♛ □ □ □\n3 □ □ □ ♛\n4 □ ♛ □ "
           "□\n",
           "n? [[1, 3, 0, 2], [2, 0, 3, 1]]",
           "1) 2 4 1 3\n2) 3 1 4 2\n",
           "Size? 2413\n3142\n",
           "1302\n2031\n2 solutions\n",
           "-\tQ1\t-\t-\n-\t-\t-\tQ2\nQ3\t-\t-\t-\n-\t-\tQ4\t-\n\n- - Q1 -\nQ2 - - -\n- - - Q3\n- Q4 - -\n",
           "0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0\n\n0 0 1 0\n2 0 0 0\n0 0 0 3\n0 4 0 0\n",
       })
    EXPECT_EQ(checked(output), "accepted") << output;
  EXPECT_EQ(check("n-queens", "1", "1", "N = 1\n1\nQ\n", {"lenient"}), "accepted");
  EXPECT_EQ(check("n-queens", "3", "", "No solution for 3\n", {"lenient"}), "accepted");
}

TEST_F(HomeworkChecker, StillJudgesTheSearch) {
  const std::string first = ".Q..\n...Q\nQ...\n..Q.\n";
  EXPECT_THAT(checked(first), HasSubstr("1 of the 2 boards"));
  EXPECT_THAT(checked(first + first), HasSubstr("came 2 times"));
  EXPECT_THAT(checked(first + "Q...\n.Q..\n..Q.\n...Q\n"), HasSubstr("diagonal"));
  EXPECT_THAT(checked(first + "..Q.\nQ...\n"), HasSubstr("cut short"));
  EXPECT_THAT(checked(first + "..Q.\nX...\n...Q\n.Q..\n"), HasSubstr("more than two symbols"));
  EXPECT_THAT(checked("2 4 1 3\n3 1 7 2\n"), HasSubstr("off the board"));
  EXPECT_THAT(checked("2413\n3142\n1234\n"), HasSubstr("diagonal"));
  EXPECT_THAT(checked("2413\n3142\n2222\n"), HasSubstr("column"));
  EXPECT_THAT(checked("There are 2 solutions\n"), testing::StartsWith("rejected"));
}

TEST_F(BoardsChecker, BlamesFaultyTestDataOnTheJudge) {
  EXPECT_EQ(check("n-queens", "1", "", "1"), "judge error");
  EXPECT_EQ(check("n-queens", "1", "x", "1"), "judge error");
  EXPECT_EQ(check("n-queens", "", "1", "1"), "judge error");
}

}  // namespace
}  // namespace kata
