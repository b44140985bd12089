#include <unistd.h>

#include <set>
#include "judge/figures/statistics.hpp"
#include "report/study/journal.hpp"
#include "report/study/measure.hpp"
#include "report/study/page.hpp"
#include "report/study/render.hpp"
#include "report/testing/published.hpp"

namespace study {
namespace {

using Study = kata::FolderTest;

TEST(Statistics, MatchWorkedExamples) {
  EXPECT_DOUBLE_EQ(median({9, 1, 3, 2}), 2.5);
  EXPECT_DOUBLE_EQ(standardDeviation({1, 2, 3}), 1);
  const auto weights =
      leastSquares({{0, 1}, {1, 2}, {2, 5}}, {[](double) { return 1.0; }, [](double x) { return x; }});
  EXPECT_NEAR(weights[0], 2.0 / 3, 1e-12);
  EXPECT_NEAR(weights[1], 2, 1e-12);
}

TEST(Wording, OfNumbers) {
  EXPECT_EQ(grouped(39029188884), "39,029,188,884");
  EXPECT_EQ(rounded(3.3731e20), "3.37×10²⁰");
  EXPECT_EQ(rounded(999.7), "1,000");
  EXPECT_EQ(duration(0.01234), "12.3\u00A0ms");
  EXPECT_THROW(Page().fill("{{missing}}"), std::runtime_error);
}

TEST_F(Study, AnInterruptedRunGoesOn) {
  int measured = 0;
  const auto measure = [&] { return std::vector<Values>{{std::to_string(++measured)}}; };
  Journal(path("j.csv"), {"task", "value"}, 1).task({"a"}, measure);
  Journal again(path("j.csv"), {"task", "value"}, 1);
  EXPECT_EQ(again.task({"a"}, measure).first().number("value"), 1);
  again.task({"b"}, measure);
  EXPECT_EQ(readFile(path("j.csv")), "task,value\na,1\nb,2\n");
}

TEST_F(Study, ARunPastItsCapIsStopped) {
  EXPECT_THAT(inOwnProcess(1, [] { return std::vector<Values>{{std::to_string(sleep(60))}}; }),
              testing::IsEmpty());
}

TEST_F(Study, TheCommittedWriteUpComesFromTheCommittedData) {
  // As a spreadsheet on Windows would save it.
  for (const auto& file : kata::visibleEntries(sourcePath("report/data"))) {
    write("data/" + file.filename().string(),
          "\xEF\xBB\xBF" + kata::replaceAll(readFile(file), "\n", "\r\n"));
  }
  render(sourcePath("report"), path("data"), path("out"));
  EXPECT_TRUE(readFile(path("out/README.md")) == readFile(sourcePath("report/README.md")))
      << "run report/run --render";

  // Version 1.1 tried the settings at N = 6 alone.
  const std::string settings = readFile(sourcePath("report/data/settings.csv"));
  write("data/settings.csv", settings.substr(0, settings.find("\n10,") + 1));
  render(sourcePath("report"), path("data"), path("one-size"));
  EXPECT_TRUE(readFile(path("one-size/README.md")) == readFile(path("out/README.md")));

  // Version 1.0 wrote neither of these.
  for (const char* name : {"data/walks.csv", "data/settings.csv"}) ASSERT_TRUE(fs::remove(path(name)));
  render(sourcePath("report"), path("data"), path("old"));
  EXPECT_TRUE(readFile(path("old/README.md")) == readFile(path("out/README.md")));

  write("data/local.csv", "experiment,n\nscaling\n");
  EXPECT_THAT([&] { render(sourcePath("report"), path("data"), path("out")); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("local.csv, line 2")));
}

TEST_F(Study, NoFigureDrawsTwoLinesInOneColour) {
  render(sourcePath("report"), sourcePath("report/data"), path("out"));
  int lines = 0;
  for (const fs::path& figure : kata::visibleEntries(path("out/figures"))) {
    const std::string script = readFile(figure);
    std::set<std::string_view> colours;
    for (const std::string_view plot : split(script, '\n')) {
      // A line without a title only carries another on.
      if (!contains(plot, "' title '") || contains(plot, " title ''")) continue;
      EXPECT_TRUE(colours.insert(plot.substr(plot.find("lc '"), 12)).second) << figure << plot;
      ++lines;
    }
  }
  EXPECT_GT(lines, 30);
}

TEST_F(Study, MeasuringRecordsCapsAndSeeds) {
  const Scale tiny{7, 60, 1, 0.001, 0.0001, 1, 2, 21};
  recordMachine(path("data"), tiny);
  EXPECT_THROW(recordMachine(path("data"), Scale()), std::runtime_error);
  measureBlindSearch(path("data"), tiny);
  measureLocalSearch(path("data"), tiny);
  measureMoves(path("data"), tiny);
  EXPECT_EQ(readFile(path("data/walks.csv")), readFile(sourcePath("report/data/walks.csv")));
  const Table counts = Table::load(path("data/counts.csv")).where("problem", "count");
  EXPECT_EQ(counts.where("algorithm", "bfs-unpruned").where("n", 7).first().text("status"), "memory");
  EXPECT_EQ(counts.where("algorithm", "dfs").where("n", 7).numbers("solutions"), std::vector<double>(2, 40));
  EXPECT_EQ(Table::load(path("data/local.csv")).where("experiment", "best").first().text("seed"), "1001");
}

}  // namespace
}  // namespace study
