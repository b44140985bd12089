#include "judge/cli/request.hpp"
#include "judge/language/tool.hpp"
#include "judge/output/bench_pages.hpp"
#include "judge/output/pages.hpp"
#include "judge/support/console.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

std::string drawnBy(const fs::path& gnuplot, const std::string& script) {
  const Descriptor input = memoryFile(script);
  const ToolResult result =
      runTool({.arguments = {gnuplot},
               .policy = {.readable = {"/usr", "/etc/fonts", gnuplot.parent_path().parent_path()}},
               .input = &input},
              {}, {20, 2048 * kMiB, 64 * kMiB});
  if (!result.succeeded) throw JudgeError("gnuplot failed: " + result.errors.substr(0, 500));
  return result.output;
}

}  // namespace

int benchCommand(const Request& request) {
  const Problem problem = request.problem();
  const BenchPlan plan{.sizes = request.sizes(),
                       .runs = static_cast<int>(request.number("runs", 1, 1000, true).value_or(5)),
                       .predicts = request.has("predict"),
                       .draws = !request.text("out").empty()};
  if (plan.sizes.empty())
    throw UsageError("give the sizes to measure, such as --sizes 1..20 or --sizes 8,16,32");
  const auto predicted = request.number("predict", 1, 1e12, true);
  const fs::path gnuplot = findProgram("gnuplot");
  if (request.has("out") && gnuplot.empty())
    throw JudgeError("the plots need gnuplot:  sudo apt-get install gnuplot-nox");
  Builder builder;
  const Judge judge(problem, builder);
  showStatus("Compiling...");
  Bench bench(judge, request.rules(judge), request.generator(problem), request.against());
  std::vector<Contender> contenders;
  for (const auto& file : request.has("together") ? Words{""} : request.files()) {
    const Submission whole =
        file.empty() ? request.submission() : loadSubmission(file, request.sourceOptions());
    const auto programs = request.chosen(programsIn(judge.recipe(), whole));
    if (programs.empty()) throw UsageError(whole.name + " holds no program");
    for (const Submission& program : programs) {
      const Contender& own = contenders.emplace_back(bench.contender(program));
      if (own.build.failure) {
        warn(failureText(assess({.buildFailure = own.build.failure}), {}));
        return 1;
      }
      if (std::count_if(contenders.begin(), contenders.end(),
                        [&](const Contender& other) { return other.label == own.label; }) > 1)
        throw UsageError(own.label + " is named twice");
    }
  }
  const fs::path folder = request.text("out");
  const Descriptor lock = folder.empty() ? Descriptor() : claimFolder(folder, "bench");
  SampleStore samples(folder);
  BenchReport report{problem, samples.used, predicted};
  for (const Contender& contender : contenders)
    report.files.push_back(bench.measure(contender, plan, samples));
  print(request.wantsText() ? benchText(report) : benchJson(report));
  if (folder.empty()) return 0;
  auto charts = benchCharts(report);
  for (Chart& chart : charts) {
    chart.text = drawnBy(fs::canonical(gnuplot), chart.text);
    replaceFile(folder / (chart.name + ".svg"), chart.text);
  }
  replaceFile(folder / "index.html", benchHtml(report, charts));
  warn(wroteLine(folder / "index.html"));
  return 0;
}

}  // namespace kata
