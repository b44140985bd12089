#include <csignal>
#include <nlohmann/json.hpp>
#include <random>

#include "judge/inspect/samples.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

TEST(Growth, PicksTheModelThatMadeThePoints) {
  const std::vector<std::pair<const char*, Curve>> truths{
      {"power", [](double n) { return 3 * n * n; }},
      {"exponential", [](double n) { return std::pow(2, n) / 7; }},
      {"factorial", [](double n) { return std::tgamma(n + 1) / std::pow(2.5, n); }}};
  for (const auto& [name, truth] : truths) {
    std::vector<Point> points;
    for (double n = 5; n <= 12; ++n) points.push_back({n, truth(n)});
    const auto found = forecast(points);
    EXPECT_EQ(found->fit.model->name, name);
    EXPECT_NEAR(found->fit.at(30) / truth(30), 1, 1e-6);
    EXPECT_EQ(found->heldBack.size(), 2);
  }
  EXPECT_FALSE(forecast({{1, 0}, {2, 4}, {3, 9}}));
}

TEST(Growth, ItsIntervalHoldsAbout95Percent) {
  std::mt19937 random(1);
  std::normal_distribution noise(0.0, 0.1);
  int held = 0;
  for (int round = 0; round < 2000; ++round) {
    std::vector<Point> points;
    for (double n = 1; n <= 4; ++n) points.push_back({n, std::exp(n + noise(random))});
    const auto [low, high] = Fit(exponentialModel(), points).intervalAt(9);
    const double next = std::exp(9 + noise(random));
    held += low <= next && next <= high ? 1 : 0;
  }
  EXPECT_NEAR(held, 1900, 40);
}

class Benching : public FolderTest {
 protected:
  // Right below 5. From there it is wrong with even seeds, and from 7 it never ends.
  Benching() {
    fs::create_directory(path("bare"));
    write("gen.py", "import sys\nprint(*sys.argv[1:])");
    write("good.py", "n = int(input().split()[0])\nassert n != 2\nprint(n)");
    write(kName,
          "import sys\nn, seed = map(int, input().split())\nwhile n >= 7: pass\nprint(n + (n >= 5 and seed % "
          "2 == 0))\n"
          "print(f'kata: nodes={3 ** n}\\nkata: a<b>\\'`c`=1\\nkata: cost=2\\nkata: cost=0\\nkata: x=oops', "
          "file=sys.stderr)");
  }
  static constexpr const char* kName = "=it's `a` <b>.py";
  static Words line(const std::string& more) {
    return Words{"bench", "bare", kName} +
           splitWords("--generator gen.py --against good.py --runs 3 --time-limit 1 " + more);
  }
};

TEST_F(Benching, CountsWhatIsSolvedUncheckedAndStopped) {
  const Finished finished = kata(line("--sizes 1..9 --predict 20 --format json"));
  ASSERT_EQ(finished.code, 0) << finished;
  const auto report = nlohmann::json::parse(finished.out);
  const auto& rows = report["rows"];
  ASSERT_EQ(rows.size(), 7);
  EXPECT_EQ(rows[1]["unchecked"], 3);
  EXPECT_EQ(rows[1]["solved"], 0);
  EXPECT_EQ(rows[3]["solved"], 3);
  EXPECT_EQ(rows[4]["solved"], 2);
  EXPECT_EQ(rows[4]["counters"], nlohmann::json({{"nodes", 243}, {"cost", 0}, {"a<b>'`c`", 1}}));
  EXPECT_EQ(rows[6]["stopped_by"], "TLE");
  EXPECT_NEAR(report["predictions"][0]["counters"]["nodes"]["value"].get<double>(), std::pow(3, 20), 1e3);
}

TEST_F(Benching, WordingSaysWhatIsNotKnown) {
  EXPECT_THAT(kata(line("--sizes 1,2 --predict 9")).out,
              AllOf(HasSubstr("No forecast of time"), HasSubstr("Unchecked")));
}

TEST_F(Benching, GoesOnFromItsSamplesAndKeepsThoseOfAnEarlierVersion) {
  auto first = start(builtProgram("kata"), line("--sizes 3,4,7 --out o"));
  ASSERT_TRUE(eventually([&] {
    return fs::exists(path("o/samples.csv")) && contains(readFile(path("o/samples.csv")), ",4,3,AC");
  }));
  kill(first.pid(), SIGKILL);
  first.finish();
  const std::string before = readFile(path("o/samples.csv"));
  EXPECT_THAT(kata(line("--sizes 3..5 --out o")).out, testing::ContainsRegex("3 +3/3.*4 +3/3.*5 +2/3"));
  EXPECT_THAT(readFile(path("o/samples.csv")), testing::StartsWith(before));
  EXPECT_EQ(inBrowser("o/index.html",
                      "[page.querySelector('h2').innerText, page.querySelectorAll('svg').length, "
                      "page.querySelector('svg').textContent.includes(page.querySelector('h2').innerText)]"),
            std::string(kName) + ",6,true");
  write(kName, "print(0)");
  EXPECT_THAT(kata(line("--sizes 3 --out o")).out, HasSubstr("0/3"));
  EXPECT_THAT(readFile(path("o/samples.csv")), testing::StartsWith(before));
}

TEST_F(Benching, SamplesAreMeasuredAgainWhenAModuleOrTheReferenceChanges) {
  write("gen.py", "from part import size\nprint(size, 1)");
  const auto solved = [&] {
    return nlohmann::json::parse(kata(line("--sizes 3 --out o --format json")).out)["rows"][0]["solved"];
  };
  write("part.py", "size = 3");
  EXPECT_EQ(solved(), 3);
  write("part.py", "size = 2");  // The reference fails on that.
  EXPECT_EQ(solved(), 0);
  write("good.py", "print(2)");
  EXPECT_EQ(solved(), 3);
}

TEST_F(Benching, Version1IsReadAndNothingElseIsOverwritten) {
  write("o/samples.csv",
        "version,file,key,size,run,status,cpu_ms,memory_kib,counter:nodes\n1,a.py,k,4,1,AC,12.500,9000,17\n");
  EXPECT_EQ(SampleStore(path("o")).find("a.py", "k", 4, 1)->counters.at("nodes"), 17);
  EXPECT_THAT(kata(line("--sizes 3 --out o")).err, HasSubstr("left alone"));
  write("o/.kata-bench", "");
  write("o/samples.csv", replaceAll(readFile(path("o/samples.csv")), "\n1,", "\n2,"));
  EXPECT_THAT(kata(line("--sizes 3 --out o")).err, HasSubstr("of version 2"));
  for (const char* sizes : {"5..1", "a", "1..", "1..99999"})
    EXPECT_EQ(kata(line("--sizes") + Words{sizes}).code, 2) << sizes;
}

// The manual's own files and commands.
TEST_F(Benching, TheManualsAssignmentWorks) {
  const std::string manual = readFile(sourcePath("docs/measuring.md"));
  std::string name;
  std::string code;
  std::vector<Words> commands;
  bool inside = false;
  for (const auto text : split(std::string_view(manual).substr(0, manual.find("## Reference")), '\n')) {
    if (text.starts_with("`") && text.ends_with("`:")) name = text.substr(1, text.size() - 3);
    if (text.starts_with("kata ")) commands.push_back(splitWords(text.substr(5)));
    if (text.starts_with("```") && !(inside = !inside) && !name.empty()) write(std::exchange(name, ""), code);
    code = text.starts_with("```") ? "" : code + std::string(text) + "\n";
  }
  ASSERT_EQ(commands.size(), 3);
  for (const Words& command : commands) {
    // Tighter limits, only to be done sooner.
    const Finished finished =
        kata(command + (command[0] == "bench" ? splitWords("--time-limit 0.2") : Words()));
    EXPECT_EQ(finished.code, 0) << finished;
  }
  EXPECT_THAT(readFile(path("part-a/index.html")),
              AllOf(HasSubstr("Forecast of nodes at size 30"), HasSubstr("arithmetic")));
  EXPECT_THAT(readFile(path("part-b/index.html")),
              AllOf(HasSubstr("cost at each of its reports"), HasSubstr(" Q ")));
  for (const char* plot : {"time", "memory", "solved"})
    EXPECT_THAT(readFile(path("part-b/") / (plot + std::string(".svg"))), HasSubstr("annealing.py"));
}

}  // namespace
}  // namespace kata
