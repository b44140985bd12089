#include <fmt/core.h>

#include <map>
#include <nlohmann/json.hpp>

#include "judge/check/runner.hpp"
#include "judge/cli/request.hpp"
#include "judge/output/terminal.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

// The gcov that matches the compiler: g++-13 has gcov-13, clang++-14 has llvm-cov-14.
std::string matchingGcov(const Toolchain& toolchain) {
  const std::string name = toolchain.compiler().filename().string();
  const std::string version = contains(name, "++-") ? name.substr(name.find("++-") + 2) : "";
  const std::string tool = (toolchain.isClang() ? "llvm-cov" : "gcov") + version;
  for (const auto& path :
       {findProgram(fs::canonical(toolchain.compiler()).parent_path() / tool), findProgram(tool)}) {
    if (!path.empty()) return path.string() + (toolchain.isClang() ? " gcov" : "");
  }
  throw JudgeError("coverage needs " + tool + ", which is not installed");
}

// Returns how many tests ended well: a run that is killed records nothing.
std::size_t runInstrumented(const Kit& kit, const Build& build, const JudgeOptions& options) {
  // The run may write this one file: gcovr would obey a configuration file left beside it.
  const fs::path counters = build.artifact.folder / "submission.gcda";
  writeFile(counters, "");
  std::size_t lost = 0;
  const std::size_t count = kit.problem.testsUpTo(options.level);
  for (std::size_t i = 0; i < count; ++i) {
    showProgress(i, count);
    const TestCase& test = kit.problem.tests[i];
    const Descriptor input = inputOf(test);
    Job job = jobFor(build.program(), test, options.limits);
    job.limits.cpuSeconds *= 10;  // Counters, and no optimisation.
    job.role = Role::Writer;
    job.input = &input;
    job.writable = {counters};
    const Run run = runProgram(build, job);
    if (run.finding.verdict == Verdict::AC) continue;
    warn(fmt::format("{}: {}, so its lines may not be counted", test.name, nameOf(run.finding.verdict)));
    ++lost;
  }
  if (lost == count) fs::remove(counters);
  return count - lost;
}

// Whether each line that holds code ever ran.
std::map<int, bool> linesRun(const Kit& kit, const fs::path& gcovr, const fs::path& folder, bool html) {
  Arguments command{gcovr,
                    "--root",
                    ".",
                    "--filter",
                    "submission\\.cpp",
                    "--gcov-executable",
                    matchingGcov(kit.toolchain),
                    "--exclude-throw-branches",
                    "--json",
                    "lines.json"};
  if (html) command = command + Arguments{"--html-details", "page.html", "--html-self-contained"};
  // The prelude's and the problem's headers are in the cache; gcovr's own files, under /usr/share and /etc.
  std::vector<fs::path> readable{kit.headers(), "/usr/share", "/etc", "/dev/urandom",
                                 fs::canonical(gcovr).parent_path().parent_path() / "lib"};
  kit.preludeArguments(Flavour::Coverage, readable);
  const ToolResult result = kit.toolchain.run(command, folder, readable);
  if (!result.succeeded) throw JudgeError("gcovr failed:\n" + shortened(result.errors, 1500));
  std::map<int, bool> lines;
  const auto data = nlohmann::json::parse(readFile(folder / "lines.json"));
  for (const auto& file : data.at("files")) {
    for (const auto& line : file.at("lines")) {
      if (line.value("gcovr/noncode", false) || line.value("gcovr/excluded", false)) continue;
      lines[line.at("line_number").get<int>()] |= line.at("count").get<double>() > 0;
    }
  }
  if (lines.empty()) throw JudgeError("gcovr found no line of code in the file");
  return lines;
}

void saveHtml(const fs::path& folder, const std::string& target) {
  for (const auto& page : visibleEntries(folder)) {
    if (page.filename().string().starts_with("page.submission"))
      writeFile(fs::absolute(target), readFile(page));
  }
}

}  // namespace

int coverageCommand(const Request& request) {
  const Problem problem = request.problem();
  const Source source = loadSource(request.operands[1]);
  if (!request.html.empty() && !isOneOf(extensionOf(request.html), {".html", ".htm"})) {
    throw UsageError("--html takes the name of the page to write, ending in .html");
  }
  const fs::path gcovr = findProgram("gcovr");
  if (gcovr.empty())
    throw JudgeError("coverage needs gcovr: install it, for example with 'sudo apt-get install gcovr'");
  const Kit kit(problem, Toolchain());
  const JudgeOptions options = request.judgeOptions(kit);
  showStatus("Compiling...");
  const Build build = buildSubmission(kit, source, Flavour::Coverage);
  if (build.failure.verdict != Verdict::AC) {
    warn(fmt::format("{}\n{}", nameOf(build.failure.verdict), build.failure.message));
    return 1;
  }
  const std::size_t finished = runInstrumented(kit, build, options);
  const auto lines = linesRun(kit, gcovr, build.artifact.folder, !request.html.empty());

  const auto text = split(source.text(), '\n');
  std::string missed;
  std::size_t ran = 0;
  for (const auto& [number, hit] : lines) {
    const auto index = static_cast<std::size_t>(number - 1);
    ran += hit ? 1 : 0;
    if (!hit)
      missed += fmt::format("{:>5} | {}\n", number,
                            index < text.size() ? printable(shortened(text[index], 160)) : "");
  }
  const double percent = 100.0 * static_cast<double>(ran) / static_cast<double>(lines.size());
  print(fmt::format("{}: {} of {} ran ({:.1f}%) over {}.\n{}{}", printableLine(source.shownName), ran,
                    counted(lines.size(), "line"), percent, counted(finished, "test"),
                    missed.empty() ? "" : "\nThese never ran:\n", missed));
  if (!request.html.empty()) saveHtml(build.artifact.folder, request.html);
  const bool tooLow = percent < request.failUnder.value_or(0);
  if (tooLow) print(fmt::format("\nThat is under the threshold of {:g}%.\n", request.failUnder.value_or(0)));
  return tooLow || finished < problem.testsUpTo(options.level) ? 1 : 0;
}

}  // namespace kata
