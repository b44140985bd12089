// What a replay shows of a Python program.
#include "judge/model/facts/replay.hpp"
#include "judge/testing/replaying.hpp"

namespace kata {
namespace {

using ReplayOfPython = ReplayTest;

TEST_F(ReplayOfPython, ShowsEachKindOfValueAndRunsNoneOfTheUsersCode) {
  write("mine.py", R"(import collections, enum, queue
Place = collections.namedtuple("Place", "row column")
class Colour(enum.Enum):
    RED = 1
class Noisy:
    __slots__ = ("known", "unset")
    def __init__(self): self.known = 1
    def __getattr__(self, name): print("asked")
    def __repr__(self): print("asked")
class NoisyList(list):
    def __iter__(self): print("asked")
    def __len__(self): print("asked")
def main():
    grid = [[0] * 2] * 2
    grid[0][1] = True
    table = collections.defaultdict(list)
    table[1, 2].append(Colour.RED)
    marks, todo, place, noisy, own = {20, 3}, collections.deque([0.5, None]), Place(1, 2), Noisy(), NoisyList([4])
    pile = queue.LifoQueue()
    pile.put(1), pile.put(2)
    loop = [1]
    loop.append(loop)
    many, large, huge, rest = list(range(300)), 10**30, 10**5000, iter([1])
    print(42 * next(rest))
main()
)");
  const auto replay = replayed({"double", "mine.py"});
  const auto variables = variablesOf(replay, "main");
  expectVariables(variables,
                  R"x({"grid": [[0, true], [0, true]], "table": {"[1,2]": ["RED"]}, "marks": [3, 20],
    "todo": [0.5, null], "place": {"row": 1, "column": 2}, "noisy": {"known": 1}, "own": [4], "pile": [1, 2],
    "loop": [1, {"(not shown)": "contains itself"}], "large": "1000000000000000000000000000000",
    "huge": {"(not shown)": "number too long to show"}, "rest": {"(not shown)": "object that cannot be shown"},
    "Place": "none", "main": "none"})x");
  EXPECT_EQ(variables["many"].back().dump(), R"x({"(left out)":44})x");
  EXPECT_THAT(factsOf(replay), AllOf(Has<fact::SameWhenRecorded>(), Has<fact::ValuesCut>()));
}

TEST_F(ReplayOfPython, FollowsGeneratorsExceptionsThreadsAndModules) {
  write("part.py", "def count(k):\n    yield k\n    if k:\n        yield from count(k - 1)\n");
  write("mine.py", R"(import threading
from part import count
def fail(k):
    try:
        fail(k - 1) if k else 1 / 0
    finally:
        k = 9
def main():
    try:
        fail(1)
    except ZeroDivisionError:
        print(42 * sum(k for k in count(1)))
thread = threading.Thread(target=main)
thread.start()
thread.join()
)");
  const auto replay = replayed({"double", "mine.py"});
  EXPECT_EQ(ofCalls(replay, "count", "result").dump(), "[[1,0],[0]]");
  EXPECT_EQ(ofCalls(replay, "count", "parent").dump(), "[0,3]");
  EXPECT_EQ(ofCalls(replay, "fail", "returned").dump(), "[false,false]");
  EXPECT_EQ(ofCalls(replay, "fail", "arguments").dump(), R"([{"k":1},{"k":0}])");
  EXPECT_EQ(ofCalls(replay, "main", "returned").dump(), "[true]");
  EXPECT_THAT(replay["steps"].dump(), HasSubstr(R"(part.py","gone":[],"line":4)"));
}

TEST_F(ReplayOfPython, ShowsTheFieldsOfSelfAndTheArgumentsAsOnEntry) {
  write("mine.py",
        "class Solution:\n    def subsets(self, nums):\n        self.found = [nums.pop()]\n        return "
        "[]\n");
  const auto replay = replayed({"subsets", "mine.py", "--input", "-"}, "[1,2]");
  EXPECT_EQ(replay["calls"][0]["arguments"].dump(), R"({"nums":[1,2]})");
  expectVariables(variablesOf(replay, "subsets"), R"({"nums": [1], "self.found": [2]})");
}

}  // namespace
}  // namespace kata
