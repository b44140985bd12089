// Each kata's board in a replay, for the forms in which programs keep its state.
#include "judge/testing/replaying.hpp"

namespace kata {
namespace {

struct BoardCase {
  const char* name;
  const char* problem;
  const char* input;
  const char* program;  // In Python. It need not solve the problem.
  const char* boards;   // All that are drawn, in order. Each is its squares, with a dot for an empty one.
};

class KataBoard : public ReplayTest, public testing::WithParamInterface<BoardCase> {};

TEST_P(KataBoard, DrawsTheState) {
  const auto& [name, problem, input, program, boards] = GetParam();
  write("mine.py", std::string("print(input())\n") + program);
  EXPECT_EQ(onPage({problem, "mine.py", "--input", write("input.txt", input)},
                   R"(return boards().filter(Boolean).join(" ").replaceAll("♛", "Q");)"),
            boards);
}

INSTANTIATE_TEST_SUITE_P(
    Katas, KataBoard,
    testing::Values(BoardCase{"QueensFromOne", "n-queens", "3", R"(x = [0] * 9
def go(k):
    for c in [1, 3] if k == 1 else [3] * (k == 2 and x[1] == 1):
        x[k] = c
        go(k + 1)
go(1)
)",
                              "......... Q........ Q....Q... ..Q......"},
                    BoardCase{"QueensAsTakenColumns", "n-queens-count", "3", R"(def go(row, columns, sums):
    for c in [[1], [2], []][row]:
        go(row + 1, columns | 1 << c, sums | 1 << row + c)
go(0, 0, 0)
)",
                              "......... .Q....... .Q...Q..."},
                    BoardCase{"QueensInStrings", "blocked-queens", R"(["..","*."])",
                              "b = ['..', '*.']\nb[0] = '.Q'\npass\n", ".... .Q.."},
                    BoardCase{"MazeAsMoves", "rat-in-a-maze", "1 1\n0 1",
                              "path = ''\npath += 'R'\npath += 'D'\npass\n", "●... →●.. →↓.●"},
                    BoardCase{"MazeAsMarks", "rat-in-a-maze", "1 1\n0 1",
                              "m = [[1, 1], [0, 1]]\nm[0][1] = 0\npass\n", ".... .●.."},
                    BoardCase{"Tour", "knights-tour", "2 3 0 0",
                              "b = [[-1] * 3, [-1] * 3]\nb[0][0] = 0\nb[1][2] = 1\npass\n",
                              "...... 0..... 0....1"},
                    BoardCase{"PackedTiles", "sliding-puzzle", "1 2 3\n4 0 5",
                              "state = (0x504321, 0)\nstate = (0x054321, 1)\npass\n", "1234.5 12345."},
                    BoardCase{"Colours", "graph-colouring", "2 [[0,1]] 2",
                              "c = [-1, -1]\nc[0] = 0\nc[1] = 1\npass\n", "01 0:01 0:01:1"},
                    BoardCase{"Word", "word-ladder", R"("ab" "cd" ["cb"])", "w = 'ab'\nw = 'cb'\npass\n",
                              "ababcd abcbcd"}),
    kByName);

using KataBoards = ReplayTest;

TEST_F(KataBoards, ASymbolThatBreaksARuleIsMarked) {
  write("mine.py", R"(def solveSudoku(board):
    row = next(row for row in board if "." in row)
    row[row.index(".")] = max(row)
)");
  EXPECT_EQ(onPage({"sudoku", "mine.py", "--test", "sample/03"},
                   R"(press("End"); return all("#board .square").length + " " + text("#board .clash");)"),
            "81 9|9|9");
}

}  // namespace
}  // namespace kata
