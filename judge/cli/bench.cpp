#include "judge/cli/request.hpp"
#include "judge/language/tool.hpp"
#include "judge/output/bench_pages.hpp"
#include "judge/output/pages.hpp"
#include "judge/output/wording.hpp"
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

const Model* chosenModel(const Request& request) {
  if (!request.has("model")) return nullptr;
  if (!request.has("predict")) throw UsageError("--model goes with --predict");
  for (const Model* model : growthModels()) {
    if (model->name == request.text("model")) return model;
  }
  throw UsageError("--model takes power, exponential or factorial, not '" + request.text("model") + "'");
}

std::vector<Submission> programsToMeasure(const Request& request, const Judge& judge) {
  std::vector<Submission> all;
  for (const auto& file : request.has("together") ? Words{""} : request.files()) {
    const Submission whole =
        file.empty() ? request.submission() : loadSubmission(file, request.sourceOptions());
    const auto programs = request.chosen(programsIn(judge.recipe(), whole));
    if (programs.empty()) throw UsageError(whole.name + " holds no program");
    all.insert(all.end(), programs.begin(), programs.end());
  }
  return all;
}

void writeBenchFolder(const BenchReport& report, const fs::path& folder, const fs::path& gnuplot) {
  auto charts = benchCharts(report);
  for (Chart& chart : charts) {
    chart.text = drawnBy(fs::canonical(gnuplot), chart.text);
    replaceFile(folder / (chart.name + ".svg"), chart.text);
  }
  replaceFile(folder / "index.html", benchHtml(report, charts));
  warn(wroteLine(folder / "index.html"));
}

}  // namespace

int benchCommand(const Request& request) {
  const Problem problem = request.problem();
  const BenchPlan plan{.sizes = request.sizes(),
                       .runs = static_cast<int>(request.number("runs", 1, 1000, true).value_or(5)),
                       .predicts = request.has("predict"),
                       .model = chosenModel(request),
                       .draws = !request.text("out").empty(),
                       .inWords = worded};
  const std::vector<Variant> variants = variantsOf(request.all("function"), request.all("vary"));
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
  std::set<std::pair<std::string, std::string>> names;
  for (const Variant& variant : variants) {
    // Which files of a project start a program depends on the function's name.
    const VariantJudge named(problem, builder, variant.function);
    for (const Submission& program : programsToMeasure(request, named.judge())) {
      const Contender& own = contenders.emplace_back(bench.contender(program, variant));
      if (own.build.failure) {
        warn(failureText(assess({.buildFailure = own.build.failure}), {}));
        return 1;
      }
      if (!names.emplace(own.file, own.variant).second)
        throw UsageError(join({own.file, own.variant}, " ") + " is named twice");
    }
  }
  const fs::path folder = request.text("out");
  const Descriptor lock = folder.empty() ? Descriptor() : claimFolder(folder, "bench");
  SampleStore store(folder);
  BenchReport report{
      .problem = problem, .predicted = predicted, .unusedSettings = unusedSettings(contenders)};
  for (const Contender& contender : contenders) report.files.push_back(bench.measure(contender, plan, store));
  print(request.wantsText() ? benchText(report) : benchJson(report));
  if (!request.wantsText()) {
    for (const std::string& warning : benchWarnings(report)) warn("warning: " + warning);
  }
  if (!folder.empty()) writeBenchFolder(report, folder, gnuplot);
  return 0;
}

}  // namespace kata
