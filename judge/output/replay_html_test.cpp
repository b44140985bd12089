// The page of a replay, in a real browser.
#include "judge/testing/replaying.hpp"

namespace kata {
namespace {

class ReplayPage : public ReplayTest {
 protected:
  const Words queens{"n-queens", sourcePath("solutions/n-queens/backtracking.py")};
};

TEST_F(ReplayPage, KeysAndButtonsMoveThroughTheRun) {
  write("mine.py",
        "def inner(k):\n    return k\ndef outer():\n    a = inner(1)\n    return a + "
        "inner(41)\nprint(outer())\n");
  EXPECT_EQ(onPage({"double", "mine.py"}, R"(
    const lines = [];
    const note = () => lines.push(text("#source .current td:first-child"));
    for (const key of ["n", "ArrowRight", "o", "ArrowLeft", "u", "n", "End", "Home"]) press(key), note();
    for (const id of ["step", "over", "back"]) page.getElementById(id).click(), note();
    press(" ");
    lines.push(text("#play span"));
    press(" ");
    return [...lines, text("#play span"), text("#position")].join(" ");)"),
            "3 4 5 2 5 1 5 1 3 6 3 Pause Play Step 2 of 13");
}

TEST_F(ReplayPage, AListThatHasTheFocusKeepsOnlyItsOwnKeys) {
  EXPECT_EQ(onPage(queens, R"(
    for (const key of ["ArrowRight", " "])
      page.getElementById("board-variable").dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
    return slider.value + text("#play span");)"),
            "1Play");
}

TEST_F(ReplayPage, TheTreeGrowsAndAClickJumpsToACall) {
  EXPECT_EQ(onPage(queens, R"(
    const counts = () => [".row", ".row.success", ".row.dead-end"].map((selector) => all(selector).length).join("/");
    const found = [counts()];
    press("End");
    found.push(counts());
    const colourOf = (selector) => frames[0].getComputedStyle(all(selector)[0]).color;
    found.push(colourOf(".success") !== colourOf(".dead-end"));
    all(".row .call")[5].click();
    return [...found, counts(), text(".row.current .call"), text("#event"), board()].join(" ");)"),
            "0/0/0 18/9/8 true 6/0/1 fill(row=3) fill is called ♛......♛.♛......");
}

TEST_F(ReplayPage, TellsAYieldFromAReturnAndNamesTheStepBeforeACrash) {
  write("mine.py", "import os\ndef one():\n    yield 1\nlist(one())\nos.abort()\n");
  EXPECT_THAT(
      onPage({"double", "mine.py"}, R"(
    return Array.from({length: +slider.max + 1}, (_, step) => (slideTo(step), text("#event"))).join("|");)"),
      testing::ContainsRegex("one pauses at a yield.*one returns.line 5 runs next; then the run fails$"));
}

TEST_F(ReplayPage, ARowKeepsTheArgumentsThatDiffer) {
  write("mine.py", "def go(n, k):\n    if k < n: go(n, k + 1)\ngo(1, 0)\n");
  EXPECT_EQ(onPage({"double", "mine.py"}, R"(press("End"); return text(".row .call");)"),
            "go(k=0, …)|go(k=1, …)");
}

TEST_F(ReplayPage, EachContainerHasItsShapeAndTheChangeIsMarked) {
  write("mine.py", R"(import collections, heapq, queue
grid, line, heap, seen, pile = [[0, 0], [0, 0]], collections.deque([1]), [], {5}, queue.LifoQueue()
pile.put(1), pile.put(2), heapq.heappush(heap, 3), heapq.heappush(heap, 2), heapq.heappush(heap, 9)
grid[1][0] = 7; line.appendleft(4); seen.add(1)
print(42)
)");
  EXPECT_EQ(onPage({"double", "mine.py"}, R"(
    press("End");
    const selectors = [".grid td", ".deque .cell", ".stack .cell", ".heap .level", ".set .cell", "td .changed", "th.changed"];
    return selectors.map((selector) => text("#variables " + selector)).join(" ");)"),
            "0|0|7|0 4|1 2|1 2|39 1|5 4|7|1 line|grid|seen");
}

TEST_F(ReplayPage, FitsALaptopAndAPhone) {
  constexpr const char* kLayout = R"(
    slideTo(200);
    const boxes = ["source", "board", "variables", "tree", "play", "slider"].map((id) => page.getElementById(id).getBoundingClientRect());
    const width = page.documentElement.clientWidth;
    const areInSight = boxes.every((box) => box.left >= 0 && box.right <= width && box.width > 40 && box.height > 10);
    const line = all("#source .current")[0].getBoundingClientRect();
    const columns = new Set(boxes.slice(0, 4).map((box) => box.left)).size;
    return [areInSight, page.documentElement.scrollWidth <= width, line.top >= boxes[0].top && line.bottom <= boxes[0].bottom, columns].join();)";
  EXPECT_EQ(onPage(queens, kLayout, 1280), "true,true,true,3");
  EXPECT_EQ(onPage(queens, kLayout, 360), "true,true,true,1");
}

TEST_F(ReplayPage, UsersTextStaysText) {
  const std::string markup = "</div></script><img src=x><b>&amp;";
  write("<i>.py", "def f(s):\n    print(s)\n    return {s: [s]}\nf('" + markup + "')\n");
  EXPECT_EQ(onPage({"double", "<i>.py"}, R"(
    press("End");
    const isIn = (selector) => text(selector).includes("<img src=x><b>&amp;");
    return [all("img, b, i").length, ...["#source", "#variables", "#printed", "#summary"].map(isIn)].join();)"),
            "0,true,true,true,true");
  EXPECT_THAT(readFile(path("page.html")), HasSubstr("default-src 'none'"));
}

TEST_F(ReplayPage, SaysWhatIsLeftOut) {
  write("mine.py", "many = list(range(300))\nwhile True:\n    many[0] += 1\n");
  EXPECT_THAT(onPage({"double", "mine.py", "--steps", "20", "--time-limit", "0.3"},
                     R"(press("End"); return text("#notes") + text("#variables .remark");)"),
              AllOf(HasSubstr("first 20 steps"), HasSubstr("44 more left out")));
}

TEST_F(ReplayPage, AProblemBringsItsOwnBoardAndTheUserPicksTheVariable) {
  write("lamps/problem.yaml", "functions: [int lit(int n)]\n");
  write("lamps/1.in", "2");
  write("lamps/1.ans", "2");
  write("mine.py",
        "def lit(n):\n    fixed, lamps = [7, 7], [0, 0]\n    lamps[0] = 1\n    lamps[1] = 1\n    return 2\n");
  // The example of the manual.
  const std::string manual = readFile(sourcePath("docs/replay.md"));
  const std::size_t start = manual.find("defineBoard(");
  write("lamps/board.js", manual.substr(start, manual.find("```", start) - start) + "// </script>\n");
  EXPECT_EQ(onPage({"lamps", "mine.py"}, R"(
    const choice = page.getElementById("board-variable");
    const first = boards().join();
    choice.value = "fixed";
    choice.dispatchEvent(new Event("change"));
    return [text("#board-variable option"), first, board()].join(" ");)"),
            "lamps|fixed ,00,10,11 77");
  write("lamps/board.js", "defineBoard(() => { throw 'oops'; });");
  EXPECT_THAT(onPage({"lamps", "mine.py"}, R"(return text("#board") + text("#position");)"),
              AllOf(HasSubstr("oops"), HasSubstr("Step 1 of")));
}

}  // namespace
}  // namespace kata
